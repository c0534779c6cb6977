package dev.wakeline.collector.sync;

import dev.wakeline.collector.identity.Definition.Field;
import dev.wakeline.collector.identity.Urn;
import java.util.List;
import java.util.Optional;

/** What is known of the Hive end of a job. Of a table that is yet to be made, only its columns. */
record HiveTable(
    Urn urn,
    boolean exists,
    List<Field> columns,
    Optional<String> format,
    Optional<Layout> layout,
    Optional<Urn> location) {

  static HiveTable toBeMade(Urn urn, List<Field> columns) {
    return new HiveTable(urn, false, columns, Optional.empty(), Optional.empty(), Optional.empty());
  }

  List<String> partitionKeys() {
    return columns.stream().filter(Field::partition).map(Field::name).toList();
  }
}
