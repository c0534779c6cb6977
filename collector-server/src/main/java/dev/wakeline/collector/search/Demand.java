package dev.wakeline.collector.search;

import com.google.common.collect.ImmutableSet;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * One way of matching a query.
 *
 * @param terms every entry that passes the test has these
 * @param termsSuffice whether every entry that has them also passes, and so need not be read
 */
record Demand(Set<String> terms, boolean termsSuffice, Predicate<Candidate> test) {
  static Demand anywhere(List<String> words) {
    return ofWords(Terms.ANYWHERE, words, Candidate::holds);
  }

  static Demand inHeading(List<String> words) {
    return ofWords(Terms.IN_HEADING, words, Candidate::holdsInHeading);
  }

  private static Demand ofWords(
      String mark, List<String> words, BiPredicate<Candidate, String> holds) {
    return new Demand(
        Terms.ofQuery(mark, words),
        words.stream().allMatch(Terms::isOne),
        found -> words.stream().allMatch(word -> holds.test(found, word)));
  }

  static Demand having(Collection<String> facets) {
    return new Demand(
        Set.copyOf(facets), true, found -> facets.stream().allMatch(found.entry()::has));
  }

  /** For terms that leave so few entries that the other's would only cost time. */
  Demand checking(Demand other) {
    return new Demand(terms, false, test.and(other.test));
  }

  Demand and(Demand other) {
    return new Demand(
        ImmutableSet.<String>builder().addAll(terms).addAll(other.terms).build(),
        termsSuffice && other.termsSuffice,
        test.and(other.test));
  }
}
