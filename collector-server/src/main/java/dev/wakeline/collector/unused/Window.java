package dev.wakeline.collector.unused;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.collect.Comparators;
import com.google.common.primitives.Ints;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The time in which a read counts.
 *
 * @param sinceCaptureBegan whether it is all that was captured. Then the time before a source was
 *     first heard is no gap, and no table is too new.
 */
public record Window(Instant since, Instant until, boolean sinceCaptureBegan) {
  public static final int USUAL_DAYS = 90;
  static final long DAY = Duration.ofDays(1).toMillis();

  /** A yearly job's last run lies within this. */
  private static final long LONGEST_PERIOD = 400 * DAY;

  private static final int MAX_DAYS = 3650;

  /** Reads days or since. */
  public static Window from(Parameters parameters, Sql sql, Clock clock) {
    Instant now = Instant.ofEpochMilli(clock.millis());
    Optional<Integer> days = parameters.optional("days", Window::parseDays);
    Optional<Instant> since = parameters.start("since");
    if (since.isPresent()) {
      Fields.check(days.isEmpty(), "Give either days or since.");
      Fields.check(
          since.get().isBefore(now) && !since.get().isBefore(Instant.EPOCH),
          "since: give a time in the past, from 1970 on.");
      return new Window(since.get(), now, false);
    }
    int count = days.orElse(USUAL_DAYS);
    return count == 0
        ? new Window(Comparators.min(now, SourceGaps.captureBegan(sql).orElse(now)), now, true)
        : new Window(now.minus(Duration.ofDays(count)), now, false);
  }

  private static int parseDays(String text) {
    Integer days = Ints.tryParse(text);
    checkArgument(
        days != null && days >= 0 && days <= MAX_DAYS,
        "give a whole number up to %s, or 0 for all the time since capture began.",
        MAX_DAYS);
    return days;
  }

  long start() {
    return since.toEpochMilli();
  }

  long end() {
    return until.toEpochMilli();
  }

  /** How far back a reader is looked for that may come again. */
  long horizon() {
    return Math.min(start(), end() - LONGEST_PERIOD);
  }

  boolean isTooShortFor(@Nullable Long createdAt) {
    return !sinceCaptureBegan && createdAt != null && createdAt > start();
  }

  /** Such as "in the last 90 days". */
  @JsonProperty
  public String inWords() {
    if (sinceCaptureBegan) {
      return "since capture began, " + lengthInWords() + " ago";
    }
    return (end() - start()) % DAY == 0 ? "in the last " + lengthInWords() : "since " + at(start());
  }

  private String lengthInWords() {
    Duration length = Duration.between(since, until);
    if (length.toDays() > 0) {
      return count(length.toDays(), "day");
    } else if (length.toHours() > 0) {
      return count(length.toHours(), "hour");
    }
    return length.toMinutes() > 0 ? count(length.toMinutes(), "minute") : "under a minute";
  }

  static String count(long number, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
  }

  /** As the CLI and the API take it back. */
  static String at(long time) {
    return Instant.ofEpochMilli(time).truncatedTo(ChronoUnit.SECONDS).toString();
  }

  static LocalDate dayOf(long time) {
    return LocalDate.ofInstant(Instant.ofEpochMilli(time), ZoneOffset.UTC);
  }
}
