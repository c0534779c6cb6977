package dev.wakeline.collector.metrics;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.TypedTables;
import dev.wakeline.collector.identity.Urn;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A column as people write it: a table as {@link TypedTables} reads it, and .column. */
public record ColumnName(Urn urn, String column) {
  /** As in SQL, backquotes go around a column whose own name has a dot. */
  private static final Pattern PARTS = Pattern.compile("(.+)\\.(?:`([^`]++)`|([^.`]++))");

  public ColumnName {
    column = column.toLowerCase(Locale.ROOT);
  }

  static ColumnName parse(String typed, TypedTables tables) {
    Matcher parts = PARTS.matcher(CharMatcher.whitespace().trimFrom(typed));
    if (!parts.matches()) {
      throw noColumn(typed);
    }
    String table = parts.group(1);
    return new ColumnName(
        tables
            .find(table)
            .map(Dataset::urn)
            .or(() -> TypedTables.inFull(table))
            .orElseThrow(() -> noColumn(typed)),
        parts.group(2) == null ? parts.group(3) : parts.group(2));
  }

  private static Problem noColumn(String typed) {
    return Problem.badRequest(
        "columns: '%s' is not of the form database.table.column."
            .formatted(Ascii.truncate(typed, 200, "…")));
  }

  /** In the shortest form that {@link #parse} reads back. */
  @Override
  public String toString() {
    return TypedTables.spelling(urn) + "." + (column.contains(".") ? "`" + column + "`" : column);
  }
}
