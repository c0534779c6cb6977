package dev.wakeline.hive;

import org.apache.hadoop.hive.ql.metadata.Table;

/** The name of something that a statement reads or writes. */
final class Target {
  /** Mirrors the events' ObjectType, which would load Avro on the query's thread. */
  enum Type {
    TABLE,
    TEMPORARY_TABLE,
    PATH
  }

  final Type type;
  final String name;

  private Target(Type type, String name) {
    this.type = type;
    this.name = name;
  }

  static Target table(Table table) {
    return table(Names.of(table), table.isTemporary());
  }

  static Target table(String name, boolean temporary) {
    return new Target(temporary ? Type.TEMPORARY_TABLE : Type.TABLE, name);
  }

  static Target path(String location) {
    return new Target(Type.PATH, location);
  }
}
