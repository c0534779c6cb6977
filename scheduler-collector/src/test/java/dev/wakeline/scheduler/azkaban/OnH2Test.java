package dev.wakeline.scheduler.azkaban;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wakeline.scheduler.Polls;
import dev.wakeline.testbed.databases.AzkabanDatabase;
import dev.wakeline.testbed.databases.AzkabanFlow;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The file stays open and locked throughout, as a solo server's does. */
class OnH2Test extends AzkabanContract {
  @TempDir Path folder;

  @BeforeEach
  void open() throws Exception {
    AzkabanDatabase solo = AzkabanDatabase.solo(folder);
    begin(solo, solo.url(), Map.of());
  }

  @AfterEach
  void close() throws Exception {
    database.close();
  }

  @Test
  void leavesTheFileOfAStoppedServerAsItIs() throws Exception {
    etl.upload("lab", at(1), jobs("main", "a"));
    database.close();
    byte[] before = Files.readAllBytes(folder.resolve("h2.mv.db"));

    assertThat(polls.poll().flows).hasSize(1);

    assertThat(folder.resolve("h2.mv.db")).hasBinaryContent(before);
    assertThat(folder.toFile().list()).containsExactly("h2.mv.db");
  }

  @Test
  void doesNotSeeWhatTheServerHasNotCommitted() throws Exception {
    etl.upload("lab", at(1), jobs("main", "a"));
    try (Connection busy = DriverManager.getConnection(database.url(), "", "")) {
      busy.setAutoCommit(false);
      busy.createStatement().execute("UPDATE projects SET active = false");
      database.update("CHECKPOINT");

      assertThat(polls.poll().flows).map(flow -> flow.getRemoved()).containsExactly(false);
    }
  }

  @Test
  void aFlowThatHoldsItselfOrExpandsPastTheLimitIsRefused() throws Exception {
    AzkabanFlow wide = new AzkabanFlow("wide");
    IntStream.range(0, 100).forEach(i -> wide.subFlow("s" + i, "part"));
    AzkabanFlow part =
        jobs("part", IntStream.range(0, 100).mapToObj(i -> "j" + i).toArray(String[]::new));
    etl.upload("lab", at(1), wide, part, new AzkabanFlow("loop").subFlow("s", "loop"));

    assertThatThrownBy(polls::poll)
        .hasMessageContainingAll(
            "deeper than the limit of 32", "more than the limit of 10000 jobs");
    assertThat(polls.flows).map(flow -> flow.getName().getFlow()).containsExactly("part");
  }

  @Test
  void aSubFlowWithTheNameOfASecretKeepsItsJobsApart() throws Exception {
    etl.upload(
        "lab",
        at(1),
        new AzkabanFlow("main").subFlow("refresh_token", "part"),
        jobs("part", "a").job("b", "noop", "a"));

    assertThat(Polls.graph(polls.poll().flows.get(0).getNodes()))
        .containsExactly(
            "refresh_token=part", "refresh_token:a", "refresh_token:b<refresh_token:a");
  }
}
