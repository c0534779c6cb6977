package dev.wakeline.spark;

import dev.wakeline.emitter.Guard;
import dev.wakeline.emitter.Threads;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Runs our work in order on a daemon thread. A plan holds other people's objects, whose accessors
 * may block, so a thread that is stuck is left behind and another takes over.
 */
final class Backlog {
  /** Each statement that waits keeps its plans alive. */
  static final int CAPACITY = 2_000;

  private static final long TICK_MILLIS = 250;
  private static final long STUCK_MILLIS = 10_000;
  private static final long STUCK_AT_EXIT_MILLIS = 1_000;
  private static final int MAX_STUCK_THREADS = 4;

  /** Room for the deepest plan that is traced. Only what is used is ever committed. */
  private static final long STACK_BYTES = 16 << 20;

  private final Runnable tick;
  private final Runnable lost;
  private final Deque<Runnable> waiting = new ArrayDeque<>();

  /** The threads that are at work, each with when it began. */
  private final Map<Thread, Long> busySince = new HashMap<>();

  private @Nullable Thread current;
  private @Nullable Runnable whenStopped;
  private boolean warned;

  Backlog(Runnable tick, Runnable lost) {
    this.tick = tick;
    this.lost = lost;
  }

  synchronized void start() {
    current = Threads.start("wakeline-reader", STACK_BYTES, this::work);
  }

  void add(Runnable task) {
    if (!offer(task)) {
      lost.run();
    }
  }

  private synchronized boolean offer(Runnable task) {
    if (current == null) {
      start();
    }
    replaceIfStuck(STUCK_MILLIS);
    if (waiting.size() < CAPACITY) {
      waiting.add(task);
      notifyAll();
      return true;
    }
    if (!warned) {
      warned = true;
      LoggerFactory.getLogger(Backlog.class)
          .warn(
              "Wakeline has {} statements still to read. Further ones are counted as lost.",
              CAPACITY);
    }
    return false;
  }

  /** Ends the thread once all is done. */
  synchronized void stopAfter(Runnable last) {
    whenStopped = last;
    notifyAll();
  }

  /** If nothing is left that is worth waiting for, gives up on the rest and returns true. */
  boolean settleForExit(boolean timeIsUp) {
    int unfinished;
    synchronized (this) {
      replaceIfStuck(STUCK_AT_EXIT_MILLIS);
      boolean hopeless =
          (waiting.isEmpty() || busySince.size() > MAX_STUCK_THREADS)
              && busySince.values().stream().allMatch(since -> millisSince(since) >= STUCK_MILLIS);
      if (!hopeless && !timeIsUp) {
        return false;
      }
      unfinished = waiting.size() + busySince.size();
      waiting.clear();
      busySince.clear();
    }
    for (int i = 0; i < unfinished; i++) {
      lost.run();
    }
    return true;
  }

  private void replaceIfStuck(long millis) {
    Long since = busySince.get(current);
    if (since != null && millisSince(since) >= millis && busySince.size() <= MAX_STUCK_THREADS) {
      start();
    }
  }

  private void work() {
    long lastTick = System.nanoTime();
    while (goesOn()) {
      try {
        runNext();
        if (millisSince(lastTick) >= TICK_MILLIS) {
          lastTick = System.nanoTime();
          tick.run();
        }
      } catch (InterruptedException e) {
        // Only the context's end stops this thread.
      } catch (Throwable failure) {
        Guard.report("report a statement", failure);
      }
    }
  }

  private synchronized boolean goesOn() {
    if (!Thread.currentThread().equals(current)) {
      return false;
    }
    if (whenStopped != null && waiting.isEmpty()) {
      // A thread that is stuck must still be counted at the exit.
      if (busySince.isEmpty()) {
        whenStopped.run();
      }
      current = null;
      return false;
    }
    return true;
  }

  private void runNext() throws InterruptedException {
    Runnable task = take();
    if (task != null) {
      boolean done = false;
      try {
        task.run();
        done = true;
      } finally {
        finish();
        if (!done) {
          lost.run();
        }
      }
    }
  }

  @SuppressWarnings("WaitNotInLoop") // The caller loops, and has its tick to run between the waits.
  private synchronized @Nullable Runnable take() throws InterruptedException {
    if (waiting.isEmpty() && whenStopped == null) {
      wait(TICK_MILLIS);
    }
    Runnable task = waiting.poll();
    if (task != null) {
      busySince.put(Thread.currentThread(), System.nanoTime());
    }
    return task;
  }

  private synchronized void finish() {
    busySince.remove(Thread.currentThread());
  }

  private static long millisSince(long nanoTime) {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - nanoTime);
  }
}
