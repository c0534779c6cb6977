package dev.wakeline.benchmarks;

import dev.wakeline.testbed.Checkout;
import dev.wakeline.testbed.HiveProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Takes every figure of docs/benchmarks.md in one run. */
public final class Benchmarks {
  private static final int PAGES_READ = 200;

  private Benchmarks() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory(Checkout.built("benchmarks/target"), "run-");
    System.out.println("Logs and data are in " + folder);
    System.out.println(
        Runtime.getRuntime().availableProcessors()
            + " cores, "
            + System.getProperty("os.name")
            + " "
            + System.getProperty("os.arch")
            + ", Java "
            + Runtime.version());
    try (ServedCollector collector = new ServedCollector(folder)) {
      long firstStartNanos = collector.start();
      long firstIdleBytes = collector.residentBytesWhenIdle();

      new QueryThreadTime(folder.resolve("timed-hive"), collector).measure();

      long loadedIdleBytes;
      collector.stop();
      try (HiveProcess hive = HiveProcess.start(collector.hive(folder.resolve("faulted-hive")))) {
        CostOfFaults faults = new CostOfFaults(hive, collector);
        faults.measureHeap();
        collector.start();
        faults.awaitDelivery();
        for (int page = 0; page < PAGES_READ; page++) {
          collector.get("runs");
        }
        loadedIdleBytes = collector.residentBytesWhenIdle();
        faults.measureLatency();
      }

      long events = collector.eventsReceived();
      collector.stop();
      long laterStartNanos = collector.start();
      long laterIdleBytes = collector.residentBytesWhenIdle();

      Report.table("Collector", "Launch to `/healthz`", "Resident when idle");
      Report.row(
          "New data folder",
          Report.millis(firstStartNanos / 1e6),
          Report.megabytes(firstIdleBytes));
      Report.row(
          "Folder with " + events + " events",
          Report.millis(laterStartNanos / 1e6),
          Report.megabytes(laterIdleBytes));
      Report.row(
          "After the outage's backlog and " + PAGES_READ + " pages of runs",
          "",
          Report.megabytes(loadedIdleBytes));
    }
  }
}
