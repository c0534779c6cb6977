package dev.wakeline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class QualityIT {
  private static final int DAY = 24 * 60;

  @Test
  void anEmptyNightIsTracedToItsInputAndARuleKeepsItsValuesAsText(@TempDir Path folder)
      throws Exception {
    Terminal terminal = new Terminal(folder);
    try (Served served = Served.in(terminal)) {
      terminal.environment.put("WAKELINE_URL", served.url().toString());
      for (int day = 0; day < 5; day++) {
        long rows = day < 4 ? 5000 : 0;
        served.ingest(
            Events.envelope(
                "hs2", 2 * day + 1, Events.copy("a-" + day, day * DAY, "src.a", "ods.a", rows)),
            Events.envelope(
                "hs2",
                2 * day + 2,
                Events.copy("b-" + day, day * DAY + 30, "ods.a", "dw.b", rows)));
      }

      assertThat(terminal.run("runs", "dw.b", "--last", "3").succeeded())
          .contains(
              "has 0 rows (usually 5,000", "The drop first appears in ods.a", "written by runs");
      assertThat(terminal.run("partitions", "dw.b").succeeded()).contains("No partition of");
      assertThat(terminal.run("ready-times", "--keep", "ods.a", "dw.b").succeeded())
          .containsPattern("DAY +ods.a +dw.b");

      assertThat(
              terminal
                  .run("rule", "add", "dw.b", "--allowed", "amount", "--value", "1\n2")
                  .refusal())
          .contains("line break");
      assertThat(
              terminal
                  .run("rule", "add", "dw.b", "--range", "amount", "--min", "-1.50")
                  .succeeded())
          .contains("Added rule 1 of dw.b: amount is at least -1.50");
      assertThat(terminal.run("rule", "reuse", "1").succeeded())
          .containsPattern("ods.a#amount +upstream");
      Terminal.Result unanswered = terminal.run("quality", "dw.b");
      assertThat(unanswered.exit()).isEqualTo(4);
      assertThat(unanswered.out()).contains("wakeline collect sql", "Verdict: unknown");
      assertThat(terminal.run("rule", "remove", "1").succeeded()).startsWith("Removed rule 1");
    }
  }
}
