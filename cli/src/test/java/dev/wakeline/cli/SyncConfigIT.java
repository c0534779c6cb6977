package dev.wakeline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.store.Json;
import dev.wakeline.events.BatchFormat;
import dev.wakeline.events.Column;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.TableType;
import dev.wakeline.events.inventory.FoundTable;
import dev.wakeline.events.inventory.Site;
import dev.wakeline.events.inventory.Stock;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SyncConfigIT {
  @Test
  void theJobGoesToStandardOutputAndItsNotesToStandardError(@TempDir Path folder) throws Exception {
    Terminal terminal = new Terminal(folder);
    TableDefinition orders =
        TableDefinition.newBuilder()
            .setType(TableType.MANAGED)
            .setColumns(List.of(new Column("备注", "text", null)))
            .build();
    Stock stock =
        Stock.newBuilder()
            .setSite(new Site(ObjectType.JDBC_TABLE, "jdbc:mysql://db/", null))
            .setStartedAt(1)
            .setTables(
                List.of(
                    FoundTable.newBuilder().setName("shop.orders").setDefinition(orders).build()))
            .build();
    try (Served served = Served.in(terminal)) {
      terminal.environment.put("WAKELINE_URL", served.url().toString());
      served.ingest(BatchFormat.envelope(Events.source("inventory"), 1, 2, stock));

      Terminal.Result result =
          terminal.run(
              "sync-config",
              "shop.orders",
              "--to",
              "ods.orders",
              "--diff",
              "--format",
              "text",
              "--delimiter",
              "\t");

      assertThat(Json.read(result.out(), JsonNode.class).findValue("fieldDelimiter").asText())
          .isEqualTo("\t");
      assertThat(result.err())
          .contains("备注", "CREATE EXTERNAL TABLE `ods`.`orders`", "No DataX job");
      assertThat(result.exit()).isZero();
    }
  }
}
