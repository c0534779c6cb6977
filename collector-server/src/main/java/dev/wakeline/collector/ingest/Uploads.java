package dev.wakeline.collector.ingest;

import com.google.common.io.ByteStreams;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.events.BatchFormat;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Function;

/**
 * Reads request bodies within one budget of memory. An upload takes from it only as its bytes come,
 * so one that stalls keeps no other waiting.
 */
final class Uploads {
  private static final int BUDGET_BYTES = 8 * BatchFormat.MAX_BATCH_BYTES;
  private static final int CHUNK_BYTES = 16 << 10;
  private static final long MAX_DISCARDED_BYTES = 16L * BatchFormat.MAX_BATCH_BYTES;

  private final Semaphore budget = new Semaphore(BUDGET_BYTES);

  /** Returns nothing if the upload was refused for its size or broke off; it is then answered. */
  <T> Optional<T> receive(Context context, Function<byte[], T> handler) {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    try {
      Optional<Problem> refusal = read(context, body);
      if (refusal.isEmpty()) {
        return Optional.of(handler.apply(body.toByteArray()));
      }
      refuse(context, refusal.get());
      return Optional.empty();
    } finally {
      budget.release(body.size());
    }
  }

  private Optional<Problem> read(Context context, ByteArrayOutputStream body) {
    if (context.req().getContentLengthLong() > BatchFormat.MAX_BATCH_BYTES) {
      return Optional.of(tooLarge());
    }
    byte[] chunk = new byte[CHUNK_BYTES];
    try {
      InputStream in = context.bodyInputStream();
      for (int length = in.read(chunk); length >= 0; length = in.read(chunk)) {
        if (body.size() + length > BatchFormat.MAX_BATCH_BYTES) {
          return Optional.of(tooLarge());
        }
        if (!budget.tryAcquire(length)) {
          context.header("Retry-After", "1");
          return Optional.of(
              new Problem(HttpStatus.TOO_MANY_REQUESTS, "The collector is busy. Send it again."));
        }
        body.write(chunk, 0, length);
      }
      return Optional.empty();
    } catch (IOException brokeOff) {
      // Not a 400, which would tell the sender to give the batch up.
      return Optional.of(
          new Problem(HttpStatus.REQUEST_TIMEOUT, "The upload broke off. Send it again."));
    }
  }

  private static Problem tooLarge() {
    return Problem.tooLarge(
        "A batch may be " + (BatchFormat.MAX_BATCH_BYTES >> 20) + " MiB at most. Split it.");
  }

  /**
   * Answers at once, then lets the rest go by: most clients read no answer until they have sent
   * all.
   */
  private static void refuse(Context context, Problem refusal) {
    refusal.answer(context);
    try {
      ByteStreams.exhaust(ByteStreams.limit(context.bodyInputStream(), MAX_DISCARDED_BYTES));
    } catch (IOException hungUp) {
      // The sender has its answer, or has gone.
    }
  }
}
