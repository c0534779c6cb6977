package dev.wakeline.inventory.sql;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import dev.wakeline.detection.ColumnCounts;
import dev.wakeline.detection.CustomPattern;
import dev.wakeline.detection.Detector;
import dev.wakeline.events.inventory.ClassMatches;
import dev.wakeline.events.inventory.ClassPattern;
import dev.wakeline.events.inventory.ScreenedColumn;
import dev.wakeline.events.inventory.ScreeningOrder;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads some rows and counts their sensitive values. No value goes further than this class. */
final class Screener {
  private static final int ROWS = 1_000;
  private static final int VALUE_LENGTH = 1_000;

  /** With the two above, this bounds what is in memory at once. */
  private static final int COLUMNS_IN_ONE_QUERY = 50;

  private static final Set<ValueType> READ = Set.of(ValueType.TEXT, ValueType.NUMBER);
  private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');

  private final List<ClassPattern> patterns;
  private final Detector detector;

  Screener(ScreeningOrder order) throws Unanswered {
    this.patterns = order.getPatterns();
    try {
      this.detector =
          Detector.of(
              patterns.stream()
                  .map(own -> new CustomPattern(own.getName(), own.getRegex()))
                  .toList());
    } catch (IllegalArgumentException ofANewerCollector) {
      throw new Unanswered("the source cannot use a pattern of a class; upgrade it");
    }
  }

  /** The rows with the highest {@code key} are read, or without one, those that come first. */
  void screen(Part part, List<String> key, Server server, Consumer<ScreenedColumn> answer)
      throws Unanswered, InterruptedException {
    List<Field> fields =
        part.fields().stream().filter(field -> READ.contains(field.type())).toList();
    for (List<Field> group : Lists.partition(fields, COLUMNS_IN_ONE_QUERY)) {
      List<List<String>> values =
          server.query(query(group, part, key), ROWS, rows -> columnsOf(rows, group));
      for (int index = 0; index < group.size(); index++) {
        List<String> column = values.get(index);
        answer.accept(reported(group.get(index), server.inTime(() -> detector.count(column))));
      }
    }
  }

  static String query(List<Field> fields, Part part, List<String> key) {
    Dialect dialect = part.dialect();
    List<String> values =
        fields.stream()
            .map(
                field ->
                    field.type() == ValueType.TEXT
                        ? dialect.start(field.sql(), VALUE_LENGTH + 1)
                        : field.sql())
            .toList();
    return part.select(values)
        + (key.isEmpty()
            ? ""
            : key.stream().collect(Collectors.joining(" DESC, ", " ORDER BY ", " DESC")))
        + dialect.limit(ROWS);
  }

  private static List<List<String>> columnsOf(ResultSet rows, List<Field> fields)
      throws SQLException {
    List<List<String>> columns =
        Stream.<List<String>>generate(ArrayList::new).limit(fields.size()).toList();
    for (int row = 0; row < ROWS && rows.next(); row++) {
      for (int index = 0; index < fields.size(); index++) {
        String value = rows.getString(index + 1);
        columns.get(index).add(value == null ? "" : asJudged(value, fields.get(index).type()));
      }
    }
    return columns;
  }

  private static String asJudged(String value, ValueType type) {
    if (value.length() > VALUE_LENGTH) {
      // The first digits of a longer number are no number of their own.
      return DIGIT.trimTrailingFrom(value.substring(0, VALUE_LENGTH));
    }
    // A phone number in a DOUBLE comes as 1.3812345678E10, and in a DECIMAL with zeros after it.
    return type == ValueType.NUMBER
        ? Field.decimal(value)
            .map(BigDecimal::stripTrailingZeros)
            .map(BigDecimal::toPlainString)
            .orElse(value)
        : value;
  }

  private ScreenedColumn reported(Field field, ColumnCounts counts) {
    return new ScreenedColumn(
        field.name(),
        counts.sampled(),
        counts.filled(),
        counts.distinct(),
        counts.matches().stream()
            .map(
                matches ->
                    new ClassMatches(
                        matches.dataClass(),
                        regexOf(matches.dataClass()),
                        matches.rows(),
                        matches.embedded(),
                        matches.distinct(),
                        matches.doubtful()))
            .toList());
  }

  private String regexOf(String dataClass) {
    return patterns.stream()
        .filter(pattern -> pattern.getName().equals(dataClass))
        .map(ClassPattern::getRegex)
        .findFirst()
        .orElse("");
  }
}
