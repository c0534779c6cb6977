package dev.wakeline.collector.web;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import com.google.common.math.IntMath;
import dev.wakeline.collector.trend.Curve;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.function.DoubleToIntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Bars or lines over days or partitions, laid out for an SVG of any width: x is a percentage, and y
 * is in pixels.
 *
 * @param legend names the lower part of a bar and the upper; empty if it has one part
 */
record Chart(
    String title,
    List<String> legend,
    int height,
    List<Bar> bars,
    List<Line> lines,
    List<Tick> levels,
    List<Tick> dates) {
  /** Room for the marks. */
  static final int TOP = 22;

  static final int LARGE = 200;
  static final int SMALL = 124;
  private static final int DATES_HEIGHT = 20;
  private static final int MAX_DATES = 5;

  /** In percent of the chart, so that a few bars do not become slabs. */
  private static final double THICKEST_BAR = 6;

  /**
   * What a column has. {@code whole} is null if it is not known, and holds {@code upper}.
   *
   * @param usual drawn as a stroke across the column
   */
  record Value(
      @Nullable Double whole, double upper, boolean partial, String text, @Nullable Double usual) {

    Value(@Nullable Double whole, double upper, boolean partial, String text) {
      this(whole, upper, partial, text, null);
    }

    static Value unknown() {
      return new Value(null, 0, false, Say.text("unknown"));
    }
  }

  /** A day or a partition. {@code date} is its short name, for the axis. */
  record Column(String name, String date, List<Mark> marks, @Nullable Href href) {
    static Column of(LocalDate day, List<Mark> marks, @Nullable Href href) {
      return new Column(day.toString(), day.toString().substring("2026-".length()), marks, href);
    }
  }

  /** A sign above a column. {@code look} is its class. */
  record Mark(String symbol, String look, String text) {}

  /** One column. Its upper part begins at {@code top}, and its lower at {@code middle}. */
  record Bar(
      double left,
      double width,
      int top,
      int middle,
      @Nullable Integer usual,
      Value value,
      Column column) {
    String at(double part) {
      return percent(left + part * width);
    }

    String span(double part) {
      return percent(part * width);
    }

    String start() {
      return at(0.5 - filled() / 2);
    }

    String thickness() {
      return span(filled());
    }

    /** The stroke of the usual stands out on both sides. */
    String usualStart() {
      return at(0.5 - filled() * 0.64);
    }

    String usualEnd() {
      return at(0.5 + filled() * 0.64);
    }

    private double filled() {
      return Math.min(0.7, THICKEST_BAR / width);
    }

    String tip() {
      return Stream.concat(
              Stream.of(column.name() + ": " + value.text()),
              column.marks().stream().map(Mark::text).distinct())
          .collect(joining("\n"));
    }

    Collection<Mark> signs() {
      return column.marks().stream()
          .collect(toMap(Mark::symbol, mark -> mark, (first, later) -> first, LinkedHashMap::new))
          .values();
    }
  }

  /** {@code look} counts from 0, and picks a shape, a dash and a colour. */
  record Line(String name, int look, List<Dot> dots) {}

  /**
   * A point of a line.
   *
   * @param joined whether a stroke leads to it from the dot before
   * @param beyond whether it lies off the scale, and is drawn at its edge
   */
  record Dot(String x, int y, boolean joined, boolean beyond) {}

  record Tick(String position, String label) {}

  /** How a kind of figure is scaled and written. */
  record Axis(double radix, DoubleFunction<String> label) {
    static final Axis BYTES =
        new Axis(1024, bytes -> Words.size(Math.round(bytes)).replace(".0 ", " "));

    /** The least round figure that is no lower. */
    double ceiling(double highest) {
      if (highest <= 0) {
        return 0;
      }
      double unit = Math.pow(radix, Math.max(0, Math.floor(Math.log(highest) / Math.log(radix))));
      double decade = unit * Math.pow(10, Math.floor(Math.log10(highest / unit)));
      return DoubleStream.of(1, 2, 3, 4, 6, 8)
          .map(step -> step * decade)
          .filter(round -> round >= highest)
          .findFirst()
          .orElse(10 * decade);
    }
  }

  /** Takes a value for each column. */
  static Chart of(
      String title,
      List<String> legend,
      int height,
      Axis axis,
      List<Column> columns,
      List<Value> values) {
    double ceiling =
        axis.ceiling(
            values.stream()
                .mapToDouble(
                    value ->
                        Math.max(
                            requireNonNullElse(value.whole(), 0.0),
                            requireNonNullElse(value.usual(), 0.0)))
                .max()
                .orElse(0));
    int base = baseOf(height);
    DoubleToIntFunction y =
        amount ->
            amount <= 0
                ? base
                : Math.min(base - 1, base - (int) Math.round(amount / ceiling * (base - TOP)));
    double width = 100.0 / values.size();
    List<Bar> bars = new ArrayList<>();
    List<Tick> dates = new ArrayList<>();
    int between = columnsBetweenDates(columns, height);
    for (Column column : columns) {
      int at = bars.size();
      Value value = values.get(at);
      double whole = requireNonNullElse(value.whole(), 0.0);
      bars.add(
          new Bar(
              at * width,
              width,
              y.applyAsInt(whole),
              y.applyAsInt(whole - value.upper()),
              value.usual() == null ? null : y.applyAsInt(value.usual()),
              value,
              column));
      if (at % between == 0) {
        dates.add(new Tick(bars.get(at).at(0.5), column.date()));
      }
    }
    List<Tick> levels =
        DoubleStream.of(0, ceiling / 2, ceiling)
            .distinct()
            .mapToObj(
                level ->
                    new Tick(
                        Integer.toString(y.applyAsInt(level)),
                        level == 0 ? "0" : axis.label().apply(level)))
            .toList();
    return new Chart(title, legend, height, bars, List.of(), levels, dates);
  }

  /** Whole weeks, unless the dates are so long that a small chart has room for only two. */
  private static int columnsBetweenDates(List<Column> columns, int height) {
    if (height == SMALL
        && columns.stream().anyMatch(column -> column.date().length() > "2026-03".length())) {
      return IntMath.divide(columns.size(), 2, RoundingMode.UP);
    }
    return columns.size() <= 7
        ? 1
        : 7 * IntMath.divide(columns.size(), 7 * MAX_DATES, RoundingMode.UP);
  }

  /** Its columns, with these lines over them on a scale of their own. */
  Chart with(List<Line> drawn, List<Tick> scale) {
    return new Chart(title, legend, height, bars, drawn, scale, dates);
  }

  int base() {
    return baseOf(height);
  }

  private static int baseOf(int height) {
    return height - DATES_HEIGHT;
  }

  boolean anyUnknown() {
    return bars.stream().anyMatch(bar -> bar.value().whole() == null);
  }

  boolean allUnknown() {
    return bars.stream().allMatch(bar -> bar.value().whole() == null);
  }

  boolean anyPartial() {
    return bars.stream().anyMatch(bar -> bar.value().partial());
  }

  boolean anyUsual() {
    return bars.stream().anyMatch(bar -> bar.usual() != null);
  }

  boolean anyBeyond() {
    return lines.stream().flatMap(line -> line.dots().stream()).anyMatch(Dot::beyond);
  }

  boolean isBlank() {
    return levels.size() == 1;
  }

  static String symbolOf(Curve.Kind mark) {
    return switch (mark) {
      case SQL -> "◆";
      case PRICE -> "●";
      case JUMP -> "▲";
    };
  }

  private static String percent(double value) {
    return String.format(Locale.ROOT, "%.3f%%", value);
  }
}
