package dev.wakeline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class UnusedIT {
  @Test
  void aChainIsUnknownThenUnusedAndUsedOnceAnAuditLogShowsARead(@TempDir Path folder)
      throws Exception {
    Terminal terminal = new Terminal(folder);
    terminal.installCommandSource();
    try (Served served = Served.in(terminal)) {
      terminal.environment.put("WAKELINE_URL", served.url().toString());
      served.ingest(Events.envelope("hs2", 1, Events.copy("query-1", 1, "ods.a", "dw.b", 1L)));
      terminal.run("capture", "note", "expected", "presto").succeeded();
      assertThat(terminal.run("unused", "--days", "0", "--sort", "saving").succeeded())
          .contains(
              "A chain of 2 tables: unknown",
              "A read may have been missed",
              "wakeline capture note accepted presto");

      terminal.run("capture", "note", "accepted", "presto", "--why", "It is a trial").succeeded();
      terminal.run("capture", "note", "accepted", "hive-hook").succeeded();

      assertThat(terminal.run("capture").succeeded()).contains("It is a trial");
      assertThat(terminal.run("unused", "--days", "0", "--csv", "unused.csv").succeeded())
          .contains("A chain of 2 tables: unused", "Accepted as unseen: hive-hook, presto.");
      assertThat(Files.readAllLines(folder.resolve("unused.csv"))).hasSize(3);
      assertThat(
              terminal
                  .run("unused", "dw.b", "--days", "0", "--columns", "--partitions")
                  .succeeded())
          .containsPattern("amount +unused +0");
      assertThat(terminal.run("missing-comments", "--by", "database").succeeded())
          .containsPattern("ods +\\d +1 of 1");

      Files.writeString(
          folder.resolve("audit.json"),
          """
          {"run": {"id": "audit-1", "engine": "audit", "status": "succeeded", "user": "li", \
          "startedAt": "2026-03-31T09:00:00Z", "endedAt": "2026-03-31T09:00:05Z", \
          "inputs": [{"object": {"type": "table", "name": "dw.b"}, "usedColumns": ["amount"]}]}}
          """);
      terminal
          .run(
              "collect",
              "command",
              "--from",
              "cat audit.json",
              "--once",
              "--state",
              "state",
              "--url",
              served.url(),
              "--token-file",
              served.data().resolve("ingest.token"))
          .succeeded();
      assertThat(terminal.run("unused", "dw.b", "--days", "0", "--columns").succeeded())
          .contains("dw.b: used", "by li")
          .containsPattern("amount +used +1");
    }
  }
}
