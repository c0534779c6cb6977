package dev.wakeline.collector.domains;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Multiset;
import dev.wakeline.collector.identity.Existing;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Works out a {@link RulePreview}. Only a table that an added or removed rule matches can move. */
final class RuleEffects {
  /** No domain has this id. */
  private static final long NO_DOMAIN = 0;

  private record Way(long from, long to) {}

  private final RuleChange change;
  private final Map<Long, String> names;
  private final Multiset<DomainRule> reach = HashMultiset.create();
  private final ListMultimap<Way, Urn> moves =
      MultimapBuilder.linkedHashKeys().arrayListValues().build();
  private final ListMultimap<Long, Urn> overlaps =
      MultimapBuilder.linkedHashKeys().arrayListValues().build();

  RuleEffects(RuleChange change, Sql sql) {
    this.change = change;
    this.names = new Domains(sql).names();
    DomainRules touched = new DomainRules(0, change.touched());
    for (Existing.Defined table : new DomainTables(sql).near(touched.all())) {
      List<DomainRule> matching = touched.matching(table.urn());
      if (!matching.isEmpty()) {
        reach.addAll(matching);
        follow(table.urn());
      }
    }
  }

  private void follow(Urn table) {
    List<DomainRule> before = change.before().matching(table);
    List<DomainRule> after = change.after().matching(table);
    Way way = new Way(winnerOf(before), winnerOf(after));
    if (way.from() != way.to()) {
      moves.put(way, table);
    }
    long own = change.domain().id();
    if (after.size() > 1 && before.stream().noneMatch(rule -> rule.domain() == own)) {
      after.stream()
          .map(DomainRule::domain)
          .filter(other -> other != own)
          .distinct()
          .forEach(other -> overlaps.put(other, table));
    }
  }

  private static long winnerOf(List<DomainRule> matching) {
    return matching.isEmpty() ? NO_DOMAIN : matching.get(0).domain();
  }

  RulePreview preview(int named) {
    return new RulePreview(
        change.domain().name(),
        change.before().version(),
        change.patterns(),
        reachOf(change.added()),
        reachOf(change.removed()),
        largestFirst(moves)
            .map(
                move ->
                    new RulePreview.Move(
                        names.get(move.getKey().from()),
                        names.get(move.getKey().to()),
                        move.getValue().size(),
                        move.getValue().stream().limit(named).toList()))
            .toList(),
        largestFirst(overlaps)
            .map(
                overlap ->
                    new RulePreview.Overlap(
                        names.getOrDefault(overlap.getKey(), ""),
                        overlap.getValue().size(),
                        overlap.getValue().stream().limit(named).toList()))
            .toList());
  }

  private List<RulePreview.Reach> reachOf(List<DomainRule> rules) {
    return rules.stream()
        .map(rule -> new RulePreview.Reach(rule.pattern(), reach.count(rule)))
        .toList();
  }

  private static <K> Stream<Map.Entry<K, List<Urn>>> largestFirst(ListMultimap<K, Urn> groups) {
    return Multimaps.asMap(groups).entrySet().stream()
        .sorted(Comparator.comparingInt(group -> -group.getValue().size()));
  }
}
