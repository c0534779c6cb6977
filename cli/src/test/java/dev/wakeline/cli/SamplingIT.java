package dev.wakeline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.events.BatchFormat;
import dev.wakeline.events.ChangeType;
import dev.wakeline.events.Column;
import dev.wakeline.events.Ddl;
import dev.wakeline.events.TableChange;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.TableType;
import dev.wakeline.events.inventory.ClassMatches;
import dev.wakeline.events.inventory.ScreenedColumn;
import dev.wakeline.events.inventory.Screening;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class SamplingIT {
  @Test
  void samplingIsTurnedOnAndItsClassesAreTriedSavedAndFound(@TempDir Path folder) throws Exception {
    Terminal terminal = new Terminal(folder);
    try (Served served = Served.in(terminal)) {
      terminal.environment.put("WAKELINE_URL", served.url().toString());
      Path values =
          Files.writeString(folder.resolve("values.txt"), "\uFEFFE1234\r\nnone\r\n工号E5678\r\n");
      assertThat(terminal.run("sampling", "try", values, "--regex", "E\\d+").succeeded())
          .containsPattern("1 .* E1234\\R +3 .* E5678");
      terminal.run("sampling", "class", "staff", "--regex", "E\\d+", "--grade", "low").succeeded();
      assertThat(terminal.run("sampling", "classes").succeeded()).containsPattern("staff +low +E");
      assertThat(terminal.run("sampling", "on", "dw.*", "--days", "3").succeeded())
          .contains("hive://default/dw.* once in 3 days");

      createAndSample(served);

      assertThat(terminal.run("sampling").succeeded()).contains("1 table covered", "dw.b");
      assertThat(terminal.run("sampling", "show", "dw.b").succeeded())
          .containsPattern("nr +sensitive +100 +90 +staff in 80 of 100 rows");
      terminal.run("sampling", "off", "1").succeeded();
      assertThat(terminal.run("sampling", "patterns").succeeded()).contains("Nothing is sampled");
    }
  }

  private static void createAndSample(Served served) throws Exception {
    long now = System.currentTimeMillis();
    TableDefinition table =
        TableDefinition.newBuilder()
            .setType(TableType.MANAGED)
            .setColumns(List.of(new Column("nr", "string", null)))
            .build();
    TableChange creation =
        TableChange.newBuilder()
            .setType(ChangeType.CREATE)
            .setTable("dw.b")
            .setAfter(table)
            .build();
    ScreenedColumn column =
        new ScreenedColumn(
            "nr", 100, 90, 90, List.of(new ClassMatches("staff", "E\\d+", 80, 0, 80, 0)));
    served.ingest(
        BatchFormat.envelope(
            Events.source("hs2"),
            1,
            now,
            Ddl.newBuilder().setStartedAt(1L).setChanges(List.of(creation)).build()),
        BatchFormat.envelope(
            Events.source("sql"),
            1,
            now,
            new Screening("hive://default/dw.b", "", now, "", List.of(column), null)));
  }
}
