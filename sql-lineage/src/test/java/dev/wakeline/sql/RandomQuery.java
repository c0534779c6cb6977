package dev.wakeline.sql;

import static dev.wakeline.sql.Mutations.pick;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Builds a nested query that all three dialects take, and its lineage along with it. Names come
 * from a tiny pool, so aliases, columns and CTEs keep hiding one another.
 */
final class RandomQuery {
  /** A query or an expression, with the sources of each of its values. */
  record Piece(String sql, List<String> names, List<Set<String>> sources) {}

  private static final List<String> NAMES = List.of("a", "b", "c", "name", "amount");
  private static final List<String> ALIASES = List.of("x", "y", "z");
  private static final List<String> TABLES =
      List.of("dim.cities", "dim.shops", "ods.refunds", "dwd.pair");

  final Set<String> tables = new HashSet<>();
  final Set<String> conditions = new HashSet<>();
  private final Random random;
  private final Warehouse warehouse;
  private int ctes;

  RandomQuery(Random random, Warehouse warehouse) {
    this.random = random;
    this.warehouse = warehouse;
  }

  Piece query(int depth, int width) {
    Piece left = select(depth, width, true);
    if (depth == 0 || random.nextInt(4) > 0) {
      return left;
    }
    Piece right = select(depth - 1, left.names.size(), false);
    String operator = pick(List.of("UNION ALL", "UNION", "INTERSECT", "EXCEPT"), random);
    List<Set<String>> sources = new ArrayList<>();
    for (int i = 0; i < left.names.size(); i++) {
      if (operator.equals("EXCEPT")) {
        sources.add(left.sources.get(i));
        conditions.addAll(right.sources.get(i));
      } else {
        sources.add(union(left.sources.get(i), right.sources.get(i)));
      }
    }
    return new Piece(left.sql + " " + operator + " " + right.sql, left.names, sources);
  }

  /** With no width given, it may be a star. */
  private Piece select(int depth, int width, boolean mayHaveCtes) {
    List<String> aliases = shuffled(ALIASES).subList(0, 1 + random.nextInt(2));
    Map<String, Piece> from = new LinkedHashMap<>();
    List<String> with = new ArrayList<>();
    for (String alias : aliases) {
      Piece relation = depth == 0 || random.nextInt(3) == 0 ? table() : query(depth - 1, 0);
      String sql = relation.sql.contains(" ") ? "(" + relation.sql + ")" : relation.sql;
      if (mayHaveCtes && sql.startsWith("(") && random.nextBoolean()) {
        with.add("w" + ++ctes + " AS " + sql);
        sql = "w" + ctes;
      }
      from.put(alias, new Piece(sql + " " + alias, relation.names, relation.sources));
    }
    String joined =
        from.values().stream()
            .map(Piece::sql)
            .collect(joining(pick(List.of(" JOIN ", " LEFT JOIN ", " RIGHT JOIN "), random)));
    String rest =
        " FROM "
            + joined
            + (from.size() > 1 ? " ON " + condition(from) : "")
            + (random.nextBoolean() ? " WHERE " + condition(from) : "");
    String start = (with.isEmpty() ? "" : "WITH " + String.join(", ", with) + " ") + "SELECT ";
    if (width == 0 && random.nextInt(4) == 0) {
      Piece starred = from.get(aliases.get(0));
      return new Piece(start + aliases.get(0) + ".*" + rest, starred.names, starred.sources);
    }
    List<String> names = shuffled(NAMES).subList(0, width == 0 ? 1 + random.nextInt(3) : width);
    List<Piece> values = names.stream().map(name -> expression(from, 2)).toList();
    String items =
        IntStream.range(0, names.size())
            .mapToObj(i -> values.get(i).sql + " AS " + names.get(i))
            .collect(joining(", "));
    return new Piece(
        start + items + rest, names, values.stream().map(value -> value.sources.get(0)).toList());
  }

  private Piece table() {
    String table = pick(TABLES, random);
    tables.add(table);
    String[] parts = table.split("\\.");
    TableSchema.Known schema =
        (TableSchema.Known) warehouse.schema(TableName.of(parts[0], parts[1])).orElseThrow();
    List<String> names = schema.columns().stream().map(TableSchema.Field::name).toList();
    return new Piece(table, names, names.stream().map(name -> Set.of(table + "." + name)).toList());
  }

  private String condition(Map<String, Piece> from) {
    Piece value = expression(from, 1);
    conditions.addAll(value.sources.get(0));
    return value.sql + " > 0";
  }

  private Piece expression(Map<String, Piece> from, int depth) {
    int kind = random.nextInt(depth == 0 ? 5 : 10);
    if (kind == 0) {
      return value("7", Set.of());
    }
    if (kind < 5) {
      String alias = pick(List.copyOf(from.keySet()), random);
      int index = random.nextInt(from.get(alias).names.size());
      String name = from.get(alias).names.get(index);
      boolean unique =
          from.values().stream().filter(other -> other.names.contains(name)).count() == 1;
      return value(
          unique && random.nextBoolean() ? name : alias + "." + name,
          from.get(alias).sources.get(index));
    }
    Piece left = expression(from, depth - 1);
    if (kind == 5) {
      // The inner table is given a fourth alias, and the outer columns are reached by theirs.
      Piece inner = table();
      String alias = pick(List.copyOf(from.keySet()), random);
      conditions.addAll(union(inner.sources.get(0), from.get(alias).sources.get(0)));
      String filter =
          "s." + inner.names.get(0) + " = " + alias + "." + from.get(alias).names.get(0);
      return value(
          left.sql
              + " + (SELECT max("
              + inner.names.get(1)
              + ") FROM "
              + inner.sql
              + " s WHERE "
              + filter
              + ")",
          union(left.sources.get(0), inner.sources.get(1)));
    }
    Piece right = expression(from, depth - 1);
    String form =
        pick(
            List.of(
                "(%s - %s)",
                "coalesce(%s, %s)",
                "CASE WHEN %s IS NULL THEN %s END",
                "sum(%s) OVER (PARTITION BY 1 + %s)"),
            random);
    return value(
        form.formatted(left.sql, right.sql), union(left.sources.get(0), right.sources.get(0)));
  }

  private static Piece value(String sql, Set<String> sources) {
    return new Piece(sql, List.of(), List.of(sources));
  }

  private List<String> shuffled(List<String> choices) {
    List<String> copy = new ArrayList<>(choices);
    Collections.shuffle(copy, random);
    return copy;
  }

  private static Set<String> union(Set<String> some, Set<String> others) {
    return Stream.concat(some.stream(), others.stream()).collect(Collectors.toSet());
  }
}
