package dev.wakeline.sql.resolve;

import dev.wakeline.sql.Join;
import dev.wakeline.sql.Original;
import dev.wakeline.sql.resolve.Tie.Side;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Gathers the equalities between each two mentions of tables, wherever in a query they stand. */
final class Joins {
  /** A query with more of any has no joins reported, and is resolved all the same. */
  private static final int MAX_TIES = 2000;

  private static final int MAX_JOINS = 1000;
  private static final int MAX_KEYS = 10_000;

  private record Pair(Side left, Side right) {
    Pair turned() {
      return new Pair(/* left= */ right, /* right= */ left);
    }
  }

  /** The places are those of its first tie. */
  private record Gathered(Set<Member.Place> places, Set<Join.Key> keys, Set<Tie> ties) {
    Gathered(Tie first) {
      this(
          first.places(),
          new LinkedHashSet<>(),
          Collections.newSetFromMap(new IdentityHashMap<>()));
    }
  }

  private final Map<Pair, Gathered> pairs = new LinkedHashMap<>();

  private Joins() {}

  static List<Join> of(Stream<Tie> all) {
    List<Tie> ties = all.limit(MAX_TIES + 1L).toList();
    if (ties.size() > MAX_TIES
        || ties.stream().mapToInt(tie -> tie.left().size() * tie.right().size()).sum() > MAX_KEYS) {
      return List.of();
    }
    Joins joins = new Joins();
    for (Tie tie : ties) {
      tie.left().forEach(left -> tie.right().forEach(right -> joins.add(left, right, tie)));
    }
    if (joins.pairs.size() > MAX_JOINS) {
      return List.of();
    }
    return joins.pairs.entrySet().stream()
        .map(pair -> join(pair.getKey(), pair.getValue(), ties))
        .distinct()
        .toList();
  }

  private void add(Original left, Original right, Tie tie) {
    Pair pair = new Pair(Side.of(left), Side.of(right));
    if (pair.left.equals(pair.right)) {
      return;
    }
    if (pairs.containsKey(pair.turned())) {
      add(right, left, tie);
      return;
    }
    Gathered gathered = pairs.computeIfAbsent(pair, none -> new Gathered(tie));
    gathered.keys.add(new Join.Key(left.column().column(), right.column().column()));
    gathered.ties.add(tie);
  }

  private static Join join(Pair pair, Gathered gathered, List<Tie> all) {
    List<Side> sides = List.of(pair.left, pair.right);
    boolean partial =
        all.stream()
            .filter(tie -> !gathered.ties.contains(tie))
            .anyMatch(
                tie -> tie.places().containsAll(gathered.places) || tie.sides().containsAll(sides));
    return new Join(pair.left.table(), pair.right.table(), List.copyOf(gathered.keys), partial);
  }
}
