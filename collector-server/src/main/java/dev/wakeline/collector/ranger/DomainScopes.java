package dev.wakeline.collector.ranger;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.wakeline.collector.domains.DomainRule;
import dev.wakeline.collector.domains.DomainRules;
import dev.wakeline.collector.domains.RangerPattern;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.ranger.WantedPolicy.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * Says in Ranger's terms which tables a rule gives to its domain. Ranger knows no winner among
 * patterns, so what another domain's rule wins must be cut out. Where no pattern can say the rest,
 * the known tables are named: that may lag behind a new table, but never reaches too far.
 */
final class DomainScopes {

  /**
   * One policy's worth of a rule.
   *
   * @param database the rule's own pattern, or one database that it matches
   * @param cut whether other domains' tables are cut out of it
   */
  record Part(String database, Scope scope, boolean cut) {}

  private DomainScopes() {}

  /** The domain's tables are asked for only if they are needed. */
  static List<Part> of(
      DomainRule rule, String cluster, DomainRules rules, Supplier<List<Urn>> tablesOfDomain) {
    List<DomainRule> rivals =
        rules.all().stream()
            .takeWhile(other -> !other.equals(rule))
            .filter(other -> other.domain() != rule.domain() && other.appliesTo(cluster))
            .filter(other -> Patterns.mayMeet(other.database(), rule.database()))
            .filter(other -> Patterns.mayMeet(other.table(), rule.table()))
            .toList();
    if (rivals.isEmpty()) {
      Scope whole = scope(Names.matching(rule.database()), Names.matching(rule.table()));
      return List.of(new Part(rule.database(), whole, /* cut= */ false));
    }
    Map<String, List<String>> won = wonBy(rule, cluster, rules, tablesOfDomain.get());
    if (Names.isPlain(rule.database())) {
      won.putIfAbsent(rule.database(), List.of());
    }
    List<Part> parts = new ArrayList<>();
    List<String> undisputed = new ArrayList<>();
    won.forEach(
        (database, tables) -> {
          List<String> lost =
              rivals.stream()
                  .filter(rival -> new RangerPattern(rival.database()).matches(database))
                  .map(DomainRule::table)
                  .toList();
          if (lost.isEmpty()) {
            undisputed.add(database);
          } else {
            allButOrNamed(rule.table(), lost, tables)
                .map(rest -> scope(Names.exactly(List.of(database)), rest))
                .ifPresent(scope -> parts.add(new Part(database, scope, /* cut= */ true)));
          }
        });
    allButOrNamed(rule.database(), rivals.stream().map(DomainRule::database).toList(), undisputed)
        .map(databases -> scope(databases, Names.matching(rule.table())))
        .ifPresent(scope -> parts.add(new Part(rule.database(), scope, /* cut= */ true)));
    return parts;
  }

  /** By database. A name that Ranger would misread is left out, so that it costs no other. */
  private static Map<String, List<String>> wonBy(
      DomainRule rule, String cluster, DomainRules rules, List<Urn> tables) {
    return tables.stream()
        .filter(table -> table.authority().equals(cluster))
        .filter(table -> rules.winnerFor(table).equals(Optional.of(rule)))
        .map(TableName::of)
        .filter(name -> Names.isPlain(name.database()) && Names.isPlain(name.table()))
        .collect(
            groupingBy(TableName::database, TreeMap::new, mapping(TableName::table, toList())));
  }

  /** Ranger can take patterns away from "*", but from no other pattern. */
  private static Optional<Names> allButOrNamed(
      String pattern, List<String> taken, List<String> known) {
    if (pattern.equals(Patterns.ANY) && !taken.contains(Patterns.ANY)) {
      return Optional.of(Names.allBut(taken));
    }
    return known.isEmpty() ? Optional.empty() : Optional.of(Names.exactly(known));
  }

  private static Scope scope(Names databases, Names tables) {
    return new Scope(databases, tables, Names.ALL);
  }
}
