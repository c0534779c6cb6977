package dev.wakeline.collector.web;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Range;
import dev.wakeline.collector.growth.ReadyTimes;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.LongFunction;
import java.util.function.LongToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Ready times as lines. Later is higher, and a backfill does not squeeze the other days. */
final class ReadyChart {
  private static final long ON_THE_SCALE = Duration.ofHours(12).toMillis();
  private static final long LEAST_SPAN = Duration.ofMinutes(20).toMillis();
  private static final int PIXELS_A_LEVEL = 34;
  private static final int ABOVE_THE_TOP = 10;

  /** A circle, square, triangle, diamond, cross, inverted triangle, plus and bar. */
  private static final List<String> SHAPES =
      List.of(
          "M-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
          "M-3.2-3.2h6.4v6.4h-6.4z",
          "M0-4.5L4.3 3.3h-8.6z",
          "M0-4.6L4.6 0L0 4.6L-4.6 0z",
          "M-4-2.5L-2.5-4L4 2.5L2.5 4zM2.5-4L4-2.5L-2.5 4L-4 2.5z",
          "M0 4.5L4.3-3.3h-8.6z",
          "M-1.1-4.5h2.2v9h-2.2zM-4.5-1.1h9v2.2h-9z",
          "M-1.5-5h3v10h-3z");

  /** It has a time, or null, for each column. */
  record Series(String name, List<@Nullable Long> times) {
    @Nullable Long usual() {
      return ReadyTimes.usualOf(known().toList());
    }

    private Stream<Long> known() {
      return times.stream().flatMap(Stream::ofNullable);
    }

    private Stream<Long> onTheScale() {
      Long usual = usual();
      return known().filter(time -> usual != null && Math.abs(time - usual) < ON_THE_SCALE);
    }
  }

  private ReadyChart() {}

  static Chart of(
      String title,
      int height,
      List<Chart.Column> columns,
      List<Series> all,
      LongFunction<String> inWords) {
    Chart frame =
        Chart.of(
            title,
            List.of(),
            height,
            Chart.Axis.BYTES,
            columns,
            IntStream.range(0, columns.size()).mapToObj(at -> valueAt(at, all, inWords)).toList());
    LongSummaryStatistics ends =
        all.stream().flatMap(Series::onTheScale).mapToLong(time -> time).summaryStatistics();
    if (ends.getCount() == 0) {
      return frame;
    }
    int room = frame.base() - Chart.TOP;
    long step =
        TimeAxis.stepFor(Math.max(LEAST_SPAN, ends.getMax() - ends.getMin()), room / PIXELS_A_LEVEL)
            .toMillis();
    // The foot of the chart is left to the holes.
    long low = Math.floorDiv(ends.getMin() - step / 4, step) * step;
    long high = Math.max(low + 2 * step, -Math.floorDiv(-ends.getMax(), step) * step);
    LongToIntFunction y =
        time ->
            time > high
                ? Chart.TOP - ABOVE_THE_TOP
                : frame.base() - (int) (Math.max(0, time - low) * room / (high - low));
    return frame.with(
        IntStream.range(0, all.size())
            .mapToObj(look -> lineOf(all.get(look), look, frame, Range.closed(low, high), y))
            .toList(),
        LongStream.iterate(low, level -> level <= high, level -> level + step)
            .mapToObj(
                level ->
                    new Chart.Tick(
                        Integer.toString(y.applyAsInt(level)), onTheAxis(inWords.apply(level))))
            .toList());
  }

  /** The order of the levels shows where the next day begins. */
  private static String onTheAxis(String time) {
    return time.replaceFirst(" [+-]\\d+d$", "");
  }

  private static Chart.Value valueAt(int at, List<Series> all, LongFunction<String> inWords) {
    String text =
        all.stream()
            .map(
                series -> {
                  Long time = series.times().get(at);
                  return (all.size() == 1 ? "" : "\n" + series.name() + " ")
                      + (time == null ? Say.text("not seen to be ready") : inWords.apply(time));
                })
            .collect(joining());
    boolean any = all.stream().anyMatch(series -> series.times().get(at) != null);
    return new Chart.Value(any ? Double.valueOf(0) : null, 0, false, text);
  }

  private static Chart.Line lineOf(
      Series series, int look, Chart frame, Range<Long> scale, LongToIntFunction y) {
    List<Chart.Dot> dots = new ArrayList<>();
    boolean joinable = false;
    for (int at = 0; at < series.times().size(); at++) {
      Long time = series.times().get(at);
      boolean within = time != null && scale.contains(time);
      if (time != null) {
        dots.add(
            new Chart.Dot(
                frame.bars().get(at).at(0.5), y.applyAsInt(time), joinable && within, !within));
      }
      joinable = within;
    }
    return new Chart.Line(series.name(), look, dots);
  }

  static String shapeOf(int look) {
    return SHAPES.get(look);
  }
}
