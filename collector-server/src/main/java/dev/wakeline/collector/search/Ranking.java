package dev.wakeline.collector.search;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;

import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Puts all that matches a query in one order, without reading all of it. The most read few of each
 * way of matching contend for the top by their {@link Relevance}. The others follow by their reads,
 * first those that match without their columns.
 */
final class Ranking {
  static final int CONTENDERS = 50;

  private record Scored(Candidate candidate, boolean named, double score) {
    static final Comparator<Scored> BEST_FIRST =
        comparing((Scored it) -> !it.named())
            .thenComparing(it -> it.candidate().entry().dropped())
            .thenComparing(comparingDouble(Scored::score).reversed());
  }

  private final Lookup lookup;
  private final SearchQuery query;
  private final Relevance relevance;
  private final Demand filters;
  private final Demand anywhere;
  private final Demand inHeading;

  Ranking(Lookup lookup, SearchQuery query, Instant now) {
    this.lookup = lookup;
    this.query = query;
    this.relevance = new Relevance(query, now);
    this.filters = Demand.having(query.facets());
    this.anywhere = holding(query.words());
    this.inHeading = filters.and(Demand.inHeading(query.words()));
  }

  List<Stored> slice(int offset, int limit) {
    int end = (int) Math.min(Integer.MAX_VALUE, (long) offset + limit);
    List<Long> ids = query.words().isEmpty() ? lookup.first(filters, end) : atLeast(end);
    return lookup.read(ids.stream().skip(offset).limit(limit).toList()).stream()
        .map(Candidate::stored)
        .toList();
  }

  private List<Long> atLeast(int count) {
    List<Long> mostRead = lookup.first(anywhere, CONTENDERS);
    if (mostRead.size() < CONTENDERS) {
      return byRelevance(mostRead);
    }
    Set<Long> ranked = new LinkedHashSet<>(byRelevance(contenders(mostRead)));
    for (Demand demand : List.of(inHeading, anywhere)) {
      if (ranked.size() < count) {
        ranked.addAll(lookup.first(demand, count));
      }
    }
    return List.copyOf(ranked);
  }

  private List<Long> contenders(List<Long> mostRead) {
    Set<Long> contenders = new LinkedHashSet<>(mostRead);
    if (hasColumns()) {
      contenders.addAll(lookup.first(inHeading, CONTENDERS));
    }
    Demand named = Demand.having(List.of(query.asName()));
    contenders.addAll(lookup.first(named.and(filters).checking(anywhere), CONTENDERS));
    if (query.words().size() > 1) {
      contenders.addAll(lookup.first(holding(List.of(relevance.wordsAsOne())), CONTENDERS));
    }
    return List.copyOf(contenders);
  }

  private boolean hasColumns() {
    return lookup.shelf() == Shelf.DATASETS;
  }

  private Demand holding(List<String> words) {
    return filters.and(hasColumns() ? Demand.anywhere(words) : Demand.inHeading(words));
  }

  /** Equals stay in the order that they have. */
  private List<Long> byRelevance(List<Long> ids) {
    return lookup.read(ids).stream()
        .map(
            candidate ->
                new Scored(candidate, relevance.isNamed(candidate), relevance.of(candidate)))
        .sorted(Scored.BEST_FIRST)
        .map(scored -> scored.candidate().id())
        .toList();
  }
}
