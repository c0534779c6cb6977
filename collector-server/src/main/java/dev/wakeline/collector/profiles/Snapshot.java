package dev.wakeline.collector.profiles;

import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Doubles;
import dev.wakeline.events.inventory.ColumnProfile;
import dev.wakeline.events.inventory.Frequency;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One column in one profile, in the figures by which a shift is judged. */
record Snapshot(long rows, ColumnProfile column) {
  private static final int QUANTILES = 5;
  private static final int FULL_TOP = 10;

  long values() {
    return rows - column.getNulls();
  }

  double nullShare() {
    return (double) column.getNulls() / rows;
  }

  long distinct() {
    return column.getDistinct().orElse(0L);
  }

  double distinctShare() {
    return (double) distinct() / values();
  }

  boolean hasNumbers() {
    return column.getNumeric()
        && column.getQuantiles().size() == QUANTILES
        && IntStream.range(0, QUANTILES).allMatch(index -> Double.isFinite(quantile(index)));
  }

  /** 2 is the median. */
  double quantile(int index) {
    return requireNonNullElse(Doubles.tryParse(column.getQuantiles().get(index)), Double.NaN);
  }

  /** From the lower quartile to the upper. */
  double spread() {
    return quantile(3) - quantile(1);
  }

  Stream<String> topValues() {
    return column.getTop().stream().map(Frequency::getValue);
  }

  /** Of its common values that were not common then. */
  double shareNewSince(Snapshot earlier) {
    return topValues()
        .filter(value -> earlier.topValues().noneMatch(value::equals))
        .mapToDouble(this::shareOf)
        .sum();
  }

  /** For a value that a full list leaves out, the most that it can be. */
  double shareOf(String value) {
    List<Frequency> top = column.getTop();
    int count =
        top.stream()
            .filter(any -> any.getValue().equals(value))
            .map(Frequency::getCount)
            .findFirst()
            .orElse(top.size() < FULL_TOP ? 0 : top.get(top.size() - 1).getCount());
    return (double) count / column.getDrawn();
  }
}
