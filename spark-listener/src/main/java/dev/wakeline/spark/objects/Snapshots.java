package dev.wakeline.spark.objects;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The latest snapshots, by RDD id. They hold no RDD, which would keep Spark from cleaning up. */
public final class Snapshots {
  private static final int CAPACITY = 100;

  private final Map<Integer, Snapshot> latest = new LinkedHashMap<>(CAPACITY, 1, true);

  public synchronized void put(int rddId, Snapshot snapshot) {
    latest.put(rddId, snapshot);
    if (latest.size() > CAPACITY) {
      latest.remove(latest.keySet().iterator().next());
    }
  }

  public synchronized void remove(int rddId) {
    latest.remove(rddId);
  }

  synchronized @Nullable Snapshot get(int rddId) {
    return latest.get(rddId);
  }
}
