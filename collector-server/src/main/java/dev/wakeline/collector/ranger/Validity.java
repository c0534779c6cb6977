package dev.wakeline.collector.ranger;

import dev.wakeline.collector.ranger.PolicyContent.Schedule;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/**
 * A time in which a policy holds.
 *
 * @param recurring whether it holds only at certain hours or days of that time
 */
public record Validity(@Nullable Instant start, @Nullable Instant end, boolean recurring) {
  private static final String FORMAT = "yyyy/MM/dd HH:mm:ss";

  static Schedule between(Instant start, @Nullable Instant end) {
    DateTimeFormatter utc =
        DateTimeFormatter.ofPattern(FORMAT, Locale.ROOT).withZone(ZoneOffset.UTC);
    return new Schedule(utc.format(start), end == null ? "" : utc.format(end), "UTC", List.of());
  }

  static Validity of(Schedule schedule) {
    return new Validity(
        instant(schedule.startTime(), schedule.timeZone()),
        instant(schedule.endTime(), schedule.timeZone()),
        !schedule.recurrences().isEmpty());
  }

  /** As Ranger's plugins read it: leniently, in GMT if no zone is known, and open if it is none. */
  @SuppressWarnings("JavaUtilDate")
  private static @Nullable Instant instant(String time, String zone) {
    SimpleDateFormat format = new SimpleDateFormat(FORMAT, Locale.ROOT);
    format.setTimeZone(TimeZone.getTimeZone(zone));
    return Optional.ofNullable(format.parse(time, new ParsePosition(0)))
        .map(date -> date.toInstant())
        .orElse(null);
  }

  boolean isAfter(Instant time) {
    return start != null && start.isAfter(time);
  }

  boolean includes(Instant time) {
    return !isAfter(time) && (end == null || !end.isBefore(time));
  }
}
