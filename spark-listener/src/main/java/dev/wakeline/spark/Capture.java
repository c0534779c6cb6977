package dev.wakeline.spark;

import dev.wakeline.emitter.Emitter;
import dev.wakeline.emitter.Guard;
import dev.wakeline.spark.bus.Ledger;
import dev.wakeline.spark.bus.Statement;
import dev.wakeline.spark.host.Application;
import dev.wakeline.spark.host.ListenerQueue;
import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.host.SparkVersions;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerApplicationEnd;
import org.apache.spark.scheduler.SparkListenerEvent;
import org.apache.spark.sql.catalyst.catalog.TableEvent;
import org.apache.spark.sql.execution.ui.SparkListenerSQLExecutionEnd;
import org.jspecify.annotations.Nullable;

/** Follows one SparkContext: the bus's thread keeps the books, and our own reads the plans. */
final class Capture implements Consumer<SparkListenerEvent>, Ledger.Results {
  /** Those that may still have something to report. */
  private static final Set<Capture> LIVE = new CopyOnWriteArraySet<>();

  private static final long EXIT_MILLIS = 2_500;
  private static final long EXIT_POLL_MILLIS = 5;

  private final SparkContext context;
  private final Emitter emitter;
  private final ListenerQueue queue;
  private final Ledger ledger;
  private final Reporter reporter;
  private final Backlog backlog;
  private final AtomicLong droppedEvents = new AtomicLong();
  private volatile long lastDropAt;

  private Capture(SparkContext context, Emitter emitter) {
    this.context = context;
    this.emitter = emitter;
    this.queue = new ListenerQueue(context);
    this.ledger = new Ledger(context, this);
    this.reporter = new Reporter(new Application(context), emitter);
    this.backlog = new Backlog(this::tick, this::lost);
  }

  /** Returns what the listener that Spark has made must feed, if anything. */
  static @Nullable Consumer<SparkListenerEvent> start(
      SparkConf conf, Function<Consumer<SparkListenerEvent>, SparkListener> guard)
      throws ReflectiveOperationException {
    SparkContext context = SparkVersions.context();
    // The listener may be listed twice.
    if (LIVE.stream().anyMatch(capture -> capture.context.equals(context))) {
      return null;
    }
    Capture capture =
        new Capture(context, SharedEmitter.of(conf, context.version(), Capture::beforeExit));
    capture.backlog.start();
    LIVE.add(capture);
    try {
      capture.queue.listenApart(guard.apply(capture));
      return null;
    } catch (LinkageError e) {
      Guard.report("get a queue of its own, so it listens on the shared one", e);
      return capture;
    }
  }

  @Override
  public void accept(SparkListenerEvent event) {
    if (event instanceof SparkListenerApplicationEnd) {
      ledger.holdPlans();
    } else if (Scala.kind(event).equals("QueryTerminatedEvent")) {
      String stream = Scala.text(event, "runId");
      backlog.addChore(() -> reporter.endStream(stream));
    } else {
      try {
        ledger.accept(event);
      } catch (RuntimeException | LinkageError e) {
        ledger.distrustOpenStatements();
        if (event instanceof SparkListenerSQLExecutionEnd) {
          lost();
        }
        throw e;
      }
    }
  }

  @Override
  public void ended(Statement statement) {
    if (emitter.isCapturing() || statement.announced) {
      noticeDroppedEvents();
      statement.incomplete |= statement.root.startedAt <= lastDropAt;
      backlog.add(() -> reporter.ended(statement));
    }
  }

  @Override
  public void lasts(Statement statement, Statement copy) {
    if (emitter.isCapturing()) {
      backlog.addChore(() -> statement.announced = reporter.running(copy));
    }
  }

  @Override
  public void droppedOutsideStatement(TableEvent event, long time) {
    if (emitter.isCapturing()) {
      backlog.add(() -> reporter.dropped(event, time));
    }
  }

  @Override
  public void lost() {
    emitter.countAsLost();
  }

  private void tick() {
    long now = System.currentTimeMillis();
    noticeDroppedEvents();
    ledger.tick(now);
    reporter.tick(now, ledger::hasStatementSince);
    // Statements may end after the application's end, and a full queue may drop that event.
    if (context.isStopped() && queue.isGone()) {
      closeLedger();
      backlog.stopAfter(this::retire);
    }
  }

  private void retire() {
    reporter.flush();
    // A thread that is stuck must still be counted at the exit.
    if (backlog.isIdle()) {
      LIVE.remove(this);
    }
  }

  /** Nobody can say what the dropped events were, so each burst of them counts as one loss. */
  private void noticeDroppedEvents() {
    long dropped = queue.droppedEvents();
    if (droppedEvents.getAndSet(dropped) < dropped) {
      lastDropAt = System.currentTimeMillis();
      ledger.distrustOpenStatements();
      lost();
    }
  }

  private void closeLedger() {
    noticeDroppedEvents();
    ledger.closeAll(System.currentTimeMillis());
  }

  /** Spark may not have stopped its context yet, and stopping it has waited for nothing of ours. */
  private static void beforeExit() {
    long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(EXIT_MILLIS);
    for (Capture capture : LIVE) {
      await(capture.queue::isEmpty, deadline);
      capture.closeLedger();
      if (!await(() -> capture.backlog.settleForExit(false), deadline)) {
        capture.backlog.settleForExit(true);
      }
      capture.reporter.flush();
    }
  }

  private static boolean await(BooleanSupplier done, long deadline) {
    while (!done.getAsBoolean()) {
      if (System.nanoTime() - deadline >= 0) {
        return false;
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(EXIT_POLL_MILLIS));
    }
    return true;
  }
}
