package dev.wakeline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RangerIT {
  @Test
  void aDomainsPolicyWaitsForTheRangerOfTheConfigFile(@TempDir Path folder) throws Exception {
    Terminal terminal = new Terminal(folder);
    Files.writeString(folder.resolve("ranger.password"), "s3cret\n");
    Path config =
        Files.writeString(
            folder.resolve("serve.properties"),
            """
            ranger.url = %s
            ranger.user = wakeline
            ranger.password-file = ranger.password
            ranger.service.default = cm_hive
            """
                .formatted(Served.nowhere()));
    try (Served served = Served.in(terminal, "--config", config.toString())) {
      terminal.environment.put("WAKELINE_URL", served.url().toString());
      terminal.run("domains", "create", "pay", "--developers", "etl").succeeded();
      terminal.run("domains", "rules", "pay", "dw.pay_*", "--save").succeeded();

      assertThat(terminal.run("ranger", "--retry").succeeded())
          .containsPattern("default +cm_hive .*Ranger cannot be reached")
          .containsPattern("waiting .* 1:default:dw.pay_\\* +Members of the domain pay")
          .doesNotContain("s3cret");
    }
  }
}
