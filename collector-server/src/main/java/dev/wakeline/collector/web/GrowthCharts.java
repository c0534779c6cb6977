package dev.wakeline.collector.web;

import com.google.common.collect.Lists;
import dev.wakeline.collector.growth.Batch;
import dev.wakeline.collector.growth.Cadence;
import dev.wakeline.collector.growth.Growth;
import dev.wakeline.collector.growth.UsualRows;
import java.text.NumberFormat;
import java.time.YearMonth;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** The charts of a table's growth. The first is the large one. */
final class GrowthCharts {
  private static final Chart.Axis ROWS = new Chart.Axis(10, GrowthCharts::compact);
  private static final Chart.Axis SECONDS =
      new Chart.Axis(60, seconds -> GrowthWords.length(Math.round(seconds * 1000)));

  private GrowthCharts() {}

  static List<Chart> ofBatches(Growth growth, Cadence cadence, Function<Batch, Href> link) {
    List<Batch> batches = Lists.reverse(growth.batches());
    List<Chart.Column> columns =
        batches.stream().map(batch -> columnOf(batch, cadence, List.of(), link)).toList();
    List<Chart.Column> marked =
        batches.stream().map(batch -> columnOf(batch, cadence, marksOf(batch), link)).toList();
    ReadyChart.Series ready =
        new ReadyChart.Series(
            "", batches.stream().<@Nullable Long>map(Batch::readyAfterMillis).toList());
    boolean anyFailed = batches.stream().anyMatch(batch -> batch.failedMillis() > 0);
    return List.of(
        Chart.of(
            Say.text("Rows"),
            List.of(),
            Chart.LARGE,
            ROWS,
            marked,
            Lists.transform(batches, GrowthCharts::rowsOf)),
        Chart.of(
            Say.text("Size"),
            List.of(),
            Chart.SMALL,
            Chart.Axis.BYTES,
            columns,
            Lists.transform(batches, batch -> valueOf(batch.bytes(), Words::size))),
        ReadyChart.of(
            readyTitle(ready, cadence),
            Chart.SMALL,
            columns,
            List.of(ready),
            millis -> GrowthWords.ready(millis, cadence)),
        Chart.of(
            Say.text("Duration"),
            anyFailed ? List.of(Say.text("succeeded"), Say.text("failed")) : List.of(),
            Chart.SMALL,
            SECONDS,
            columns,
            Lists.transform(batches, GrowthCharts::durationOf)));
  }

  static List<Chart> ofTotals(Growth growth) {
    List<Growth.Total> totals = Lists.reverse(growth.totals());
    List<Chart.Column> columns =
        totals.stream().map(total -> Chart.Column.of(total.day(), List.of(), null)).toList();
    return List.of(
        Chart.of(
            Say.text("Size"),
            List.of(),
            Chart.SMALL,
            Chart.Axis.BYTES,
            columns,
            Lists.transform(totals, total -> valueOf(total.bytes(), Words::size))),
        Chart.of(
            Say.text("Rows"),
            List.of(),
            Chart.SMALL,
            ROWS,
            columns,
            Lists.transform(totals, total -> valueOf(total.rows(), Words::number))));
  }

  private static String readyTitle(ReadyChart.Series ready, Cadence cadence) {
    Long usual = ready.usual();
    String heading = GrowthWords.readyHeading(cadence);
    return usual == null
        ? heading
        : Say.text("{0} (usually {1})", heading, GrowthWords.ready(usual, cadence));
  }

  private static Chart.Column columnOf(
      Batch batch, Cadence cadence, List<Chart.Mark> marks, Function<Batch, Href> link) {
    String day = Chart.Column.of(batch.day(), marks, null).date();
    String date =
        switch (cadence) {
          case MONTHS -> YearMonth.from(batch.day()).toString();
          case HOURS, SHORT_TURNS -> day + " " + batch.time();
          case DAYS, TURNS -> day;
        };
    return new Chart.Column(batch.label(), date, marks, batch.missing() ? null : link.apply(batch));
  }

  private static List<Chart.Mark> marksOf(Batch batch) {
    if (batch.level() == Batch.Level.LOW) {
      return List.of(new Chart.Mark("▼", "low", Say.text("Far fewer rows than usual")));
    }
    return batch.level() == Batch.Level.HIGH
        ? List.of(new Chart.Mark("▲", "jump", Say.text("Far more rows than usual")))
        : List.of();
  }

  private static Chart.Value rowsOf(Batch batch) {
    Long rows = batch.rows();
    UsualRows usual = batch.usual();
    return new Chart.Value(
        rows == null ? null : Double.valueOf(rows.doubleValue()),
        0,
        rows != null && !batch.complete(),
        (rows == null ? Say.text("unknown") : Words.number(rows) + " " + GrowthWords.basis(batch))
            + (usual == null
                ? ""
                : "\n"
                    + Say.text(
                        "Usually {0} ({1})",
                        Words.number(usual.rows()), Say.toldAsText(usual.inWords()))),
        usual == null ? null : Double.valueOf((double) usual.rows()));
  }

  private static Chart.Value durationOf(Batch batch) {
    Long took = batch.tookMillis();
    long failed = batch.failedMillis();
    return took == null
        ? Chart.Value.unknown()
        : new Chart.Value(
            (took + failed) / 1000.0,
            failed / 1000.0,
            false,
            failed == 0
                ? Durations.inWords(took)
                : Say.text(
                    "{0}, after {1} that failed",
                    Durations.inWords(took), Durations.inWords(failed)));
  }

  private static Chart.Value valueOf(@Nullable Long figure, LongFunction<String> inWords) {
    return figure == null
        ? Chart.Value.unknown()
        : new Chart.Value(figure.doubleValue(), 0, false, inWords.apply(figure));
  }

  private static String compact(double rows) {
    NumberFormat format =
        NumberFormat.getCompactNumberInstance(GrowthWords.locale(), NumberFormat.Style.SHORT);
    format.setMaximumFractionDigits(1);
    return format.format(rows);
  }
}
