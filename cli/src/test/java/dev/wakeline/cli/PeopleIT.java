package dev.wakeline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PeopleIT {
  @Test
  void aDryRunMovesNothingAndAHandoverDoes(@TempDir Path folder) throws Exception {
    Terminal terminal = new Terminal(folder);
    try (Served served = Served.in(terminal)) {
      terminal.environment.put("WAKELINE_URL", served.url().toString());
      terminal.run("metrics", "add", "GMV", "--owner", "pay-dev").succeeded();

      assertThat(terminal.run("handover", "pay-dev", "--to", "pay-team", "--dry-run").succeeded())
          .contains("This would go from pay-dev to pay-team", "GMV", "Check its spelling");
      assertThat(terminal.run("people").succeeded()).containsPattern("pay-dev +0 +0 +1");
      terminal.run("handover", "pay-dev", "--to", "pay-team").succeeded();
      assertThat(terminal.run("person", "pay-team").succeeded()).contains("GMV");
    }
  }
}
