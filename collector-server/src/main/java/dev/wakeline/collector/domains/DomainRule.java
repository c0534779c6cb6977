package dev.wakeline.collector.domains;

import java.util.Comparator;

/**
 * Puts the Hive tables and views that it matches into a domain.
 *
 * @param cluster the name of one, or {@link #EVERY_CLUSTER}
 * @param database a {@link RangerPattern} in lower case, like {@code table}
 */
public record DomainRule(long domain, String cluster, String database, String table) {
  public static final String EVERY_CLUSTER = "*";

  /** The winner comes first. It rests on the patterns alone, and no two rules have the same. */
  static final Comparator<DomainRule> PRECEDENCE =
      Comparator.comparingLong((DomainRule rule) -> -rule.fixedCharacters())
          .thenComparingLong(rule -> -rule.count('?'))
          .thenComparingLong(rule -> rule.count('*'))
          .thenComparing(rule -> rule.cluster.equals(EVERY_CLUSTER))
          .thenComparing(DomainRule::pattern);

  public boolean appliesTo(String clusterName) {
    return cluster.equals(EVERY_CLUSTER) || cluster.equals(clusterName);
  }

  /** As people write it: dw.pay_*, or east/dw.pay_* for one cluster. */
  public String pattern() {
    return (cluster.equals(EVERY_CLUSTER) ? "" : cluster + "/") + database + "." + table;
  }

  private long fixedCharacters() {
    return database.length() + table.length() - count('*') - count('?');
  }

  private long count(char wildcard) {
    return (database + table).chars().filter(letter -> letter == wildcard).count();
  }
}
