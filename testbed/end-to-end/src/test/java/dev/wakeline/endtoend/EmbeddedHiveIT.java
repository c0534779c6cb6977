package dev.wakeline.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.testbed.HiveEngine;
import dev.wakeline.testbed.HiveProcess;
import dev.wakeline.testbed.HiveSession;
import dev.wakeline.testbed.HiveSetup;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddedHiveIT {
  @Test
  void aProgramThatEmbedsHiveMayNameTheCollectorInSystemProperties(@TempDir Path folder) {
    try (LocalCollector collector = new LocalCollector(folder.resolve("data"))) {
      try (HiveProcess hive =
              HiveProcess.start(new HiveSetup(HiveEngine.HIVE_4_MR, folder.resolve("hive")));
          HiveSession session = hive.openSession("etl")) {
        session.run("SET system:wakeline.url=" + collector.url());
        session.run("SET system:wakeline.token.file=" + collector.ingestTokenFile());
        session.run("SHOW DATABASES");
      }

      assertThat(collector.api().list("runs"))
          .extracting(run -> run.get("statement").asText())
          .containsExactly("SHOW DATABASES");
    }
  }
}
