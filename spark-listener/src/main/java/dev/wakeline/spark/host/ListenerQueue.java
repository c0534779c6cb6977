package dev.wakeline.spark.host;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.spark.SparkContext;
import org.apache.spark.scheduler.SparkListenerInterface;
import org.jspecify.annotations.Nullable;

/** The queue of Spark's listener bus that feeds us. */
public final class ListenerQueue {
  private static final String OWN = "wakeline";
  private static final String SHARED = "shared";

  private final SparkContext context;

  /** Kept, as each statement asks for it, and the bus forgets its queues when it stops. */
  private volatile @Nullable Object dropCounter;

  public ListenerQueue(SparkContext context) {
    this.context = context;
  }

  /** On the shared queue, a slow listener would make Spark drop our events too. */
  public void listenApart(SparkListenerInterface listener) {
    context.listenerBus().addToQueue(listener, OWN);
    dropCounter = findDropCounter();
  }

  public long droppedEvents() {
    Object counter = dropCounter == null ? findDropCounter() : dropCounter;
    return counter == null ? 0 : Scala.number(counter, "getCount");
  }

  public boolean isEmpty() {
    AtomicLong count = (AtomicLong) Scala.field(queue(), "eventCount");
    return count == null || count.get() == 0;
  }

  /** Whether the bus has stopped, after it delivered all that it ever will. */
  public boolean isGone() {
    return queue() == null;
  }

  private @Nullable Object findDropCounter() {
    return Scala.field(queue(), "droppedEvents");
  }

  private @Nullable Object queue() {
    Map<String, Object> queues = new HashMap<>();
    for (Object queue : Scala.elements(Scala.field(context.listenerBus(), "queues"))) {
      queues.put(Scala.text(queue, "name"), queue);
    }
    return queues.getOrDefault(OWN, queues.get(SHARED));
  }
}
