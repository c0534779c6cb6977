package dev.wakeline.emitter;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.apache.avro.specific.SpecificRecord;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Takes one source's events to the collector. Once started it never throws, and until the JVM
 * begins to exit, the caller's thread only numbers and queues.
 */
public final class Emitter implements AutoCloseable {
  private final Tuning tuning;
  private final EventQueue queue;
  private final CountDownLatch closing = new CountDownLatch(1);
  private final CountDownLatch written = new CountDownLatch(1);
  private final Thread exitHook;
  private final AtomicBoolean closed = new AtomicBoolean();
  private volatile @Nullable Writer writer;

  private Emitter(Tuning tuning, Runnable beforeExit) {
    this.tuning = tuning;
    this.queue = new EventQueue(tuning.queueBytes);
    this.exitHook =
        Threads.create(
            "wakeline-exit",
            () -> {
              try {
                beforeExit.run();
              } finally {
                close();
              }
            });
  }

  /**
   * Starts a source, such as ("hive-hook", "Hive 4.0.1"). It closes itself when the JVM exits.
   *
   * <p>Only a damaged jar or a JVM that has run out of threads makes this throw, so call it under a
   * {@link Guard}.
   */
  public static Emitter start(String sourceType, @Nullable String engine, Settings settings) {
    return start(sourceType, engine, settings, new Tuning());
  }

  /**
   * The same, for a source that holds events back and emits them in {@code beforeExit}. Its batches
   * are rarer, since storing and sending one costs more than all else that it does for a statement.
   */
  public static Emitter start(
      String sourceType, @Nullable String engine, Settings settings, Runnable beforeExit) {
    Tuning tuning = new Tuning();
    tuning.lingerMillis = Tuning.LONG_LINGER_MILLIS;
    return start(new Emitter(tuning, beforeExit), sourceType, engine, settings);
  }

  static Emitter start(
      String sourceType, @Nullable String engine, Settings settings, Tuning tuning) {
    return start(new Emitter(tuning, () -> {}), sourceType, engine, settings);
  }

  private static Emitter start(
      Emitter emitter, String sourceType, @Nullable String engine, Settings settings) {
    long startedAt = System.currentTimeMillis();
    Threads.start("wakeline-writer", () -> emitter.write(sourceType, engine, settings, startedAt));
    try {
      Runtime.getRuntime().addShutdownHook(emitter.exitHook);
    } catch (IllegalStateException alreadyExiting) {
      emitter.close();
    }
    return emitter;
  }

  /** False while the off-switch file exists, when there is no point in copying anything. */
  public boolean isCapturing() {
    return queue.isCapturing();
  }

  /**
   * Queues an event, dated now. After {@link #close} it is written to the spool before this
   * returns.
   *
   * @param estimatedBytes about how much heap {@code body} keeps alive
   * @param body builds and redacts the record, later and on another thread, so it must use only
   *     copies. If it throws, the event is counted as lost.
   */
  public void emit(long estimatedBytes, Supplier<? extends SpecificRecord> body) {
    enqueue(System.currentTimeMillis(), estimatedBytes, body, false);
  }

  /**
   * Like {@link #emit}, for the end of work that began while capturing. It is taken even if capture
   * has been switched off since, or that work would seem to run for ever.
   */
  public void emitEnding(long estimatedBytes, Supplier<? extends SpecificRecord> body) {
    emitEndingAt(System.currentTimeMillis(), estimatedBytes, body);
  }

  /** Like {@link #emitEnding}, for a source that learns of the work's end some time after it. */
  public void emitEndingAt(
      long time, long estimatedBytes, Supplier<? extends SpecificRecord> body) {
    enqueue(time, estimatedBytes, body, true);
  }

  /** Counts an event that its source could not even begin to make, and has warned of already. */
  public void countAsLost() {
    enqueue(System.currentTimeMillis(), 0, EventQueue.NO_BODY, false);
  }

  private void enqueue(long time, long estimatedBytes, Supplier<?> body, boolean ending) {
    try {
      if (ending) {
        queue.offerEnding(time, estimatedBytes, body);
      } else {
        queue.offer(estimatedBytes, body);
      }
      if (closed.get()) {
        writeAtOnce();
      }
    } catch (Throwable failure) {
      Guard.report("queue an event", failure);
    }
  }

  /** Writes the queue and a goodbye to the spool, then sends for a short while. */
  @Override
  public void close() {
    if (closed.getAndSet(true)) {
      return;
    }
    // Engines stop their threads by interrupting them, which must not cost the queue.
    boolean interrupted = Thread.interrupted();
    try {
      closing.countDown();
      boolean inTime = written.await(tuning.exitWriteMillis, TimeUnit.MILLISECONDS);
      Writer started = writer;
      if (started != null) {
        // On a thread of its own, since a disk can hang too.
        Runnable finish = inTime ? started::finishSending : started::abandon;
        Threads.start("wakeline-finish", finish).join(tuning.exitSendMillis);
      } else if (!inTime) {
        LoggerFactory.getLogger(Emitter.class)
            .warn(
                "Wakeline's events are lost: at exit it still waited for the host's name or the spool's disk.");
      }
      // While the JVM exits, other hooks may still emit, and the sender keeps its time for them.
      if (removeExitHook() && started != null) {
        started.stopSending();
      }
    } catch (Throwable failure) {
      Guard.report("close", failure);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private void write(
      String sourceType, @Nullable String engine, Settings settings, long startedAt) {
    try {
      Writer started =
          new Writer(Sources.create(sourceType, engine, settings), settings, queue, tuning);
      started.begin(startedAt);
      started.startSending();
      writer = started;
      started.runUntil(closing);
    } catch (Throwable failure) {
      queue.restartPaused();
      writer = null;
      Guard.report("start, so it captures nothing", failure);
    } finally {
      written.countDown();
    }
  }

  private void writeAtOnce() throws InterruptedException {
    boolean interrupted = Thread.interrupted();
    try {
      Writer started = writer;
      if (started == null && written.await(tuning.exitWriteMillis, TimeUnit.MILLISECONDS)) {
        started = writer;
      }
      if (started != null) {
        started.writeLateEvents();
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** Returns false if the JVM is exiting. */
  private boolean removeExitHook() {
    try {
      return Runtime.getRuntime().removeShutdownHook(exitHook);
    } catch (IllegalStateException alreadyExiting) {
      return false;
    }
  }
}
