package dev.wakeline.collector.domains;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import com.google.common.collect.TreeMultiset;
import dev.wakeline.collector.identity.Existing;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Where the rules put each table. It looks at all of them, so pages keep it. Lists go by name. */
public final class Census {
  private static final int DATABASES_NAMED = 12;

  /** The lists of tables that an admin has to look at. */
  public enum Match {
    NONE,
    SEVERAL
  }

  /** A database that has tables without a domain. */
  public record Gap(Urn database, int tables) {}

  private final ListMultimap<Long, Urn> byDomain = ArrayListMultimap.create();
  private final Multiset<DomainRule> matched = HashMultiset.create();
  private final Multiset<DomainRule> won = HashMultiset.create();
  private final List<Urn> unmatched = new ArrayList<>();
  private final List<Urn> several;
  private final int shared;
  private final List<Gap> gaps;

  public Census(DomainRules rules, Sql sql) {
    List<Urn> ofSeveralDomains = new ArrayList<>();
    List<Urn> ofOneDomain = new ArrayList<>();
    for (Existing.Defined table : new DomainTables(sql).all()) {
      List<DomainRule> matching = rules.matching(table.urn());
      if (matching.isEmpty()) {
        unmatched.add(table.urn());
        continue;
      }
      DomainRule winner = matching.get(0);
      byDomain.put(winner.domain(), table.urn());
      won.add(winner);
      matched.addAll(matching);
      if (matching.size() > 1) {
        boolean alone = matching.stream().allMatch(rule -> rule.domain() == winner.domain());
        (alone ? ofOneDomain : ofSeveralDomains).add(table.urn());
      }
    }
    this.shared = ofSeveralDomains.size();
    this.several =
        ImmutableList.<Urn>builder().addAll(ofSeveralDomains).addAll(ofOneDomain).build();
    this.gaps = widestGaps(unmatched);
  }

  private static List<Gap> widestGaps(List<Urn> unmatched) {
    Multiset<Urn> databases = TreeMultiset.create();
    unmatched.forEach(table -> databases.add(table.database()));
    return Multisets.copyHighestCountFirst(databases).elementSet().stream()
        .limit(DATABASES_NAMED)
        .map(database -> new Gap(database, databases.count(database)))
        .toList();
  }

  public List<Urn> tablesOf(Domain domain) {
    return Collections.unmodifiableList(byDomain.get(domain.id()));
  }

  /** Of those that match several rules, the {@link #shared} ones come first. */
  public List<Urn> tablesMatching(Match match) {
    return match == Match.NONE ? Collections.unmodifiableList(unmatched) : several;
  }

  /** How many match the rules of more than one domain. */
  public int shared() {
    return shared;
  }

  /** The databases with the most tables that match no rule. */
  public List<Gap> gaps() {
    return gaps;
  }

  public int matchedBy(DomainRule rule) {
    return matched.count(rule);
  }

  public int wonBy(DomainRule rule) {
    return won.count(rule);
  }
}
