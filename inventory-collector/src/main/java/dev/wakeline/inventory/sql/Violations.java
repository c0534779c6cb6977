package dev.wakeline.inventory.sql;

import static java.util.stream.Collectors.joining;

import dev.wakeline.events.inventory.RowCondition;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The SQL that counts the rows which break a condition. */
final class Violations {
  private Violations() {}

  /** An aggregate, for a condition that each row meets or breaks by itself. */
  static String sum(RowCondition condition, Part part) throws Unanswered {
    if (condition.getColumns().size() != 1) {
      throw new Unanswered("the condition needs one column");
    }
    Field field = part.field(condition.getColumns().get(0));
    String unless = "sum(CASE WHEN %s IS NULL THEN 0 WHEN %s THEN 0 ELSE 1 END)";
    return switch (condition.getKind()) {
      case NOT_NULL -> "sum(CASE WHEN " + field.sql() + " IS NULL THEN 1 ELSE 0 END)";
      case RANGE -> unless.formatted(field.sql(), inRange(field, condition));
      case ALLOWED -> unless.formatted(field.sql(), among(field, condition.getAllowed()));
      case UNIQUE, UNKNOWN -> throw new Unanswered("this source is too old for that kind of rule");
    };
  }

  /** A query of the rows, and of those beyond the first of each key that has no null in it. */
  static String repeats(RowCondition condition, Part part) throws Unanswered {
    List<String> key = new ArrayList<>();
    for (String column : condition.getColumns()) {
      key.add(part.field(column).sql());
    }
    String anyNull = key.stream().map(column -> column + " IS NULL").collect(joining(" OR "));
    return "SELECT sum(alike), sum(repeated) FROM ("
        + part.select(
            List.of(
                "count(*) AS alike",
                "CASE WHEN " + anyNull + " THEN 0 ELSE count(*) - 1 END AS repeated"))
        + " GROUP BY "
        + String.join(", ", key)
        + ") by_key";
  }

  private static String among(Field field, List<String> allowed) throws Unanswered {
    List<String> literals = new ArrayList<>();
    for (String value : allowed) {
      field.literal(value).ifPresent(literals::add);
    }
    return literals.isEmpty()
        ? "1 = 0"
        : field.comparable() + " IN (" + String.join(", ", literals) + ")";
  }

  private static String inRange(Field field, RowCondition range) throws Unanswered {
    List<String> bounds = new ArrayList<>(List.of(field.sql() + " IS NOT NULL"));
    if (range.getMin().isPresent()) {
      bounds.add(bound(field, ">=", range.getMin().get()));
    }
    if (range.getMax().isPresent()) {
      bounds.add(bound(field, "<=", range.getMax().get()));
    }
    return String.join(" AND ", bounds);
  }

  private static String bound(Field field, String operator, String end) throws Unanswered {
    boolean text = field.type() == ValueType.TEXT;
    Optional<String> number = Field.number(end);
    if (number.isPresent() && (text || field.type().isNumber())) {
      return text
          ? String.join(" ", field.dialect().parsed(field.sql(), "DOUBLE"), operator, number.get())
          : String.join(" ", field.sql(), operator, field.literal(end).orElseThrow());
    }
    Optional<LocalDateTime> time = Field.time(end);
    if (time.isEmpty() || !(text || field.type().isTime())) {
      throw new Unanswered("the ends of the range are not of the type of " + field.name());
    }
    String value = text ? field.dialect().parsed(field.sql(), "TIMESTAMP") : field.sql();
    if (field.type() == ValueType.DATE && !end.contains(":")) {
      return String.join(" ", value, operator, field.literal(end).orElseThrow());
    }
    // A range that ends with a date holds all of that day.
    return operator.equals("<=") && !end.contains(":")
        ? value + " < " + Field.timestamp(time.get().plusDays(1))
        : String.join(" ", value, operator, Field.timestamp(time.get()));
  }
}
