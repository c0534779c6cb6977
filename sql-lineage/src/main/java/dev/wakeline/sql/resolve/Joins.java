package dev.wakeline.sql.resolve;

import dev.wakeline.sql.Join;
import dev.wakeline.sql.Original;
import dev.wakeline.sql.TableName;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gathers the equalities between each two mentions of tables, wherever in a query they stand. */
final class Joins {
  /** A query with more of either has no joins reported, and is resolved all the same. */
  private static final int MAX_TIES = 2000;

  private static final int MAX_JOINS = 1000;

  private record Side(int mention, TableName table) {
    static Side of(Original original) {
      return new Side(original.mention(), original.column().table());
    }
  }

  private record Pair(Side left, Side right) {
    Pair turned() {
      return new Pair(/* left= */ right, /* right= */ left);
    }
  }

  private record Gathered(Set<Join.Key> keys, List<Tie> ties) {}

  private final Map<Pair, Gathered> pairs = new LinkedHashMap<>();

  private Joins() {}

  static List<Join> of(List<Tie> all) {
    List<Tie> ties = all.stream().filter(tie -> tie.places().size() > 1).toList();
    Joins joins = new Joins();
    for (Tie tie : ties) {
      tie.left().forEach(left -> tie.right().forEach(right -> joins.add(left, right, tie)));
      if (ties.size() > MAX_TIES || joins.pairs.size() > MAX_JOINS) {
        return List.of();
      }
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
    Gathered gathered =
        pairs.computeIfAbsent(pair, none -> new Gathered(new LinkedHashSet<>(), new ArrayList<>()));
    gathered.keys.add(new Join.Key(left.column().column(), right.column().column()));
    gathered.ties.add(tie);
  }

  private static Join join(Pair pair, Gathered gathered, List<Tie> all) {
    Set<Member.Place> places = gathered.ties.get(0).places();
    boolean partial =
        all.stream()
            .anyMatch(tie -> tie.places().containsAll(places) && !gathered.ties.contains(tie));
    return new Join(pair.left.table, pair.right.table, List.copyOf(gathered.keys), partial);
  }
}
