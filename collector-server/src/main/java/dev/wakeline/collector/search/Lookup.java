package dev.wakeline.collector.search;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.Iterators;
import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.Sql;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the entries of one shelf that meet a demand, the most read first, and reads only as far as
 * it must. A common word is found among the few that are most read, with no need of the index. The
 * entries with a rare one are sorted. In between, the order is walked past those that lack a term.
 */
final class Lookup {
  /**
   * Where one way of looking gives way to the next. They change the speed, and never the answer.
   *
   * @param front how many of the most read are tried before the index is asked
   * @param sorted the most entries that are sorted
   */
  record Limits(int front, int sorted) {
    static final Limits USUAL = new Limits(250, 4000);
  }

  private static final int READ_AT_ONCE = 64;
  private static final int REMEMBERED = 1000;

  /** More terms would cost more than the few entries that they rule out. */
  private static final int MAX_TERMS = 64;

  private static final String IN_ORDER = " ORDER BY dropped, heat DESC, precedence, address, key";
  private static final String WALK =
      "SELECT id FROM search_entries INDEXED BY search_entries_by_heat WHERE shelf = ? AND dropped <= ?";
  private static final String WITH_TERMS =
      "SELECT rowid FROM search_terms WHERE search_terms MATCH ?";

  private final Sql sql;
  private final Shelf shelf;
  private final boolean includeDropped;
  private final Limits limits;
  private final List<Long> front;
  private final Cache<Long, Candidate> remembered =
      CacheBuilder.newBuilder().concurrencyLevel(1).maximumSize(REMEMBERED).build();

  Lookup(Sql sql, Shelf shelf, boolean includeDropped, Limits limits) {
    this.sql = sql;
    this.shelf = shelf;
    this.includeDropped = includeDropped;
    this.limits = limits;
    this.front =
        sql.list(WALK + IN_ORDER + " LIMIT ?", Row::number, shelf, includeDropped, limits.front());
  }

  /** Returns their ids. */
  List<Long> first(Demand demand, int count) {
    List<Long> found = passing(front.iterator(), demand, count);
    if (found.size() < count && front.size() == limits.front()) {
      found.addAll(behindFront(demand, count - found.size()));
    }
    return found;
  }

  private List<Long> behindFront(Demand demand, int count) {
    if (demand.terms().isEmpty()) {
      return scan(WALK, demand, count, shelf, includeDropped);
    }
    String match =
        demand.terms().stream()
            .limit(MAX_TERMS)
            .map(term -> '"' + term + '"')
            .collect(joining(" "));
    List<Long> few = sql.list(WITH_TERMS + " LIMIT ?", Row::number, match, limits.sorted() + 1);
    if (few.size() > limits.sorted()) {
      return scan(
          WALK + " AND +id IN (" + WITH_TERMS + ")", demand, count, shelf, includeDropped, match);
    }
    return scan(
        """
        SELECT id FROM search_entries NOT INDEXED
        WHERE shelf = ? AND dropped <= ? AND id IN (SELECT value FROM json_each(?))""",
        demand,
        count,
        shelf,
        includeDropped,
        few);
  }

  private List<Long> scan(String query, Demand demand, int count, Object... arguments) {
    Set<Long> tried = new HashSet<>(front);
    return sql.scan(
        query + IN_ORDER,
        Row::number,
        ids -> passing(Iterators.filter(ids, id -> !tried.contains(id)), demand, count),
        arguments);
  }

  private List<Long> passing(Iterator<Long> ids, Demand demand, int count) {
    List<Long> found = new ArrayList<>();
    Iterator<List<Long>> groups = Iterators.partition(ids, READ_AT_ONCE);
    while (found.size() < count && groups.hasNext()) {
      read(groups.next()).stream()
          .filter(demand.test())
          .limit(count - found.size())
          .forEach(candidate -> found.add(candidate.id()));
    }
    return found;
  }

  /** In the order of the ids. */
  List<Candidate> read(List<Long> ids) {
    Map<Long, Candidate> known = new HashMap<>(remembered.getAllPresent(ids));
    List<Long> missing = ids.stream().filter(id -> !known.containsKey(id)).toList();
    if (!missing.isEmpty()) {
      for (Stored stored : Stored.withIds(missing, sql)) {
        known.put(stored.id(), Candidate.of(stored));
      }
      remembered.putAll(known);
    }
    return ids.stream().map(id -> requireNonNull(known.get(id))).toList();
  }
}
