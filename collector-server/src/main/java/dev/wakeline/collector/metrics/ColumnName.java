package dev.wakeline.collector.metrics;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Urn;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A column as people write it: database.table.column, or a URN and .column. */
public record ColumnName(Urn urn, String column) {
  /** As in SQL, backquotes go around a column whose own name has a dot. */
  private static final Pattern PARTS = Pattern.compile("(.+)\\.(?:`([^`]++)`|([^.`]++))");

  private static final String DEFAULT_CLUSTER = Urn.inFull("");

  public ColumnName {
    column = column.toLowerCase(Locale.ROOT);
  }

  public static ColumnName parse(String typed) {
    Matcher parts = PARTS.matcher(CharMatcher.whitespace().trimFrom(typed));
    if (!parts.matches()) {
      throw noColumn(typed);
    }
    try {
      return new ColumnName(
          Urn.parse(Urn.inFull(parts.group(1))),
          parts.group(2) == null ? parts.group(3) : parts.group(2));
    } catch (IllegalArgumentException noTable) {
      throw noColumn(typed);
    }
  }

  private static Problem noColumn(String typed) {
    return Problem.badRequest(
        "columns: '%s' is not of the form database.table.column."
            .formatted(Ascii.truncate(typed, 200, "…")));
  }

  /** In the shortest form that {@link #parse} reads back. */
  @Override
  public String toString() {
    String table = urn.toString().startsWith(DEFAULT_CLUSTER) ? urn.name() : urn.toString();
    return table + "." + (column.contains(".") ? "`" + column + "`" : column);
  }
}
