package dev.wakeline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.events.BatchFormat;
import dev.wakeline.events.ChangeType;
import dev.wakeline.events.Ddl;
import dev.wakeline.events.TableChange;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.TableType;
import dev.wakeline.events.inventory.ColumnProfile;
import dev.wakeline.events.inventory.Frequency;
import dev.wakeline.events.inventory.Profile;
import dev.wakeline.events.inventory.Sample;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class ValuesIT {
  @Test
  void valuesAreTurnedOnShownAndErased(@TempDir Path folder) throws Exception {
    Terminal terminal = new Terminal(folder);
    try (Served served = Served.in(terminal)) {
      terminal.environment.put("WAKELINE_URL", served.url().toString());
      assertThat(terminal.run("values", "on", "profiles", "dw.*").succeeded())
          .contains("Pattern 1 is on: profiles of hive://default/dw.*.");
      terminal.run("values", "on", "samples", "dw.b").succeeded();
      String urn = "hive://default/dw.b";
      long now = System.currentTimeMillis();
      ColumnProfile id =
          new ColumnProfile(
              "id",
              true,
              2L,
              9L,
              "1",
              "9",
              10,
              List.of("1", "3", "5", "7", "9"),
              List.of(new Frequency("7", 2)));
      served.ingest(
          BatchFormat.envelope(
              Events.source("hs2"),
              1,
              now,
              new Ddl(
                  List.of(
                      TableChange.newBuilder()
                          .setType(ChangeType.CREATE)
                          .setTable("dw.b")
                          .setAfter(
                              TableDefinition.newBuilder()
                                  .setType(TableType.MANAGED)
                                  .setColumns(List.of())
                                  .build())
                          .build()),
                  1L,
                  null,
                  null,
                  null,
                  null,
                  List.of())),
          BatchFormat.envelope(
              Events.source("sql"),
              1,
              now,
              new Profile(urn, "", now, 100L, List.of(id), false, null)),
          BatchFormat.envelope(
              Events.source("sql"),
              2,
              now,
              new Sample(
                  urn, "", now, List.of("id", "note"), List.of(Arrays.asList("7", null)), null)));

      assertThat(terminal.run("profile", "dw.b").succeeded())
          .containsPattern("id +2 +9 +1 +~5 +9 +7 \\(~20%\\)");
      assertThat(terminal.run("profile", "dw.b", "--sample").succeeded())
          .containsPattern("7 +NULL");
      assertThat(terminal.run("values", "off", "1").succeeded()).contains("erased: 1.");
      assertThat(terminal.run("values").succeeded())
          .containsPattern("2 +samples")
          .doesNotContain("profiles");
    }
  }
}
