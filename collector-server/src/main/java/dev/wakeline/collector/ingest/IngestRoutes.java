package dev.wakeline.collector.ingest;

import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Caller;
import dev.wakeline.collector.http.Edit;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.store.Database;
import dev.wakeline.events.BatchFormat;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Clock;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.LongConsumer;

/** Takes batches, and shows and retries the dead letters. */
public final class IngestRoutes {
  /** Each may inflate to twice the batch limit in memory. */
  private static final int MAX_BATCHES_UNPACKED_AT_ONCE = 8;

  /**
   * How far a sender with more to send may run ahead of the projector. With none, it could send
   * only one batch for each of the projector's steps, however small, and its changes would queue.
   */
  private static final int MAX_LEAD_EVENTS = 500;

  private final Database database;
  private final Appender appender;
  private final LongConsumer awaitApplied;
  private final Uploads uploads = new Uploads();
  private final Semaphore unpacking = new Semaphore(MAX_BATCHES_UNPACKED_AT_ONCE, true);

  /** {@code awaitApplied} waits, for a bounded time, until the log is applied up to a position. */
  public IngestRoutes(Database database, Clock clock, LongConsumer awaitApplied) {
    this.database = database;
    this.appender = new Appender(database, clock);
    this.awaitApplied = awaitApplied;
  }

  public void register(RoutesConfig routes) {
    routes.post(BatchFormat.ROUTE, this::ingest, Access.SEND_EVENTS);
    routes.get("/api/v1/dead-letters", this::listDeadLetters, Access.ADMINISTER);
    routes.post(
        "/api/v1/dead-letters/retry",
        context -> context.json(Map.of("retried", retryDeadLetters(context))));
  }

  private void ingest(Context context) {
    uploads
        .receive(context, bytes -> append(bytes, Caller.of(context)))
        .ifPresent(
            receipt -> {
              boolean moreWaits = BatchFormat.MORE_WAITS.equals(context.header("Prefer"));
              awaitApplied.accept(receipt.logEnd() - (moreWaits ? MAX_LEAD_EVENTS : 0));
              context.json(receipt);
            });
  }

  private EventLog.Receipt append(byte[] bytes, Caller sender) {
    unpacking.acquireUninterruptibly();
    try {
      return appender.append(BatchReader.read(bytes), sender);
    } finally {
      unpacking.release();
    }
  }

  private void listDeadLetters(Context context) {
    Paging paging = Paging.from(new Parameters(context));
    context.json(database.read(sql -> new DeadLetters(sql).newestFirst(paging)));
  }

  /** Returns how many were tried again. */
  public int retryDeadLetters(Context context) {
    int retried = database.write(sql -> new DeadLetters(sql).retry());
    new Edit("dead letters", "retried the dead letters: " + retried).attachTo(context);
    awaitApplied.accept(Long.MAX_VALUE);
    return retried;
  }
}
