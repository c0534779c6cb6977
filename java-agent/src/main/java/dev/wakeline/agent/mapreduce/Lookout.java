package dev.wakeline.agent.mapreduce;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Waits for a job's end, and asks Hadoop for it only when the client does not. */
final class Lookout {
  private static final int MAX_FAILED_LOOKS = 3;

  private final HadoopJob job;
  private final long quietNanos;
  private final CountDownLatch woken = new CountDownLatch(1);
  private final AtomicReference<@Nullable JobEnd> end = new AtomicReference<>();
  private final AtomicInteger failedLooks = new AtomicInteger();
  private volatile long lastLookNanos = System.nanoTime();

  Lookout(HadoopJob job, long quietNanos) {
    this.job = job;
    this.quietNanos = quietNanos;
  }

  /** Takes what a look at the job has shown, which is null while it runs. */
  void saw(@Nullable JobEnd seen) {
    lastLookNanos = System.nanoTime();
    failedLooks.set(0);
    if (seen != null && end.compareAndSet(null, seen)) {
      woken.countDown();
    }
  }

  /** Also returns at {@link #stop}, and if Hadoop stops answering, as for a job that is closed. */
  void await() throws InterruptedException {
    while (failedLooks.get() < MAX_FAILED_LOOKS && !woken.await(quietNanos, NANOSECONDS)) {
      if (System.nanoTime() - lastLookNanos >= quietNanos) {
        try {
          saw(job.askForEnd());
        } catch (ReflectiveOperationException unanswered) {
          failedLooks.incrementAndGet();
        }
      }
    }
  }

  void stop() {
    woken.countDown();
  }

  /** Null unless a look has shown it. */
  @Nullable JobEnd end() {
    return end.get();
  }
}
