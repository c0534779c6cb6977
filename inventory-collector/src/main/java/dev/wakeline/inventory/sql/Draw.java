package dev.wakeline.inventory.sql;

import dev.wakeline.events.inventory.ColumnProfile;
import dev.wakeline.events.inventory.Frequency;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the values that were drawn from a column say of it. */
final class Draw {
  private static final List<Integer> PERCENTILES = List.of(5, 25, 50, 75, 95);
  private static final int TOP_VALUES = 10;

  private Draw() {}

  static void describe(ColumnProfile column, ValueType type, List<String> values) {
    column.setDrawn(values.size());
    column.setTop(top(values));
    if (type.isNumber()) {
      // NaN and the infinities have no place among them.
      column.setQuantiles(
          quantiles(
              values.stream()
                  .flatMap(
                      value ->
                          Field.decimal(value).map(number -> Map.entry(number, value)).stream())
                  .sorted(Map.Entry.comparingByKey())
                  .map(Map.Entry::getValue)
                  .toList()));
    } else if (type.isTime()) {
      column.setQuantiles(quantiles(values.stream().sorted().toList()));
    }
  }

  /** By nearest rank, so each is a value of the column. */
  private static List<String> quantiles(List<String> sorted) {
    return sorted.isEmpty()
        ? List.of()
        : PERCENTILES.stream()
            .map(percent -> sorted.get((sorted.size() * percent + 99) / 100 - 1))
            .toList();
  }

  /** Among many, a value seen once is not common. Those that were cut cannot be told apart. */
  private static List<Frequency> top(List<String> values) {
    Map<String, Integer> counts = new HashMap<>();
    values.stream().filter(Field::fits).forEach(value -> counts.merge(value, 1, Integer::sum));
    return counts.entrySet().stream()
        .filter(entry -> entry.getValue() > 1 || counts.size() <= TOP_VALUES)
        .sorted(
            Map.Entry.<String, Integer>comparingByValue()
                .reversed()
                .thenComparing(Map.Entry.comparingByKey()))
        .limit(TOP_VALUES)
        .map(entry -> new Frequency(entry.getKey(), entry.getValue()))
        .toList();
  }
}
