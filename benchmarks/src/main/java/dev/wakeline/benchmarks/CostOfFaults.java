package dev.wakeline.benchmarks;

import dev.wakeline.testbed.HiveProcess;
import dev.wakeline.testbed.HiveSession;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** What an outage of the collector costs Hive, in heap and in the latency of its statements. */
final class CostOfFaults {
  private static final String STATEMENT = "SELECT id FROM orders";

  /** Hive keeps the planners of its last 500 or so statements, which is 150 MB. */
  private static final int WARM_UP_STATEMENTS = 600;

  private static final int STATEMENTS_FOR_HEAP = 1_000;
  private static final int ROUNDS = 2;
  private static final int PAIRS_PER_PHASE = 50;

  /** The same statements, in a session with the hook and in one without. */
  private record Latency(Timings hooked, Timings bare) {}

  private final HiveProcess hive;
  private final HiveSession hooked;
  private final HiveSession bare;
  private final ServedCollector collector;
  private final Map<String, Latency> latencies = new LinkedHashMap<>();
  private int markers;

  CostOfFaults(HiveProcess hive, ServedCollector collector) {
    this.hive = hive;
    this.collector = collector;
    hooked = hive.openSession("benchmark");
    bare = hive.openSession("benchmark");
    for (String stage : new String[] {"pre", "post", "failure"}) {
      bare.run("SET hive.exec." + stage + ".hooks=");
    }
    bare.run("CREATE TABLE orders (id BIGINT, buyer STRING, status STRING, amount DOUBLE)");
  }

  /** Must come first, while the hook is not yet loaded, and with the collector down. */
  void measureHeap() throws IOException, InterruptedException {
    repeat(bare, WARM_UP_STATEMENTS);
    long before = LiveHeap.bytes(hive);
    repeat(hooked, STATEMENTS_FOR_HEAP);
    // So that what Hive itself keeps is the same as at the first reading.
    repeat(bare, WARM_UP_STATEMENTS);
    long growth = LiveHeap.bytes(hive) - before;
    Report.table("Statements with the collector down", "Growth of Hive's live heap");
    Report.row(STATEMENTS_FOR_HEAP, Report.megabytes(growth));
  }

  void measureLatency() throws IOException, InterruptedException {
    for (int round = 0; round < ROUNDS; round++) {
      awaitDelivery();
      runPairs("Up");
      collector.hang();
      runPairs("Hanging");
      collector.resume();
      awaitDelivery();
      collector.stop();
      runPairs("Down");
      collector.start();
    }
    awaitDelivery();
    printLatency();
  }

  void awaitDelivery() {
    String marker = "SELECT " + ++markers;
    hooked.run(marker);
    collector.awaitCaughtUp(marker);
  }

  private void runPairs(String phase) {
    Latency latency =
        latencies.computeIfAbsent(phase, name -> new Latency(new Timings(), new Timings()));
    for (int pair = 0; pair < PAIRS_PER_PHASE; pair++) {
      latency.hooked.add(hooked.run(STATEMENT).elapsed().toNanos());
      latency.bare.add(bare.run(STATEMENT).elapsed().toNanos());
    }
  }

  private void printLatency() {
    double up = latencies.values().iterator().next().hooked.medianMillis();
    Report.table(
        "Collector", "Runs", "Statement, median", "p99", "Ratio to up", "Ratio to no hook");
    latencies.forEach(
        (phase, latency) ->
            Report.row(
                phase,
                latency.hooked.count(),
                Report.millis(latency.hooked.medianMillis()),
                Report.millis(latency.hooked.percentileMillis(99)),
                Report.ratio(latency.hooked.medianMillis(), up),
                Report.ratio(latency.hooked.medianMillis(), latency.bare.medianMillis())));
  }

  private static void repeat(HiveSession session, int times) {
    for (int count = 0; count < times; count++) {
      session.run(STATEMENT);
    }
  }
}
