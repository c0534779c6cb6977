package dev.wakeline.spark;

import dev.wakeline.emitter.Guard;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.apache.spark.SparkConf;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerApplicationEnd;
import org.apache.spark.scheduler.SparkListenerEvent;
import org.apache.spark.scheduler.SparkListenerJobEnd;
import org.apache.spark.scheduler.SparkListenerJobStart;
import org.apache.spark.scheduler.SparkListenerStageCompleted;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.scheduler.SparkListenerTaskStart;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Reports each statement to Wakeline. List it in {@code spark.extraListeners}.
 *
 * <p>Spark stops the context when a listener throws a linkage error, so this class touches others
 * of ours only inside a {@code try}, and loads without them.
 */
public final class WakelineListener extends SparkListener {
  private static final AtomicBoolean WARNED_WITHOUT_GUARD = new AtomicBoolean();

  /** Null in the listener that Spark makes, if another has taken over on a queue of its own. */
  private final @Nullable Consumer<SparkListenerEvent> capture;

  public WakelineListener(SparkConf conf) {
    this(start(conf));
  }

  private WakelineListener(@Nullable Consumer<SparkListenerEvent> capture) {
    this.capture = capture;
  }

  private static @Nullable Consumer<SparkListenerEvent> start(SparkConf conf) {
    try {
      return Capture.start(conf, WakelineListener::new);
    } catch (Throwable failure) {
      report("start, so it captures nothing", failure);
      return null;
    }
  }

  @Override
  public void onOtherEvent(SparkListenerEvent event) {
    try {
      if (capture != null) {
        capture.accept(event);
      }
    } catch (Throwable failure) {
      report("follow a statement", failure);
    }
  }

  @Override
  public void onJobStart(SparkListenerJobStart event) {
    onOtherEvent(event);
  }

  @Override
  public void onJobEnd(SparkListenerJobEnd event) {
    onOtherEvent(event);
  }

  @Override
  public void onStageCompleted(SparkListenerStageCompleted event) {
    onOtherEvent(event);
  }

  @Override
  public void onTaskStart(SparkListenerTaskStart event) {
    onOtherEvent(event);
  }

  @Override
  public void onTaskEnd(SparkListenerTaskEnd event) {
    onOtherEvent(event);
  }

  @Override
  public void onApplicationEnd(SparkListenerApplicationEnd event) {
    onOtherEvent(event);
  }

  private static void report(String task, Throwable failure) {
    try {
      Guard.report(task, failure);
    } catch (Throwable guardIsMissing) {
      if (!WARNED_WITHOUT_GUARD.getAndSet(true)) {
        LoggerFactory.getLogger(WakelineListener.class)
            .warn(
                "Wakeline could not {}: {}. Check that its jar is whole.",
                task,
                failure.toString());
      }
    }
  }
}
