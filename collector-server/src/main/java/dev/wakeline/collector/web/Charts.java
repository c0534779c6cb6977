package dev.wakeline.collector.web;

import static java.util.Objects.requireNonNullElse;

import dev.wakeline.collector.cost.Cost;
import dev.wakeline.collector.trend.Curve;
import dev.wakeline.collector.trend.Used;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** The charts of a table's curve. The first is the large one. */
final class Charts {

  private static final double MILLIS_AN_HOUR = 3_600_000;

  private static final Chart.Axis PLAIN = new Chart.Axis(10, Charts::plain);

  private final Curve curve;
  private final List<Chart.Column> columns;
  private final List<Chart> charts = new ArrayList<>();

  private Charts(Curve curve) {
    this.curve = curve;
    this.columns = curve.days().stream().map(point -> columnOf(curve, point)).toList();
  }

  private static Chart.Column columnOf(Curve curve, Curve.Point point) {
    return Chart.Column.of(
        point.day(),
        curve.marksOn(point.day()).stream()
            .map(
                mark ->
                    new Chart.Mark(
                        Chart.symbolOf(mark.kind()),
                        mark.kind().lowerCase(),
                        Say.toldAsText(mark.text())))
            .toList(),
        TableCostPage.why(curve, point));
  }

  static List<Chart> of(Curve curve) {
    Charts all = new Charts(curve);
    if (curve.days().stream()
        .map(Curve.Point::cost)
        .anyMatch(cost -> cost != null && !cost.nothing() && cost.amount() != null)) {
      all.allotted(
          Say.text("Cost, {0}", curve.billing().currency()),
          cost -> cost.amount() == null ? null : cost.amount().doubleValue(),
          Money::amount);
    }
    all.allotted(
        Say.text("Vcore-hours allotted"), Cost::vcoreHours, cost -> Money.hours(cost.vcoreHours()));
    all.allotted(
        Say.text("GiB-hours allotted"), Cost::gibHours, cost -> Money.hours(cost.gibHours()));
    all.used(Say.text("Storage I/O"), Used::storageReadBytes, Used::storageWrittenBytes);
    all.used(
        Say.text("CPU hours used"), PLAIN, Used::cpuMillis, MILLIS_AN_HOUR, Durations::inWords);
    all.used(Say.text("Memory held by tasks"), Chart.Axis.BYTES, Used::memoryBytes, 1, Words::size);
    all.used(Say.text("Local disk I/O"), Used::diskReadBytes, Used::diskWrittenBytes);
    return all.charts;
  }

  private void allotted(
      String title, Function<Cost, @Nullable Double> figure, Function<Cost, String> inWords) {
    add(
        title,
        List.of(Say.text("not failed"), Say.text("failed")),
        PLAIN,
        point -> {
          Cost cost = point.cost();
          if (cost == null) {
            return new Chart.Value(null, 0, false, Money.notMetered());
          }
          String text =
              point.failed().nothing()
                  ? inWords.apply(cost)
                  : Say.text(
                      "{0}, of which {1} failed",
                      inWords.apply(cost), inWords.apply(point.failed()));
          return new Chart.Value(
              figure.apply(cost),
              requireNonNullElse(figure.apply(point.failed()), 0.0),
              point.partlyMetered(),
              point.partlyMetered() ? Money.atLeast(text) : text);
        });
  }

  private void used(
      String title,
      Chart.Axis axis,
      Function<Used, @Nullable Long> figure,
      double unit,
      LongFunction<String> inWords) {
    add(
        title,
        List.of(),
        axis,
        point -> {
          Long amount = figure.apply(point.used());
          return amount == null
              ? Chart.Value.unknown()
              : known(point.used(), amount / unit, 0, inWords.apply(amount));
        });
  }

  private void used(
      String title,
      Function<Used, @Nullable Long> reading,
      Function<Used, @Nullable Long> writing) {
    add(
        title,
        List.of(Say.text("read||I/O"), Say.text("written||I/O")),
        Chart.Axis.BYTES,
        point -> {
          Long read = reading.apply(point.used());
          Long written = writing.apply(point.used());
          if (read == null && written == null) {
            return Chart.Value.unknown();
          }
          double upper = written == null ? 0 : written.doubleValue();
          return known(
              point.used(),
              upper + (read == null ? 0 : read.doubleValue()),
              upper,
              Say.text(
                  "{0} read, {1} written",
                  requireNonNullElse(ShownRun.size(read), Say.text("unknown")),
                  requireNonNullElse(ShownRun.size(written), Say.text("unknown"))));
        });
  }

  private static Chart.Value known(Used used, double whole, double upper, String text) {
    return new Chart.Value(
        whole, upper, used.partial(), used.partial() ? Money.atLeast(text) : text);
  }

  private void add(
      String title,
      List<String> legend,
      Chart.Axis axis,
      Function<Curve.Point, Chart.Value> figure) {
    charts.add(
        Chart.of(
            title,
            legend,
            charts.isEmpty() ? Chart.LARGE : Chart.SMALL,
            axis,
            columns,
            curve.days().stream().map(figure).toList()));
  }

  private static String plain(double level) {
    return level >= 100
        ? Words.number(Math.round(level))
        : new BigDecimal(level, new MathContext(3)).stripTrailingZeros().toPlainString();
  }
}
