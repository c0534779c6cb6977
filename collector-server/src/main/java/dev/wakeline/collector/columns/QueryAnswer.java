package dev.wakeline.collector.columns;

import static java.util.stream.Collectors.joining;

import dev.wakeline.sql.Resolution;
import dev.wakeline.sql.Result;
import dev.wakeline.sql.SourceColumn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Matches the columns that a database answered with to the query's own. What the query lists goes
 * by position, since each database has its own name for an expression. What a star brings goes by
 * name.
 */
final class QueryAnswer {
  private static final String STAR = "*";
  private static final String NAMELESS = "#";

  private final Resolutions resolver;
  private final String query;
  private final String quote;

  QueryAnswer(Resolutions resolver, String query, String quote) {
    this.resolver = resolver;
    this.query = query;
    this.quote = quote;
  }

  /** The result has one column for each name, in their order. */
  Resolution withColumns(List<String> names) {
    if (!(resolver.resolve(query) instanceof Resolution.Resolved own)
        || own.results().size() != 1) {
      return byName(names);
    }
    List<Result.Column> listed = own.results().get(0).columns();
    List<String> listedNames = listed.stream().map(Result.Column::name).toList();
    int before = listedNames.indexOf(STAR);
    if (before < 0) {
      return listed.size() == names.size() ? own : byName(names);
    }
    int after = listed.size() - 1 - listedNames.lastIndexOf(STAR);
    if (names.size() <= before + after) {
      return byName(names);
    }
    List<String> starred = names.subList(before, names.size() - after);
    List<String> clear =
        starred.stream()
            .filter(name -> !name.startsWith(NAMELESS) && !listedNames.contains(name))
            .toList();
    Map<String, Result.Column> found = new HashMap<>();
    Set<SourceColumn> used = new LinkedHashSet<>(own.usedColumns());
    if (byName(clear) instanceof Resolution.Resolved stars) {
      for (int index = 0; index < clear.size(); index++) {
        found.put(clear.get(index), stars.results().get(0).columns().get(index));
      }
      used.addAll(stars.usedColumns());
    }
    List<Result.Column> columns = new ArrayList<>(listed.subList(0, before));
    starred.forEach(
        name -> columns.add(found.getOrDefault(name, new Result.Column(name, null, null))));
    columns.addAll(listed.subList(listed.size() - after, listed.size()));
    Result whole = own.results().get(0);
    return new Resolution.Resolved(
        List.of(
            new Result(
                whole.destination(),
                whole.tables(),
                columns,
                whole.clauses(),
                whole.clausesComplete(),
                whole.joins())),
        used,
        own.spellings());
  }

  private Resolution byName(List<String> names) {
    String columns =
        names.stream()
            .map(name -> quote + name.replace(quote, quote + quote) + quote)
            .collect(joining(", "));
    return resolver.resolve(
        "SELECT %s FROM (\n%s\n) answer".formatted(columns.isEmpty() ? "1" : columns, query));
  }
}
