package dev.wakeline.collector.columns;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Splitter;
import com.google.common.collect.Comparators;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Tells from a column's expression what becomes of each of its sources. */
public final class Passages {
  /** How an expression goes on to explain a temporary table's column. */
  private static final Splitter EXPLANATIONS = Splitter.onPattern("\n-- (?=\\S++ is )");

  private Passages() {}

  /** By the sources' names. Where the expression does not tell, it is unknown. */
  public static Map<String, Passage> of(Derivation.Column<?> column) {
    Set<String> sources =
        Stream.ofNullable(column.sources())
            .flatMap(List::stream)
            .map(ColumnOf::column)
            .collect(toSet());
    String expression = column.expression();
    if (expression != null && sources.equals(Set.of(expression))) {
      return Map.of(expression, Passage.COPIED);
    }
    Map<String, Passage> names =
        Optional.ofNullable(expression).flatMap(text -> namesIn(text, sources)).orElse(Map.of());
    Passage unexplained = mostOfOthers(names, sources);
    Map<String, Passage> passages = new HashMap<>();
    for (String source : sources) {
      Passage own =
          Stream.of(source, source + ".")
              .flatMap(name -> Stream.ofNullable(names.get(name)))
              .reduce(Comparators::min)
              .orElse(Passage.UNKNOWN);
      passages.put(source, Comparators.min(own, unexplained.then(Passage.UNKNOWN)));
    }
    return passages;
  }

  /** An expression that is too long to spell out keeps a subquery's name, behind which is any. */
  private static Passage mostOfOthers(Map<String, Passage> names, Set<String> sources) {
    return names.entrySet().stream()
        .filter(name -> !name.getKey().endsWith(".") && !sources.contains(name.getKey()))
        .map(Map.Entry::getValue)
        .reduce(Passage.TESTED, Comparators::min);
  }

  private static Optional<Map<String, Passage>> namesIn(String expression, Set<String> sources) {
    List<String> parts = EXPLANATIONS.splitToList(expression);
    Optional<Map<String, Passage>> names = Mentions.in(parts.get(0));
    for (String explanation : parts.subList(1, parts.size())) {
      List<String> sides = Splitter.on(" is ").limit(2).splitToList(explanation);
      names =
          names.flatMap(
              outer ->
                  Mentions.in(sides.get(1))
                      .map(
                          inner -> explained(outer, Mentions.plain(sides.get(0)), inner, sources)));
    }
    return names;
  }

  private static Map<String, Passage> explained(
      Map<String, Passage> outer, String name, Map<String, Passage> inner, Set<String> sources) {
    Map<String, Passage> names = new HashMap<>(outer);
    Passage around = outer.getOrDefault(name, Passage.UNKNOWN);
    if (sources.size() == 1 || !sources.contains(name)) {
      names.remove(name);
    } else if (inner.containsKey(name)) {
      // With several sources, the name may or may not also stand for a real table's column.
      names.put(name, around.then(Passage.UNKNOWN));
    }
    Mentions.add(names, inner, around);
    return names;
  }
}
