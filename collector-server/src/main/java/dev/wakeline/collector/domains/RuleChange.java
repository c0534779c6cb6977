package dev.wakeline.collector.domains;

import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rules as they are, and as they would be if one domain had others. */
public record RuleChange(Domain domain, DomainRules before, DomainRules after) {
  private static final int MAX_RULES_IN_ALL = 500;

  /** A page can look at so many tables while its visitor waits. */
  private static final int FEW_TABLES = 10_000;

  public static RuleChange of(Domain domain, String typed, Sql sql) {
    Domains domains = new Domains(sql);
    DomainRules before = domains.rules();
    List<DomainRule> own = TypedRules.read(domain.id(), typed);
    Set<String> patterns = own.stream().map(DomainRule::pattern).collect(Collectors.toSet());
    for (DomainRule other : before.all()) {
      if (other.domain() != domain.id() && patterns.contains(other.pattern())) {
        throw Problem.conflict(
            "%s is a rule of the domain %s already. Remove it there first."
                .formatted(other.pattern(), domains.of(other).name()));
      }
    }
    DomainRules after = before.with(domain.id(), own);
    if (after.all().size() > MAX_RULES_IN_ALL) {
      throw Problem.badRequest("All domains together have at most 500 rules.");
    }
    return new RuleChange(domain, before, after);
  }

  /** All that the domain would have. */
  public List<String> patterns() {
    return after.patternsOf(domain.id());
  }

  /** Whether its preview has to look at much of the catalog. */
  public boolean isBroad(Sql sql) {
    return new DomainTables(sql).areMoreNear(touched(), FEW_TABLES);
  }

  /** Names so many tables of each move and overlap. */
  public RulePreview preview(int names, Sql sql) {
    return new RuleEffects(this, sql).preview(names);
  }

  List<DomainRule> touched() {
    return Stream.concat(added().stream(), removed().stream()).toList();
  }

  List<DomainRule> added() {
    return onlyIn(after, before);
  }

  List<DomainRule> removed() {
    return onlyIn(before, after);
  }

  boolean changesNothing() {
    return before.all().equals(after.all());
  }

  private List<DomainRule> onlyIn(DomainRules one, DomainRules other) {
    List<DomainRule> others = other.of(domain.id());
    return one.of(domain.id()).stream().filter(rule -> !others.contains(rule)).toList();
  }
}
