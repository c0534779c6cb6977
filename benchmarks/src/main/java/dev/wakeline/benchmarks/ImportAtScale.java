package dev.wakeline.benchmarks;

import static java.util.stream.Collectors.joining;
import static org.awaitility.Awaitility.await;

import dev.wakeline.testbed.Metastore;
import dev.wakeline.testbed.MetastoreSession;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.stream.IntStream;

/** How long the import of a real metastore takes, and what its source keeps alive meanwhile. */
final class ImportAtScale {
  private static final int DATABASES = 50;
  private static final int TABLES_EACH = 100;
  private static final int COLUMNS = 20;

  private final Path folder;
  private final ServedCollector collector;

  ImportAtScale(Path folder, ServedCollector collector) {
    this.folder = folder;
    this.collector = collector;
  }

  void measure() throws IOException, InterruptedException {
    try (Metastore metastore =
        Metastore.start(collector.metastore(folder.resolve("metastore")).listeners())) {
      fill(metastore);
      int tables = DATABASES * TABLES_EACH;
      Report.table(
          "Reading of " + tables + " tables",
          "Until acknowledged",
          "Until in the catalog",
          "Events");
      time("The first", metastore);
      for (int database = 0; database < DATABASES; database++) {
        collector.awaitTable(name(database) + ".t" + (TABLES_EACH - 1));
      }
      time("The second", metastore);

      Report.table("Tables imported", "Most live heap of the source", "Samples");
      sampleHeap(metastore, "db0*", 10 * TABLES_EACH);
      sampleHeap(metastore, "db*", tables);
    }
  }

  private static void fill(Metastore metastore) {
    String columns =
        IntStream.range(0, COLUMNS).mapToObj(n -> "column_" + n + " string").collect(joining(", "));
    try (MetastoreSession client = metastore.openSession("etl")) {
      for (int database = 0; database < DATABASES; database++) {
        client.call("createDatabase", name(database));
        client.call("createOldTables", name(database) + ".t", String.valueOf(TABLES_EACH), columns);
      }
    }
  }

  private static String name(int database) {
    return String.format(Locale.ROOT, "db%02d", database);
  }

  private void time(String reading, Metastore metastore) throws IOException, InterruptedException {
    long before = collector.eventsReceived();
    long startedAt = System.nanoTime();
    collector.collect("metastore", metastore.uri(), folder.resolve("state"));
    long acknowledged = System.nanoTime() - startedAt;
    collector.awaitApplied();
    Report.row(
        reading,
        Report.seconds(acknowledged),
        Report.seconds(System.nanoTime() - startedAt),
        collector.eventsReceived() - before);
  }

  /** Each sample stops the source for a full collection, so these imports are not timed. */
  private void sampleHeap(Metastore metastore, String include, int tables)
      throws IOException, InterruptedException {
    Path state = folder.resolve("state-" + tables);
    Path log = folder.resolve("source-" + tables + ".log");
    ProcessBuilder command =
        new ProcessBuilder(collector.collection("metastore", metastore.uri(), state))
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    command.environment().put("WAKELINE_INCLUDE", include);
    command.environment().put("JAVA_OPTS", LiveHeap.JVM_OPTION);
    Process source = command.start();
    // Until the launcher has become a JVM, asking for its heap would end it.
    await().atMost(Duration.ofMinutes(1)).until(() -> Files.exists(state) || !source.isAlive());
    LongSummaryStatistics heap = new LongSummaryStatistics();
    while (source.isAlive()) {
      try {
        heap.accept(LiveHeap.bytes(source.pid()));
      } catch (IOException | NumberFormatException endedMeanwhile) {
        source.waitFor();
      }
    }
    if (source.exitValue() != 0 || heap.getCount() == 0) {
      throw new IOException("The import failed, or gave no sample. Its log is " + log);
    }
    Report.row(tables, Report.megabytes(heap.getMax()), heap.getCount());
  }
}
