package dev.wakeline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.events.Run;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SensitiveIT {
  @Test
  void aTypedLabelIsListedDownstreamUntilItIsRejectedThere(@TempDir Path folder) throws Exception {
    Terminal terminal = new Terminal(folder);
    Run run = Events.copy("query-1", 1, "ods.a", "dw.b", 1L);
    run.setStatement("INSERT OVERWRITE TABLE dw.b SELECT md5(amount) FROM ods.a");
    try (Served served = Served.in(terminal)) {
      terminal.environment.put("WAKELINE_URL", served.url().toString());
      served.ingest(Events.envelope("hs2", 1, run));

      terminal
          .run("sensitive", "label", "ods.a", "amount", "--class", "phone", "--exempt", "-")
          .succeeded();
      assertThat(terminal.run("sensitive", "--class", "phone", "--unmasked").succeeded())
          .containsPattern("dw.b.amount +phone \\(suspected\\) .*Hashed from ods.a.amount.")
          .contains("Wakeline is not connected to Ranger.", "bypasses Hive's masks");
      assertThat(
              terminal
                  .run("sensitive", "reject", "dw.b", "amount", "--note", "Salted.")
                  .succeeded())
          .containsPattern("admin +phone rejected +Salted.");
    }
  }
}
