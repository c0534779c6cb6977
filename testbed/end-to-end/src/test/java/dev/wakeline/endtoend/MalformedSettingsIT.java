package dev.wakeline.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class MalformedSettingsIT extends Drill {
  @Test
  void withAMalformedUrlEventsWaitForAFlush() throws Exception {
    List<String> statements = runWith("wakeline.url", "collector port 7410");
    assertThat(ledger.states()).isEmpty();

    FlushCommand.run(spool, collector);

    assertAllArrived(statements);
  }

  @Test
  @Tag("full")
  void onceTheUrlIsFixedTheNextHiveSendsWhatWaited() {
    List<String> statements = runWith("wakeline.url", "http://");

    try (DrilledHive fixed = new DrilledHive(setup("hive"))) {
      ledger.awaitOneRunEach(fixed.select(1));
      ledger.awaitOneRunEach(statements);
      assertThat(fixed.warnings()).isEmpty();
    }
    assertAllArrived(statements);
  }

  @Test
  void withAMalformedSizeEventsAreStillSent() throws Exception {
    try (DrilledHive hive =
        new DrilledHive(setup("hive").site("wakeline.spool.max.size", "lots"))) {
      ledger.awaitOneRunEach(hive.select(5));

      assertThat(hive.warnings()).singleElement().asString().contains("wakeline.spool.max.size");
      assertThat(ledger.eventsLost()).isZero();
    }
  }

  @Test
  @Tag("full")
  void withAMalformedClusterEventsWaitForAFlushThatNamesIt() throws Exception {
    List<String> statements = runWith("wakeline.cluster", "east/1");
    assertThat(ledger.states()).isEmpty();

    FlushCommand.run(spool, collector, "--cluster", "east-1");

    assertAllArrived(statements);
    assertThat(collector.api().list("runs", "output", "hive://east-1/default.orders")).hasSize(1);
  }

  private List<String> runWith(String setting, String malformed) {
    try (DrilledHive hive = new DrilledHive(setup("hive").site(setting, malformed))) {
      List<String> statements =
          List.of(hive.run("CREATE TABLE orders (id INT)"), hive.run("SELECT id FROM orders"));
      hive.exit();
      assertThat(hive.warnings()).singleElement().asString().contains(setting, "must be");
      return statements;
    }
  }

  private void assertAllArrived(List<String> statements) {
    ledger.awaitOneRunEach(statements);
    assertThat(ledger.states()).containsOnly("stopped");
    assertThat(ledger.eventsLost()).isZero();
  }
}
