package dev.wakeline.collector.unused;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import com.google.common.collect.DiscreteDomain;
import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A time in which a read may have gone unseen.
 *
 * @param source what a {@link CaptureNote} calls it; null if no note can answer for it
 * @param until null if it lasts
 */
public record CaptureGap(
    Kind kind,
    @Nullable String source,
    @Nullable String host,
    Instant from,
    @Nullable Instant until,
    String reason) {
  /** As a note's source, this stands for the sudden ends of processes and nothing else. */
  static final String NO_GOODBYE = "no-goodbye";

  static final String PARTIAL_RUNS = "partial-runs";

  /** Why. */
  public enum Kind {
    /** No process of the source was heard. */
    ABSENT,
    /** A process ended, or was cut off, and may have taken its last events with it. */
    NO_GOODBYE,
    /** One was heard, but some of what it saw is not in the catalog. */
    INCOMPLETE;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  static CaptureGap of(
      Kind kind, @Nullable String source, @Nullable String host, Range<Long> time, String reason) {
    return new CaptureGap(
        kind,
        source,
        host,
        Instant.ofEpochMilli(time.lowerEndpoint()),
        time.hasUpperBound() ? Instant.ofEpochMilli(time.upperEndpoint()) : null,
        reason);
  }

  static String subject(String source, @Nullable String host) {
    return host == null ? source : source + " on " + host;
  }

  /** What a note calls all the gaps of its kind, if a busy cluster has such gaps every day. */
  public Optional<String> everydayKind() {
    return kind == Kind.NO_GOODBYE
        ? Optional.of(NO_GOODBYE)
        : Optional.ofNullable(source).filter(PARTIAL_RUNS::equals);
  }

  /** What is left of it within the window, once the notes have answered for what they can. */
  List<CaptureGap> despite(List<CaptureNote> notes, Window window) {
    RangeSet<Long> left = TreeRangeSet.create();
    left.add(
        until == null
            ? Range.atLeast(from.toEpochMilli())
            : Range.closed(from.toEpochMilli(), until.toEpochMilli()));
    left.remove(Range.lessThan(window.start()));
    notes.forEach(note -> note.excuses(this).ifPresent(left::remove));
    return left.asRanges().stream()
        // Days that follow one another leave nothing between them, though the ranges do not touch.
        .map(time -> time.canonical(DiscreteDomain.longs()))
        .filter(time -> !time.isEmpty() && time.lowerEndpoint() <= window.end())
        .map(time -> of(kind, source, host, closed(time), reason))
        .toList();
  }

  private static Range<Long> closed(Range<Long> time) {
    return time.hasUpperBound()
        ? Range.closed(time.lowerEndpoint(), time.upperEndpoint() - 1)
        : time;
  }

  /** Who, when and why, as a sentence. */
  @JsonProperty
  public String inWords() {
    String start = Window.at(from.toEpochMilli());
    String end = until == null ? "now" : Window.at(until.toEpochMilli());
    return source == null
        ? reason
        : "%s, %s: %s"
            .formatted(
                subject(source, host), start.equals(end) ? start : start + " to " + end, reason);
  }
}
