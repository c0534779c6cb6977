package dev.wakeline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DomainsIT {
  @Test
  void rulesAreOnlyShownUntilTheyAreSaved(@TempDir Path folder) throws Exception {
    Terminal terminal = new Terminal(folder);
    try (Served served = Served.in(terminal)) {
      terminal.environment.put("WAKELINE_URL", served.url().toString());
      served.ingest(Events.envelope("hs2", 1, Events.copy("query-1", 1, "ods.a", "dw.pay_b", 1L)));
      terminal.run("domains", "create", "支付", "--contact", "pay-team").succeeded();

      assertThat(terminal.run("domains", "rules", "支付", "dw.pay_*").succeeded())
          .contains("1 table from no domain to 支付", "dw.pay_b", "--save --if-version 0");
      assertThat(
              terminal
                  .run("domains", "rules", "支付", "dw.pay_*", "--save", "--if-version", "0")
                  .succeeded())
          .contains("1 table from no domain to 支付", "The rules are saved.");
      assertThat(terminal.run("dataset", "dw.pay_b").succeeded())
          .contains("支付, by the rule dw.pay_*", "pay-team");
    }
  }
}
