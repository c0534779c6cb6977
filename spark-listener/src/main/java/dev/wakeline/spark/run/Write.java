package dev.wakeline.spark.run;

import dev.wakeline.events.Partition;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.WriteMode;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One output of a run. */
public final class Write {
  static final int LISTED_PARTITIONS = 1_000;

  public final DataObject object;
  public WriteMode mode;
  public @Nullable TableDefinition definition;
  public @Nullable TableDefinition planned;
  public final Map<String, Partition> partitions = new TreeMap<>();

  /** Spark counts the dynamic partitions that it writes, and does not name them. */
  public int unnamedPartitions;

  public @Nullable String staticPartition;

  /** Of the files, for a path. */
  public @Nullable String format;

  public @Nullable Long rows;
  public @Nullable Long bytes;
  public @Nullable Lineage lineage;

  public Write(DataObject object, WriteMode mode) {
    this.object = object;
    this.mode = mode;
  }

  public void add(Partition partition) {
    partitions.put(partition.getName(), partition);
  }

  /** What two writes to one object come to. */
  Write plus(Write later) {
    if (!later.holdsRows()) {
      return holdsRows() || later.mode == WriteMode.METADATA ? this : later;
    }
    if (!holdsRows()) {
      boolean emptied = mode != WriteMode.METADATA && partitions.isEmpty();
      later.mode = emptied ? WriteMode.OVERWRITE : later.mode;
      return later;
    }
    if (later.replacesAll()) {
      later.lineage = Lineage.united(lineage, later.lineage);
      return later;
    }
    mode = mode == WriteMode.APPEND ? later.mode : mode;
    partitions.putAll(later.partitions);
    // The two may have written the same ones.
    unnamedPartitions = Math.max(unnamedPartitions, later.unnamedPartitions);
    staticPartition = commonPrefix(staticPartition, later.staticPartition);
    rows = Counts.sum(rows, later.rows);
    bytes = Counts.sum(bytes, later.bytes);
    lineage = Lineage.united(lineage, later.lineage);
    return this;
  }

  private boolean holdsRows() {
    return mode == WriteMode.APPEND || mode == WriteMode.OVERWRITE || mode == WriteMode.UPDATE;
  }

  private boolean replacesAll() {
    return mode == WriteMode.OVERWRITE
        && staticPartition == null
        && unnamedPartitions == 0
        && (definition == null || definition.getPartitionColumns().isEmpty());
  }

  private static @Nullable String commonPrefix(@Nullable String one, @Nullable String other) {
    if (one == null || other == null) {
      return null;
    }
    String prefix = one;
    while (!(other + "/").startsWith(prefix + "/")) {
      int slash = prefix.lastIndexOf('/');
      if (slash < 0) {
        return null;
      }
      prefix = prefix.substring(0, slash);
    }
    return prefix;
  }
}
