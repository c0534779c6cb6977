package dev.wakeline.testbed.spark;

import java.util.concurrent.CompletableFuture;
import org.apache.spark.scheduler.LiveListenerBus;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerEvent;
import org.apache.spark.sql.SparkSession;
import scala.collection.Iterator;

/** From {@link #hold} to {@link #release}, holds up every queue on which Wakeline may listen. */
public final class SlowListener extends SparkListener {
  private static volatile CompletableFuture<Boolean> gate = CompletableFuture.completedFuture(true);

  public static void hold(SparkSession spark) {
    gate = new CompletableFuture<>();
    LiveListenerBus bus = spark.sparkContext().listenerBus();
    for (Iterator<String> queues = bus.activeQueues().iterator(); queues.hasNext(); ) {
      String queue = queues.next();
      if (queue.contains("wakeline")) {
        bus.addToQueue(new SlowListener(), queue);
      }
    }
  }

  public static void release(SparkSession spark) {
    // Whatever only a weak reference keeps must be gone by the time that the events flow.
    System.gc();
    gate.complete(true);
  }

  @Override
  public void onOtherEvent(SparkListenerEvent event) {
    gate.join();
  }
}
