package dev.wakeline.inventory.sql;

import dev.wakeline.events.inventory.ColumnProfile;
import dev.wakeline.events.inventory.Profile;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Profiles columns in two scans: one that counts, and one that draws rows at random. */
final class Profiler {
  static final int MAX_COLUMNS = 100;

  /** Hive takes at most 63 distinct counts in a query. */
  private static final int COLUMNS_IN_ONE_SCAN = 50;

  private static final int ROWS_DRAWN = 5_000;

  private Profiler() {}

  static void fill(Profile profile, Part part, Server server)
      throws Unanswered, InterruptedException {
    List<Field> fields = part.fields().subList(0, Math.min(MAX_COLUMNS, part.fields().size()));
    List<ColumnProfile> columns = new ArrayList<>();
    for (int start = 0; start < fields.size(); start += COLUMNS_IN_ONE_SCAN) {
      List<Field> group =
          fields.subList(start, Math.min(fields.size(), start + COLUMNS_IN_ONE_SCAN));
      Iterator<@Nullable String> figures = server.row(counting(group, part)).iterator();
      long rows = Server.count(figures.next());
      List<Field> readable = group.stream().filter(Field::mayBeShown).toList();
      List<List<@Nullable String>> drawn = draw(readable, rows, part, server);
      for (Field field : group) {
        ColumnProfile column = counted(field, figures);
        int index = readable.indexOf(field);
        if (index >= 0) {
          Draw.describe(
              column,
              field.type(),
              drawn.stream().flatMap(row -> Stream.ofNullable(row.get(index))).toList());
        }
        columns.add(column);
      }
      profile.setRows(rows);
    }
    profile.setColumns(columns);
    profile.setDistinctEstimated(part.dialect().estimatesDistinct());
  }

  static String counting(List<Field> fields, Part part) {
    List<String> figures = new ArrayList<>(List.of(part.dialect().rowCount()));
    for (Field field : fields) {
      figures.add("sum(CASE WHEN " + field.sql() + " IS NULL THEN 1 ELSE 0 END)");
      if (field.type() != ValueType.OTHER) {
        figures.add(part.dialect().distinctCount(field.comparable()));
      }
      if (isOrdered(field)) {
        figures.add("min(" + field.sql() + ")");
        figures.add("max(" + field.sql() + ")");
      }
    }
    return part.select(figures);
  }

  private static ColumnProfile counted(Field field, Iterator<@Nullable String> figures) {
    return new ColumnProfile(
        field.name(),
        field.type().isNumber(),
        Server.count(figures.next()),
        field.type() == ValueType.OTHER ? null : Server.count(figures.next()),
        isOrdered(field) ? figures.next() : null,
        isOrdered(field) ? figures.next() : null,
        0,
        List.of(),
        List.of());
  }

  private static boolean isOrdered(Field field) {
    return field.mayBeShown() && (field.type().isNumber() || field.type().isTime());
  }

  /** None from a large table on a server with no known way to chance: first rows would mislead. */
  private static List<List<@Nullable String>> draw(
      List<Field> fields, long rows, Part part, Server server)
      throws Unanswered, InterruptedException {
    boolean tooMany = rows > ROWS_DRAWN && part.dialect().random().isEmpty();
    return fields.isEmpty() || rows == 0 || tooMany
        ? List.of()
        : server.rows(drawing(fields, rows, part), 2 * ROWS_DRAWN);
  }

  /** Its limit is reached only if the table has doubled since it was counted. */
  static String drawing(List<Field> fields, long rows, Part part) {
    List<String> values = fields.stream().map(Field::shown).toList();
    BigDecimal share =
        BigDecimal.valueOf(ROWS_DRAWN).divide(BigDecimal.valueOf(rows), MathContext.DECIMAL32);
    return (rows <= ROWS_DRAWN
            ? part.select(values)
            : part.select(
                values, part.dialect().random().orElseThrow() + " < " + share.toPlainString()))
        + part.dialect().limit(2 * ROWS_DRAWN);
  }
}
