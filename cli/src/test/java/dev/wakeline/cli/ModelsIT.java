package dev.wakeline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.events.Run;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelsIT {
  @Test
  void aTablesJoinsAreListedAndAModelShowsThem(@TempDir Path folder) throws Exception {
    Terminal terminal = new Terminal(folder);
    Run run = Events.copy("query-1", 1, "ods.a", "dw.b", 1L);
    run.setStatement(
        "INSERT OVERWRITE TABLE dw.b SELECT l.amount FROM ods.a l JOIN ods.a r USING (amount)");
    try (Served served = Served.in(terminal)) {
      terminal.environment.put("WAKELINE_URL", served.url().toString());
      served.ingest(Events.envelope("hs2", 1, run));

      assertThat(terminal.run("models", "create", "订单", "ods.a", "dw.b").succeeded())
          .containsPattern("ods.a with ods.a +amount = amount +1 ");
      assertThat(terminal.run("joins", "ods.a", "--sql").succeeded())
          .contains("ON a1.amount = a2.amount");
      assertThat(terminal.run("models").succeeded()).containsPattern("订单 +2 ");
    }
  }
}
