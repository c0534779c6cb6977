package dev.wakeline.collector.web;

import com.google.common.math.LongMath;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The time that a table of bars spans. Places are percentages of its width. */
record TimeAxis(Instant from, Instant to) {
  private static final int MAX_TICKS = 6;
  private static final List<Duration> STEPS =
      LongStream.of(1, 5, 15, 30, 60, 300, 600, 900, 1800, 3600, 7200, 10_800, 21_600, 43_200)
          .mapToObj(Duration::ofSeconds)
          .toList();

  /** A stretch of time. Its look is running, unfinished, failed, waiting, queued or group. */
  record Span(String look, Instant from, Instant to, String title) {}

  record Tick(String place, String label) {}

  static TimeAxis around(Stream<Span> spans) {
    LongSummaryStatistics ends =
        spans
            .flatMap(span -> Stream.of(span.from(), span.to()))
            .mapToLong(Instant::toEpochMilli)
            .summaryStatistics();
    return ends.getCount() == 0
        ? new TimeAxis(Instant.EPOCH, Instant.EPOCH)
        : new TimeAxis(Instant.ofEpochMilli(ends.getMin()), Instant.ofEpochMilli(ends.getMax()));
  }

  String placeOf(Instant time) {
    return widthOf(from, time);
  }

  String widthOf(Instant start, Instant end) {
    double part = Math.max(0, end.toEpochMilli() - start.toEpochMilli());
    return String.format(Locale.ROOT, "%.2f%%", 100 * part / Math.max(1, millis()));
  }

  private long millis() {
    return to.toEpochMilli() - from.toEpochMilli();
  }

  /** The least round length that cuts the span into fewer than so many parts. */
  static Duration stepFor(long millis, int parts) {
    Duration least = Duration.ofMillis(millis / parts);
    return STEPS.stream()
        .filter(round -> round.compareTo(least) > 0)
        .findFirst()
        .orElse(Duration.ofDays(least.toDays() + 1));
  }

  /** At round times in UTC. */
  List<Tick> ticks() {
    Duration step = stepFor(millis(), MAX_TICKS);
    String pattern = step.toDays() > 0 ? "MM-dd" : step.toMinutes() > 0 ? "HH:mm" : "HH:mm:ss";
    DateTimeFormatter format =
        DateTimeFormatter.ofPattern(pattern, Locale.ROOT).withZone(ZoneOffset.UTC);
    long first = LongMath.divide(from.toEpochMilli(), step.toMillis(), RoundingMode.CEILING);
    return Stream.iterate(
            Instant.ofEpochMilli(first * step.toMillis()),
            time -> millis() > 0 && !time.isAfter(to),
            time -> time.plus(step))
        .map(time -> new Tick(placeOf(time), format.format(time)))
        .toList();
  }
}
