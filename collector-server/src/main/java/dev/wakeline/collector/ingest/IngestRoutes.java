package dev.wakeline.collector.ingest;

import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Caller;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.store.Database;
import dev.wakeline.events.BatchFormat;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;

/** Takes batches, and shows and retries the dead letters. */
public final class IngestRoutes {
  /** Each may take three times the batch limit in memory. */
  private static final int MAX_BATCHES_AT_ONCE = 8;

  private static final Duration WAIT_FOR_ROOM = Duration.ofSeconds(2);

  private final Database database;
  private final Appender appender;
  private final LongConsumer awaitApplied;
  private final Semaphore room = new Semaphore(MAX_BATCHES_AT_ONCE, true);

  /** {@code awaitApplied} waits, for a bounded time, until the log is applied up to a position. */
  public IngestRoutes(Database database, Clock clock, LongConsumer awaitApplied) {
    this.database = database;
    this.appender = new Appender(database, clock);
    this.awaitApplied = awaitApplied;
  }

  public void register(RoutesConfig routes) {
    routes.post(BatchFormat.ROUTE, this::ingest, Access.SEND_EVENTS);
    routes.get("/api/v1/dead-letters", this::listDeadLetters);
    routes.post(
        "/api/v1/dead-letters/retry",
        context -> context.json(Map.of("retried", retryDeadLetters())));
  }

  private void ingest(Context context) throws IOException, InterruptedException {
    refuseIfTooLarge(context.req().getContentLengthLong());
    if (!room.tryAcquire(WAIT_FOR_ROOM.toMillis(), TimeUnit.MILLISECONDS)) {
      context.header("Retry-After", "1");
      throw new Problem(HttpStatus.TOO_MANY_REQUESTS, "The collector is busy. Send it again.");
    }
    EventLog.Receipt receipt;
    try {
      byte[] bytes = context.bodyInputStream().readNBytes(BatchFormat.MAX_BATCH_BYTES + 1);
      refuseIfTooLarge(bytes.length);
      receipt = appender.append(BatchReader.read(bytes), Caller.of(context));
    } finally {
      room.release();
    }
    awaitApplied.accept(receipt.logEnd());
    context.json(receipt);
  }

  private static void refuseIfTooLarge(long bytes) {
    if (bytes > BatchFormat.MAX_BATCH_BYTES) {
      throw Problem.tooLarge(
          "A batch may be " + (BatchFormat.MAX_BATCH_BYTES >> 20) + " MiB at most. Split it.");
    }
  }

  private void listDeadLetters(Context context) {
    Paging paging = Paging.from(new Parameters(context));
    context.json(database.read(sql -> new DeadLetters(sql).newestFirst(paging)));
  }

  /** Returns how many were tried again. */
  public int retryDeadLetters() {
    int retried = database.write(sql -> new DeadLetters(sql).retry());
    awaitApplied.accept(Long.MAX_VALUE);
    return retried;
  }
}
