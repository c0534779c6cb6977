package dev.wakeline.spark;

import dev.wakeline.emitter.Guard;
import dev.wakeline.emitter.Threads;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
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
  private final Deque<Task> waiting = new ArrayDeque<>();

  private final Map<Thread, Task> busy = new HashMap<>();

  private @Nullable Thread current;
  private @Nullable Runnable whenStopped;
  private boolean warned;

  private static final class Task {
    final Runnable work;
    final boolean carriesEvent;
    long startedNanos;

    Task(Runnable work, boolean carriesEvent) {
      this.work = work;
      this.carriesEvent = carriesEvent;
    }

    boolean hasRunFor(long millis) {
      return millisSince(startedNanos) >= millis;
    }
  }

  Backlog(Runnable tick, Runnable lost) {
    this.tick = tick;
    this.lost = lost;
  }

  synchronized void start() {
    current = Threads.start("wakeline-reader", STACK_BYTES, this::work);
  }

  /** Adds work that counts as a lost event unless it gets done. */
  void add(Runnable work) {
    if (!offer(new Task(work, true))) {
      lost.run();
    }
  }

  /** Adds work that something later makes up for, as a statement's end does for its start. */
  void addChore(Runnable work) {
    offer(new Task(work, false));
  }

  private synchronized boolean offer(Task task) {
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

  synchronized boolean isIdle() {
    return waiting.isEmpty() && busy.isEmpty();
  }

  /** If nothing is left that is worth waiting for, gives up on the rest and returns true. */
  boolean settleForExit(boolean timeIsUp) {
    long unfinished;
    synchronized (this) {
      replaceIfStuck(STUCK_AT_EXIT_MILLIS);
      boolean hopeless =
          (waiting.isEmpty() || busy.size() > MAX_STUCK_THREADS)
              && busy.values().stream().allMatch(task -> task.hasRunFor(STUCK_MILLIS));
      if (!hopeless && !timeIsUp) {
        return false;
      }
      unfinished =
          Stream.concat(waiting.stream(), busy.values().stream())
              .filter(task -> task.carriesEvent)
              .count();
      waiting.clear();
      busy.clear();
    }
    for (long i = 0; i < unfinished; i++) {
      lost.run();
    }
    return true;
  }

  private void replaceIfStuck(long millis) {
    Task task = busy.get(current);
    if (task != null && task.hasRunFor(millis) && busy.size() <= MAX_STUCK_THREADS) {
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

  private boolean goesOn() {
    Runnable last;
    synchronized (this) {
      if (!Thread.currentThread().equals(current)) {
        return false;
      }
      if (whenStopped == null || !waiting.isEmpty()) {
        return true;
      }
      last = whenStopped;
      current = null;
    }
    last.run();
    return false;
  }

  private void runNext() throws InterruptedException {
    Task task = take();
    if (task != null) {
      boolean done = false;
      try {
        task.work.run();
        done = true;
      } finally {
        if (finish() && !done && task.carriesEvent) {
          lost.run();
        }
      }
    }
  }

  @SuppressWarnings("WaitNotInLoop") // The caller loops, and has its tick to run between the waits.
  private synchronized @Nullable Task take() throws InterruptedException {
    if (waiting.isEmpty() && whenStopped == null) {
      wait(TICK_MILLIS);
    }
    Task task = waiting.poll();
    if (task != null) {
      task.startedNanos = System.nanoTime();
      busy.put(Thread.currentThread(), task);
    }
    return task;
  }

  /** Returns false if the exit has given the task up, and so has counted it. */
  private synchronized boolean finish() {
    return busy.remove(Thread.currentThread()) != null;
  }

  private static long millisSince(long nanoTime) {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - nanoTime);
  }
}
