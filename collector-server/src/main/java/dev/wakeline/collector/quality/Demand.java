package dev.wakeline.collector.quality;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import dev.wakeline.collector.columns.ColumnOf;
import dev.wakeline.collector.disclosure.Passage;
import dev.wakeline.collector.disclosure.StoredText;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.store.Keys;
import dev.wakeline.events.inventory.ConditionKind;
import dev.wakeline.events.inventory.RowCondition;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What a rule asks of a table. What does not apply to its kind is null or empty.
 *
 * @param min part of the range, like {@code max}
 * @param within the longest time between updates, such as 26h
 * @param check the one that is switched off
 */
public record Demand(
    Kind kind,
    List<String> columns,
    @Nullable String min,
    @Nullable String max,
    List<String> values,
    @Nullable String within,
    @Nullable BuiltIn check) {
  /** The kinds of rule. */
  public enum Kind {
    NOT_NULL,
    UNIQUE,
    RANGE,
    ALLOWED,
    FRESH,
    OFF;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  private static final int VALUES_NAMED = 5;

  /** Whether it takes a query of the rows. */
  boolean concernsRows() {
    return !columns.isEmpty();
  }

  /** A limit and a switch take the place of a built-in check. */
  Optional<BuiltIn> replaces() {
    return kind == Kind.FRESH ? Optional.of(BuiltIn.FRESHNESS) : Optional.ofNullable(check);
  }

  Duration limit() {
    return TypedDemand.lengthOf(requireNonNull(within));
  }

  Demand on(List<String> others) {
    return new Demand(kind, others, min, max, values, within, check);
  }

  /** As the present reader may see it, when it is made of this table. */
  Demand shownOn(DatasetId table) {
    if (columns.isEmpty()) {
      return this;
    }
    ColumnOf<DatasetId> column = new ColumnOf<>(table, columns.get(0));
    UnaryOperator<String> shown = value -> StoredText.of(new Passage.Value(value, column)).shown();
    return new Demand(
        kind,
        columns,
        min == null ? null : shown.apply(min),
        max == null ? null : shown.apply(max),
        values.stream().map(shown).distinct().toList(),
        within,
        check);
  }

  /** The count of the rows that break a rule would tell whether a guess is right. */
  void requireVisibleOn(DatasetId table) {
    if (!shownOn(table).equals(this)) {
      throw Problem.forbidden("Only admins may add a rule that holds sensitive values.");
    }
  }

  /** From all that it asks, so that an answer holds for the same rule if that is added again. */
  String conditionId() {
    return Keys.hex(Keys.of(Json.write(Arrays.asList(kind, columns, min, max, values))));
  }

  RowCondition asCondition() {
    return new RowCondition(
        conditionId(), ConditionKind.valueOf(kind.name()), columns, min, max, values);
  }

  public String title() {
    String named = String.join(", ", columns);
    return switch (kind) {
      case NOT_NULL -> named + " is not null";
      case UNIQUE -> named + (columns.size() > 1 ? " are unique together" : " is unique");
      case RANGE ->
          named
              + (min == null
                  ? " is at most " + max
                  : max == null ? " is at least " + min : " is from " + min + " to " + max);
      case ALLOWED ->
          named
              + " is one of "
              + values.stream().limit(VALUES_NAMED).collect(joining(", "))
              + (values.size() > VALUES_NAMED
                  ? " and " + (values.size() - VALUES_NAMED) + " more"
                  : "");
      case FRESH -> "Fresh within " + within;
      case OFF -> requireNonNull(check).title();
    };
  }
}
