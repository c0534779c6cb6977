package dev.wakeline.sql;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;

/**
 * Runs work on a stack of a known size. Every parser recurses, so the caller's stack would
 * otherwise decide which statements can be read.
 */
final class DeepStack {
  /** Address space only: a page costs memory once it is touched, until the thread ends. */
  private static final long BYTES = 256L << 20;

  private DeepStack() {}

  /** The work is given an executor for what must run on the calling thread. */
  static <T> T call(Function<Executor, T> work) {
    BlockingQueue<Runnable> errands = new LinkedBlockingQueue<>();
    CompletableFuture<T> result =
        CompletableFuture.supplyAsync(
            () -> work.apply(errands::add),
            task -> {
              Runnable thenWakeCaller =
                  () -> {
                    task.run();
                    errands.add(() -> {});
                  };
              Thread thread = new Thread(null, thenWakeCaller, "sql-lineage", BYTES);
              thread.setDaemon(true);
              thread.start();
            });
    boolean interrupted = false;
    while (!result.isDone()) {
      try {
        errands.take().run();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    try {
      return result.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
