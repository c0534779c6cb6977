package dev.wakeline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MetricsIT {
  @Test
  void aMetricIsDefinedEditedAndFoundFromHome(@TempDir Path folder) throws Exception {
    Terminal terminal = new Terminal(folder);
    try (Served served = Served.in(terminal)) {
      terminal.environment.put("WAKELINE_URL", served.url().toString());
      served.ingest(Events.envelope("hs2", 1, Events.copy("query-1", 1, "ods.a", "dw.b", 1L)));

      terminal
          .run("metrics", "add", "GMV", "--other-name", "成交总额", "--column", "dw.b.amount")
          .succeeded();
      terminal.run("metrics", "edit", "gmv", "--definition", "Paid \u001b[31morders").succeeded();

      assertThat(terminal.run("metric", "成交总额").succeeded())
          .contains("Held in dw.b.amount", "Paid \\u001b[31morders")
          .containsPattern("Version +2, by admin");
      assertThat(terminal.run("home").succeeded()).containsPattern("GMV +成交总额 +dw.b.amount");
    }
  }
}
