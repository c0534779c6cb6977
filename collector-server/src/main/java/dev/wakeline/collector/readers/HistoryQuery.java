package dev.wakeline.collector.readers;

import com.google.common.collect.Range;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.DatasetQuery;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/**
 * Whose history is wanted, and which part of it. Both ends of the period are included.
 *
 * @param user narrows the list and not the summary, like {@code only}
 */
public record HistoryQuery(
    DatasetQuery table, Instant from, Instant to, Optional<String> user, Only only) {
  private static final Duration USUAL_LENGTH = Duration.ofDays(90);

  /** Which entries are listed. */
  public enum Only {
    ALL,
    READS,
    /** Writes and DDL. */
    CHANGES,
    /** With those that may have been denied. */
    DENIALS;

    Set<Action> actions() {
      return switch (this) {
        case READS -> EnumSet.of(Action.READ);
        case CHANGES -> EnumSet.of(Action.WRITE, Action.DDL);
        case ALL, DENIALS -> EnumSet.allOf(Action.class);
      };
    }

    Set<Outcome> outcomes() {
      return this == DENIALS
          ? EnumSet.of(Outcome.DENIED, Outcome.FAILED_OR_DENIED)
          : EnumSet.allOf(Outcome.class);
    }
  }

  public static HistoryQuery of(Parameters asked, Clock clock) {
    Instant now = Instant.ofEpochMilli(clock.millis());
    Instant to = asked.instant("to").orElse(now);
    Instant from =
        asked.start("from").orElseGet(() -> to.minus(USUAL_LENGTH).truncatedTo(ChronoUnit.DAYS));
    Fields.check(!from.isAfter(now), "The period has not begun yet.");
    Fields.check(!from.isAfter(to), "The period ends before it begins.");
    Fields.check(!from.isBefore(Instant.EPOCH), "The period begins before 1970.");
    return new HistoryQuery(
        DatasetQuery.from(asked, "urn"),
        from,
        to,
        asked.optional("user"),
        asked.choice("only", Only.ALL));
  }

  Range<Long> period() {
    return Range.closed(from.toEpochMilli(), to.toEpochMilli());
  }
}
