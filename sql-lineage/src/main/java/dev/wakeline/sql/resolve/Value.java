package dev.wakeline.sql.resolve;

import dev.wakeline.sql.Original;
import dev.wakeline.sql.SourceColumn;
import dev.wakeline.sql.TableName;
import dev.wakeline.sql.tree.Budget;
import java.util.List;
import java.util.Set;

/**
 * What is known of a column or an expression.
 *
 * @param originals the stored columns that it is a copy of; none if it is computed
 */
record Value(Sources sources, Text text, DataType type, List<Original> originals) {
  /** A union of more branches than this counts as computed. */
  private static final int MAX_ORIGINALS = 32;

  Value(Sources sources, Text text, DataType type) {
    this(sources, text, type, List.of());
  }

  static Value stored(TableName table, String column, DataType type) {
    SourceColumn source = new SourceColumn(table, column);
    return new Value(
        new Sources(Set.of(source), true),
        Text.ofName(column),
        type,
        List.of(new Original(Mentions.NONE, source)));
  }

  static Value unknown(String name) {
    return new Value(Sources.UNKNOWN, Text.ofName(name), DataType.UNKNOWN);
  }

  /** A value that is any one of these. */
  static Value union(List<Value> branches, Budget budget) {
    if (branches.size() == 1) {
      return branches.get(0);
    }
    DataType type = branches.get(0).type;
    branches.forEach(branch -> budget.spend(branch.text.alternatives().size()));
    List<Original> originals =
        branches.stream()
            .flatMap(branch -> branch.originals.stream())
            .distinct()
            .limit(MAX_ORIGINALS + 1L)
            .toList();
    // Two columns of one mention would pass for the parts of one key.
    boolean apart = originals.stream().map(Tie.Side::of).distinct().count() == originals.size();
    return new Value(
        sourcesOf(branches, budget),
        Text.union(branches.stream().map(Value::text).toList()),
        branches.stream().allMatch(branch -> branch.type.equals(type)) ? type : DataType.UNKNOWN,
        apart && originals.size() <= MAX_ORIGINALS ? originals : List.of());
  }

  /** These values together, as in a list of keys. */
  static Value list(List<Value> items, Budget budget) {
    return new Value(
        sourcesOf(items, budget),
        Text.list(items.stream().map(Value::text).toList()),
        DataType.UNKNOWN);
  }

  private static Sources sourcesOf(List<Value> values, Budget budget) {
    Sources.Union union = new Sources.Union(budget);
    values.forEach(value -> union.add(value.sources));
    return union.sources();
  }

  Value withText(Text other) {
    return new Value(sources, other, type, originals);
  }

  /** A part of it, such as a field, and so a copy of no column. */
  Value withType(DataType other) {
    return new Value(sources, text, other);
  }

  Value computed() {
    return copying(List.of());
  }

  Value copying(List<Original> others) {
    return new Value(sources, text, type, others);
  }
}
