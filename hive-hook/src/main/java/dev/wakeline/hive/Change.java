package dev.wakeline.hive;

import org.jspecify.annotations.Nullable;

/** A copy of one change to a permanent table or view. */
final class Change {
  /** Mirrors the events' ChangeType, which would load Avro on the query's thread. */
  enum Type {
    CREATE,
    ALTER,
    RENAME,
    DROP,
    SET_PARTITIONS,
    DROP_PARTITIONS
  }

  final Type type;
  final String table;
  final @Nullable String newName;
  final @Nullable Definition after;
  final Partitions partitions;

  private Change(
      Type type,
      String table,
      @Nullable String newName,
      @Nullable Definition after,
      Partitions partitions) {
    this.type = type;
    this.table = table;
    this.newName = newName;
    this.after = after;
    this.partitions = partitions;
  }

  static Change ofTable(Type type, String table, @Nullable Definition after) {
    return new Change(type, table, null, after, Partitions.NONE);
  }

  static Change rename(String table, String newName, Definition after) {
    return new Change(Type.RENAME, table, newName, after, Partitions.NONE);
  }

  static Change ofPartitions(Type type, String table, Partitions partitions) {
    return new Change(type, table, null, null, partitions);
  }

  long estimatedBytes() {
    return 200 + partitions.estimatedBytes() + (after == null ? 0 : after.estimatedBytes());
  }
}
