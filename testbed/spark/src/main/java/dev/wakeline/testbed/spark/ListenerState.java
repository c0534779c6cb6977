package dev.wakeline.testbed.spark;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/** Measures Wakeline's listener from outside, knowing nothing of how it is built. */
public final class ListenerState {
  private ListenerState() {}

  /** Whether it is Wakeline's own, or one on which Spark may call its listener. */
  static boolean isListening(Thread thread) {
    return thread.getName().matches(".*wakeline.*|spark-listener-group-shared");
  }

  public static boolean hasReader(SparkSession spark) {
    return Thread.getAllStackTraces().keySet().stream()
        .anyMatch(thread -> thread.getName().equals("wakeline-reader"));
  }

  public static long allocatedBytes(SparkSession spark) throws TimeoutException {
    spark.sparkContext().listenerBus().waitUntilEmpty();
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    return Thread.getAllStackTraces().keySet().stream()
        .filter(ListenerState::isListening)
        .mapToLong(thread -> threads.getThreadAllocatedBytes(thread.getId()))
        .sum();
  }

  /** Counts what the listener holds, through its own objects and through collections. */
  public static int heldObjects(SparkSession spark)
      throws IllegalAccessException, TimeoutException {
    spark.sparkContext().listenerBus().waitUntilEmpty();
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Object> pending = new ArrayDeque<>(spark.sparkContext().listenerBus().listeners());
    while (!pending.isEmpty()) {
      Object holder = pending.pop();
      if (seen.add(holder)) {
        heldBy(holder).stream().filter(Objects::nonNull).forEach(pending::push);
      }
    }
    return seen.size();
  }

  private static List<@Nullable Object> heldBy(Object holder) throws IllegalAccessException {
    List<@Nullable Object> held = new ArrayList<>();
    if (holder instanceof Map<?, ?> map) {
      held.addAll(map.keySet());
      held.addAll(map.values());
    } else if (holder instanceof Collection<?> collection) {
      held.addAll(collection);
    } else if (holder instanceof Object[] array) {
      held.addAll(Arrays.asList(array));
    } else if (holder instanceof AtomicReference<?> reference) {
      held.add(reference.get());
    }
    for (Class<?> type = holder.getClass(); isOurs(type); type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (!field.getType().isPrimitive() && field.trySetAccessible()) {
          held.add(field.get(holder));
        }
      }
    }
    return held;
  }

  private static boolean isOurs(Class<?> type) {
    return type.getName().matches("dev\\.wakeline\\.(?!shaded|testbed).*");
  }
}
