package dev.wakeline.collector.metrics;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import com.google.common.base.CaseFormat;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** One edit in a metric's history. */
public record Revision(
    int version, Action action, String editedBy, Instant editedAt, List<Change> changes) {
  /** What the edit did. */
  public enum Action {
    ADDED,
    EDITED,
    REMOVED,
    RESTORED;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  /** A part of a metric. */
  public enum Field {
    NAME,
    OTHER_NAMES,
    SUBJECT,
    OWNER,
    DEFINITION,
    SQL,
    COLUMNS;

    @JsonValue
    String inJson() {
      return CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, name());
    }
  }

  /** A field before and after. A list has one value on each line. */
  public record Change(Field field, String from, String to) {}

  public static Revision between(Optional<Metric> before, Metric after) {
    List<Change> changes =
        Stream.of(
                change(Field.NAME, Metric::name, before, after),
                change(
                    Field.OTHER_NAMES,
                    one -> String.join("\n", one.text().otherNames()),
                    before,
                    after),
                change(Field.SUBJECT, one -> one.text().subject(), before, after),
                change(Field.OWNER, one -> one.text().owner(), before, after),
                change(Field.DEFINITION, one -> one.text().definition(), before, after),
                change(Field.SQL, one -> one.shownText().sql(), before, after),
                change(Field.COLUMNS, Revision::columnsOf, before, after))
            .filter(change -> !change.from().equals(change.to()))
            .toList();
    return new Revision(
        after.version(), actionOf(before, after), after.editedBy(), after.editedAt(), changes);
  }

  private static Change change(
      Field field, Function<Metric, String> value, Optional<Metric> before, Metric after) {
    return new Change(field, before.map(value).orElse(""), value.apply(after));
  }

  private static String columnsOf(Metric metric) {
    return metric.columns().stream().map(pin -> pin.name().toString()).collect(joining("\n"));
  }

  private static Action actionOf(Optional<Metric> before, Metric after) {
    if (after.removed()) {
      return Action.REMOVED;
    }
    return before.map(old -> old.removed() ? Action.RESTORED : Action.EDITED).orElse(Action.ADDED);
  }
}
