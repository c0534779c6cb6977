package dev.wakeline.collector.ranger;

import dev.wakeline.collector.identity.Urn;

/** A table of the metastore in the two parts by which Ranger knows it. */
record TableName(String database, String table) {
  static TableName of(Urn urn) {
    String name = urn.name();
    int dot = name.indexOf('.');
    return new TableName(name.substring(0, dot), name.substring(dot + 1));
  }
}
