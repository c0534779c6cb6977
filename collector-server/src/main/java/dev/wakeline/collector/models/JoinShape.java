package dev.wakeline.collector.models;

import static java.util.Comparator.comparing;

import dev.wakeline.collector.columns.Join;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.store.Keys;
import java.util.Collections;
import java.util.List;

/** Two datasets and a set of keys, in the one order that all ways of writing the join come to. */
record JoinShape(DatasetId left, DatasetId right, List<Join.Key> keys) {
  static JoinShape of(Join<DatasetId> join) {
    return Collections.min(
        List.of(sorted(join), sorted(join.turned())),
        comparing(JoinShape::left).thenComparing(shape -> Json.write(shape.keys)));
  }

  private static JoinShape sorted(Join<DatasetId> join) {
    return new JoinShape(
        join.left(),
        join.right(),
        join.keys().stream()
            .distinct()
            .sorted(comparing(Join.Key::left).thenComparing(Join.Key::right))
            .toList());
  }

  long key() {
    return Keys.of(left.toString(), right.toString(), Json.write(keys));
  }

  /** The same join, with this dataset on the left. */
  JoinShape from(DatasetId dataset) {
    return left.equals(dataset) ? this : sorted(new Join<>(left, right, keys, false).turned());
  }
}
