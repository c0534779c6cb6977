package dev.wakeline.collector.unused;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import com.google.common.collect.Range;
import dev.wakeline.collector.http.Edit;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.OneLine;
import dev.wakeline.collector.http.Parameters;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The admin's word on a source of reads.
 *
 * @param source a type such as hive-hook, or any name for a reader that has no hook
 * @param host null for all
 * @param from null for no start, and {@code until} for no end
 */
public record CaptureNote(
    long id,
    Kind kind,
    String cluster,
    String source,
    @Nullable String host,
    @Nullable Instant from,
    @Nullable Instant until,
    String note) {
  public static final List<String> FIELDS =
      List.of("kind", "cluster", "source", "host", "from", "until", "note");
  private static final int MAX_LENGTH = 255;

  /** What the admin says. */
  public enum Kind {
    /** It can read tables, from its start if it has one, so its silence is a gap. */
    EXPECTED,
    /** It is gone for good. */
    RETIRED,
    /** Nothing is missing: its audit log was imported, or it was not running. */
    FILLED,
    /** Its reads may be missing, and tables are to be judged without them. */
    ACCEPTED;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  public static CaptureNote typed(Parameters fields) {
    Fields.check(fields.optional("kind").isPresent(), "The parameter kind is needed.");
    CaptureNote note =
        new CaptureNote(
            0,
            fields.choice("kind", Kind.EXPECTED),
            fields.optional("cluster", CaptureNote::name).orElse("default"),
            fields.required("source", CaptureNote::name),
            fields.optional("host", CaptureNote::line).orElse(null),
            fields.start("from").orElse(null),
            fields.instant("until").orElse(null),
            fields.optional("note", CaptureNote::line).orElse(""));
    Fields.check(
        note.until == null || note.kind == Kind.FILLED || note.kind == Kind.ACCEPTED,
        "until: only a filled or accepted gap has an end. Retire a source that is gone.");
    Fields.check(
        note.from != null || note.until != null || note.kind != Kind.FILLED,
        "Say which time is filled, with from, until or both.");
    Fields.check(
        note.from == null || note.until == null || !note.from.isAfter(note.until),
        "from is later than until.");
    return note;
  }

  private static String name(String text) {
    return line(text).toLowerCase(Locale.ROOT);
  }

  private static String line(String text) {
    checkArgument(OneLine.fits(text, MAX_LENGTH), OneLine.advice(MAX_LENGTH));
    return text;
  }

  CaptureNote numbered(long number) {
    return new CaptureNote(number, kind, cluster, source, host, from, until, note);
  }

  /** The time for which it answers for the gap. */
  Optional<Range<Long>> excuses(CaptureGap gap) {
    boolean named =
        source.equals(gap.source())
            || (source.equals(CaptureGap.NO_GOODBYE) && gap.kind() == CaptureGap.Kind.NO_GOODBYE);
    if (!named || (host != null && !host.equalsIgnoreCase(gap.host()))) {
      return Optional.empty();
    }
    boolean absent = gap.kind() == CaptureGap.Kind.ABSENT;
    return switch (kind) {
      case FILLED, ACCEPTED -> Optional.of(period());
      case RETIRED -> Optional.of(period()).filter(any -> absent && gap.until() == null);
      case EXPECTED ->
          Optional.ofNullable(from)
              .filter(any -> absent)
              .map(start -> Range.atMost(endOfSecond(start)));
    };
  }

  Range<Long> period() {
    Range<Long> start = from == null ? Range.all() : Range.atLeast(from.toEpochMilli());
    return until == null ? start : start.intersection(Range.atMost(endOfSecond(until)));
  }

  /** Times are shown, and so typed, in whole seconds. */
  private static long endOfSecond(Instant time) {
    return time.truncatedTo(ChronoUnit.SECONDS).toEpochMilli() + 999;
  }

  String subject() {
    return CaptureGap.subject(source, host);
  }

  public Edit added() {
    return edit("added the capture note ");
  }

  public Edit removed() {
    return edit("removed the capture note ");
  }

  private Edit edit(String done) {
    return new Edit("cluster " + cluster, done + id + " (" + kind.lowerCase() + " " + source + ")");
  }
}
