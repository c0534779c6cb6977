package dev.wakeline.collector.search;

import com.google.common.collect.ImmutableSet;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * One way of matching a query.
 *
 * @param terms every entry that passes the test has these, though not all that have them pass
 */
record Demand(Set<String> terms, Predicate<Candidate> test) {
  static Demand anywhere(List<String> words) {
    return new Demand(
        Terms.ofQuery(Terms.ANYWHERE, words), found -> words.stream().allMatch(found::holds));
  }

  static Demand inHeading(List<String> words) {
    return new Demand(
        Terms.ofQuery(Terms.IN_HEADING, words),
        found -> words.stream().allMatch(found::holdsInHeading));
  }

  static Demand having(Collection<String> facets) {
    return new Demand(Set.copyOf(facets), found -> facets.stream().allMatch(found.entry()::has));
  }

  /** For terms that leave so few entries that the other's would only cost time. */
  Demand checking(Demand other) {
    return new Demand(terms, test.and(other.test));
  }

  Demand and(Demand other) {
    return new Demand(
        ImmutableSet.<String>builder().addAll(terms).addAll(other.terms).build(),
        test.and(other.test));
  }
}
