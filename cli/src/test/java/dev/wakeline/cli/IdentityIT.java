package dev.wakeline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class IdentityIT {
  @Test
  void aRuleIsAddedAndSeenAtWorkAndItsRemovalPreviewed(@TempDir Path folder) throws Exception {
    Terminal terminal = new Terminal(folder);
    try (Served served = Served.in(terminal)) {
      terminal.environment.put("WAKELINE_URL", served.url().toString());
      served.ingest(Events.envelope("hs2", 1, Events.copy("query-1", 1, "ods.t0", "dw.b", 1L)));

      assertThat(
              terminal
                  .run("identity", "add", "shards", "ods.t0", "ods.t{1..2}", "--to", "ods.t")
                  .succeeded())
          .contains("Rule 1 is saved. 1 name in use went to 1 dataset.");
      assertThat(terminal.run("identity").succeeded()).containsPattern("1 +shards +ods.t0 +ods.t");
      assertThat(terminal.run("identity", "shards", "ods.t0").succeeded())
          .containsPattern("ods.t2 +0 +never seen");
      assertThat(terminal.run("run", "query-1").succeeded())
          .contains("read 1 of 3 shards of hive://default/ods.t, without ods.t1, ods.t2");
      assertThat(terminal.run("identity", "remove", "1", "--preview").succeeded())
          .contains("Nothing was changed.", "hive://default/ods.t0");
    }
  }
}
