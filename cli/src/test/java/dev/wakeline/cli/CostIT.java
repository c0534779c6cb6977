package dev.wakeline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.events.Application;
import dev.wakeline.events.ApplicationState;
import dev.wakeline.events.BatchFormat;
import dev.wakeline.events.Run;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CostIT {
  private long sequence;

  /** With no target, it is a query. */
  private void build(Served served, String from, String to, String queue, int slotHours)
      throws Exception {
    String id = "application_1_" + ++sequence;
    Run run = Events.copy("query-" + sequence, (int) sequence, from, to, 1L);
    run.setApplicationIds(List.of(id));
    if (to.isEmpty()) {
      run.setOutputs(List.of());
    }
    long end = run.getEndedAt().orElseThrow();
    Application reading =
        Application.newBuilder()
            .setId(id)
            .setType("MAPREDUCE")
            .setUser("hive")
            .setQueue(queue)
            .setState(ApplicationState.SUCCEEDED)
            .setStartedAt(run.getStartedAt())
            .setFinishedAt(end)
            .setReadAt(end)
            .setSettled(true)
            .setVcoreSeconds(slotHours * 3600L)
            .setMemoryMbSeconds(slotHours * 3600L * 4096)
            .build();
    served.ingest(
        Events.envelope("hs2", sequence, run),
        BatchFormat.envelope(Events.source("rm"), sequence, end, reading));
  }

  @Test
  void aMonthIsPricedReviewedExportedAndClosed(@TempDir Path folder) throws Exception {
    Terminal terminal = new Terminal(folder);
    try (Served served = Served.in(terminal)) {
      terminal.environment.put("WAKELINE_URL", served.url().toString());
      build(served, "ods.a", "dw.b", "夜间", 100);
      build(served, "dw.b", "ads.c", "default", 50);
      assertThat(terminal.run("cost").succeeded())
          .containsPattern("dw.b +no price +100.00 +400.00")
          .contains("No price is set");

      terminal
          .run("prices", "configure", "--currency", "CNY", "--time-zone", "Asia/Shanghai")
          .succeeded();
      assertThat(
              terminal
                  .run(
                      "prices",
                      "add",
                      "--from",
                      "2026-03-01",
                      "--vcore-hour",
                      "0.12",
                      "--gib-hour",
                      "0.02")
                  .succeeded())
          .containsPattern("= total +no price +30.00");
      assertThat(
              terminal
                  .run("cost", "--month", "2026-03", "--by", "queue", "--csv", "march.csv")
                  .succeeded())
          .containsPattern("夜间 +20.00")
          .containsPattern("= YARN's total +30.00 +150.00 +600.00");
      assertThat(folder.resolve("march.csv"))
          .content(UTF_8)
          .startsWith("\uFEFF")
          .contains("\"夜间\",20.00,\"CNY\"");
      assertThat(terminal.run("cost", "ads.c", "--upstream").succeeded())
          .containsPattern("Own cost +10.00 CNY")
          .containsPattern("Freed if it goes +30.00 CNY")
          .containsPattern("dw.b +20.00 CNY +100% +freed");

      assertThat(terminal.run("cost", "curve", "dw.b").succeeded())
          .containsPattern("2026-03-\\d\\d +1 +20.00 CNY +400.00 +unknown");
      assertThat(terminal.run("cost", "runs", "dw.b").succeeded())
          .containsPattern("query-1 +application_1_1 +20.00");
      assertThat(terminal.run("cost", "why", "dw.b").succeeded())
          .containsPattern("This day +2026-03-\\d\\d +20.00 CNY")
          .contains("nothing to compare with");

      assertThat(terminal.run("search", "job_1_2").succeeded())
          .startsWith("application_1_2")
          .containsPattern("ads.c +10.00 CNY")
          .contains("query-2");
      assertThat(terminal.run("application", "application_1_1").succeeded())
          .containsPattern("Who depends on it\\s+hive://default/ads.c");
      assertThat(terminal.run("applications", "--queue", "default").succeeded())
          .containsPattern("application_1_2 +succeeded")
          .doesNotContain("application_1_1");
      build(served, "ads.c", "", "default", 40);
      assertThat(terminal.run("cost", "ads.c").succeeded())
          .containsPattern("Own cost +10.00 CNY")
          .containsPattern("Queries that read it +8.00 CNY +1 query;");
      assertThat(terminal.run("coverage", "--month", "2026-03").succeeded())
          .containsPattern("Applications +3 +3")
          .containsPattern("Cost +38.00 CNY +38.00 CNY +100.0%");

      terminal.run("domains", "create", "reports").succeeded();
      terminal.run("domains", "rules", "reports", "ads.*", "--save").succeeded();
      assertThat(
              terminal.run("prices", "configure", "--domain-trial-until", "2026-03-10").succeeded())
          .containsPattern("Domains on trial until +2026-03-10");
      assertThat(terminal.run("cost", "--domain", "reports").succeeded())
          .containsPattern("ads.c +10.00")
          .containsPattern("= reports +10.00");
      assertThat(terminal.run("cost", "close", "2026-03", "--preview").succeeded())
          .containsPattern("reports +10.00")
          .containsPattern("\\(no domain\\) +20.00")
          .doesNotContain("closed at");
      assertThat(terminal.run("cost", "close", "2026-03").succeeded()).contains("closed at");
      assertThat(terminal.run("prices", "remove", "--from", "2026-03-01").refusal())
          .contains("2026-03, which is closed");
    }
  }
}
