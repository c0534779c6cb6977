package dev.wakeline.collector.store;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Clock;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Predicate;

/** Works out all {@link KeptReports}, one at a time, so that they take one core and one reader. */
public final class ReportThread implements AutoCloseable {
  private final Database database;
  private final Clock clock;
  private final Predicate<Sql> isSmall;
  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(work -> new Thread(work, "reports"));

  /** A catalog that {@code isSmall} has its reports worked out while the visitor waits. */
  public ReportThread(Database database, Clock clock, Predicate<Sql> isSmall) {
    this.database = database;
    this.clock = clock;
    this.isSmall = isSmall;
  }

  /** One kind of report, of which so many variants may be in memory. */
  public <K, V> KeptReports<K, V> keeping(int variants) {
    return new KeptReports<>(database, clock, isSmall, thread, variants);
  }

  /** Waits for the report in hand. */
  @Override
  public void close() {
    thread.shutdownNow();
    Uninterruptibles.awaitTerminationUninterruptibly(thread);
  }
}
