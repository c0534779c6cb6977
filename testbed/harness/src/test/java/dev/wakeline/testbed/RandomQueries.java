package dev.wakeline.testbed;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.SortedSet;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Builds a query from the inside out, so that its columns' direct sources are known. */
final class RandomQueries {
  static final List<String> TABLES = List.of("t0", "t1", "t2");

  private static final List<String> COLUMNS = List.of("a", "b", "c");
  private static final int DEPTH = 4;

  /** Has the integer columns a, b and c. */
  record Query(String sql, List<SortedSet<String>> sources) {}

  private record Value(String sql, SortedSet<String> sources) {}

  private final SplittableRandom random;
  private int names;

  RandomQueries(long seed) {
    random = new SplittableRandom(seed);
  }

  Query query() {
    return query(DEPTH);
  }

  private Query query(int depth) {
    if (depth == 0) {
      String table = pick(TABLES);
      return new Query(
          "SELECT * FROM " + table,
          COLUMNS.stream()
              .map(column -> united(List.of("default." + table + "." + column), List.of()))
              .toList());
    }
    Query inner = query(depth - 1);
    String from = "FROM (" + inner.sql() + ") x";
    List<Value> x = values("x", inner);
    return switch (random.nextInt(8)) {
      case 0 -> select(three(x), from + " WHERE " + pick(x).sql() + " > 0");
      case 1 -> setOperation(inner, query(random.nextInt(depth)));
      case 2 -> {
        Query other = query(random.nextInt(depth));
        String join = pick(List.of("JOIN", "LEFT JOIN", "FULL JOIN"));
        yield select(
            three(both(x, other)), from + " " + join + " (" + other.sql() + ") y ON x.a = y.b");
      }
      case 3 -> {
        String name = "w" + names++;
        Query twice =
            select(three(both(x, inner)), "FROM %1$s x JOIN %1$s y ON x.c = y.a".formatted(name));
        yield new Query(
            "WITH " + name + " AS (" + inner.sql() + ") " + twice.sql(), twice.sources());
      }
      case 4 -> {
        Value key = pick(x);
        yield select(
            List.of(call("max(%s)", pick(x)), key, call("min(%s + %s)", pick(x), pick(x))),
            from + " GROUP BY " + pick(List.of("%s", "ROLLUP (%s)")).formatted(key.sql()));
      }
      case 5 ->
          select(
              List.of(
                  pick(x),
                  call("max(%s) OVER (PARTITION BY %s ORDER BY %s)", pick(x), pick(x), pick(x)),
                  pick(x)),
              from);
      case 6 -> {
        List<Value> cells = List.of(pick(x), pick(x), pick(x), pick(x));
        Value first = new Value("p", united(cells.get(0).sources(), cells.get(2).sources()));
        Value second = new Value("q", united(cells.get(1).sources(), cells.get(3).sources()));
        String stack = call("stack(2, %s, %s, %s, %s)", cells.toArray(Value[]::new)).sql();
        yield select(
            List.of(second, pick(x), first), from + " LATERAL VIEW " + stack + " s AS p, q");
      }
      default -> {
        Query other = query(0);
        Value most =
            call(
                "(SELECT max(%s) FROM (" + other.sql() + ") y WHERE y.a = x.b)",
                pick(values("y", other)));
        yield select(List.of(pick(x), pick(x), most), from);
      }
    };
  }

  private Query setOperation(Query left, Query right) {
    String operator = pick(List.of("UNION ALL", "UNION", "INTERSECT", "EXCEPT"));
    return new Query(
        "SELECT * FROM (%s) %s SELECT * FROM (%s)".formatted(left.sql(), operator, right.sql()),
        operator.equals("EXCEPT")
            ? left.sources()
            : IntStream.range(0, COLUMNS.size())
                .mapToObj(i -> united(left.sources().get(i), right.sources().get(i)))
                .toList());
  }

  private List<Value> three(List<Value> values) {
    return COLUMNS.stream()
        .map(
            column ->
                switch (random.nextInt(6)) {
                  case 0 -> call("%s - %s", pick(values), pick(values));
                  case 1 -> call("CASE WHEN %s > 1 THEN %s END", pick(values), pick(values));
                  case 2 -> call("nvl(%s, 0)", pick(values));
                  case 3 -> call("7");
                  default -> pick(values);
                })
        .toList();
  }

  private static Query select(List<Value> values, String rest) {
    StringJoiner list = new StringJoiner(", ", "SELECT ", " " + rest);
    for (int i = 0; i < values.size(); i++) {
      list.add(values.get(i).sql() + " AS " + COLUMNS.get(i));
    }
    return new Query(list.toString(), values.stream().map(Value::sources).toList());
  }

  private static List<Value> values(String alias, Query query) {
    return IntStream.range(0, COLUMNS.size())
        .mapToObj(i -> new Value(alias + "." + COLUMNS.get(i), query.sources().get(i)))
        .toList();
  }

  private static List<Value> both(List<Value> left, Query right) {
    List<Value> both = new ArrayList<>(left);
    both.addAll(values("y", right));
    return both;
  }

  private static Value call(String format, Value... arguments) {
    SortedSet<String> sources = new TreeSet<>();
    List<String> texts = new ArrayList<>();
    for (Value argument : arguments) {
      sources.addAll(argument.sources());
      texts.add(argument.sql());
    }
    return new Value(format.formatted(texts.toArray()), sources);
  }

  private static SortedSet<String> united(Collection<String> one, Collection<String> other) {
    SortedSet<String> both = new TreeSet<>(one);
    both.addAll(other);
    return both;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
