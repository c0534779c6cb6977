package dev.wakeline.sql;

import static java.util.stream.Collectors.joining;

import dev.wakeline.sql.Result.Destination;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Writes a resolution as the tables of cases do. The database ods is left out of columns. */
final class Description {
  private Description() {}

  static List<String> of(Resolution resolution) {
    if (resolution instanceof Resolution.Refused refused) {
      return List.of(
          refused.cause()
              + " "
              + refused.line()
              + ":"
              + refused.column()
              + " "
              + refused.message());
    }
    List<String> lines = new ArrayList<>();
    for (Result result : ((Resolution.Resolved) resolution).results()) {
      lines.add(of(result.destination()) + " reads " + result.tables());
      result
          .columns()
          .forEach(
              column ->
                  lines.add(
                      "  "
                          + column.name()
                          + " "
                          + of(column.sources())
                          + text(column.expression())));
      result
          .clauses()
          .forEach(
              clause ->
                  lines.add(
                      "  "
                          + clause.kind()
                          + " "
                          + of(clause.sources())
                          + text(clause.expression())));
    }
    return lines.isEmpty() ? List.of("no results") : lines;
  }

  private static String of(Destination destination) {
    if (destination instanceof Destination.Table table) {
      return table.name().toString();
    }
    return destination instanceof Destination.Directory directory ? directory.path() : "answer";
  }

  static String of(Set<SourceColumn> sources) {
    return sources == null
        ? "unknown"
        : sources.stream()
            .map(
                source ->
                    source.table().toString().replaceFirst("^ods\\.", "") + "." + source.column())
            .collect(joining(" ", "{", "}"));
  }

  private static String text(String expression) {
    return expression == null ? "" : " = " + expression;
  }
}
