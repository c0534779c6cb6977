package dev.wakeline.sql.resolve;

import dev.wakeline.sql.Result;
import dev.wakeline.sql.Result.Destination;
import dev.wakeline.sql.tree.Budget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One destination, and the values that the branches of a statement have given to its columns. */
final class Target {
  private final Destination destination;
  private final Reads reads = new Reads();
  private final List<String> names = new ArrayList<>();
  private final List<List<Value>> values = new ArrayList<>();
  private final Map<String, Integer> positions = new HashMap<>();

  Target(Destination destination) {
    this.destination = destination;
  }

  Reads reads() {
    return reads;
  }

  /** Gives a column a value, or with null only its place. */
  void set(String column, @Nullable Value value) {
    set(positions.getOrDefault(column, names.size()), column, value);
  }

  void append(String column, Value value) {
    set(names.size(), column, value);
  }

  /** For a destination whose columns may share a name. */
  void set(int position, String column, @Nullable Value value) {
    if (position == names.size()) {
      positions.putIfAbsent(column, position);
      names.add(column);
      values.add(new ArrayList<>(1));
    }
    if (value != null) {
      values.get(position).add(value);
    }
  }

  Result result(Budget budget) {
    List<Result.Column> columns = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      if (values.get(i).isEmpty()) {
        columns.add(new Result.Column(names.get(i), Set.of(), null));
      } else {
        Value value = Value.union(values.get(i), budget);
        Sources sources = value.sources();
        columns.add(
            new Result.Column(
                names.get(i),
                sources.complete() ? sources.known() : null,
                value.text().sql(),
                value.originals()));
      }
    }
    return reads.result(destination, List.copyOf(columns), budget);
  }
}
