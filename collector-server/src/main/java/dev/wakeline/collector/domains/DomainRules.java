package dev.wakeline.collector.domains;

import com.google.common.primitives.Longs;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Urn;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules of all domains at one time. A table's domain follows from them and its name alone. */
public final class DomainRules {
  public static final DomainRules NONE = new DomainRules(0, List.of());

  private record Compiled(DomainRule rule, RangerPattern database, RangerPattern table) {}

  private final long version;
  private final List<DomainRule> rules;
  private final List<Compiled> compiled;

  public DomainRules(long version, Collection<DomainRule> rules) {
    this.version = version;
    this.rules = rules.stream().sorted(DomainRule.PRECEDENCE).toList();
    this.compiled =
        this.rules.stream()
            .map(
                rule ->
                    new Compiled(
                        rule, new RangerPattern(rule.database()), new RangerPattern(rule.table())))
            .toList();
  }

  /** The version that a request says its preview was made with. */
  public static Optional<Long> versionIn(Parameters asked) {
    return asked.optional(
        "version",
        text ->
            Optional.ofNullable(Longs.tryParse(text))
                .orElseThrow(
                    () -> new IllegalArgumentException("give the preview's rulesVersion.")));
  }

  /** Grows with each change of any domain's rules. */
  public long version() {
    return version;
  }

  /** In order of precedence. */
  public List<DomainRule> all() {
    return rules;
  }

  public List<DomainRule> of(long domain) {
    return rules.stream().filter(rule -> rule.domain() == domain).toList();
  }

  /** By the alphabet. */
  public List<String> patternsOf(long domain) {
    return of(domain).stream().map(DomainRule::pattern).sorted().toList();
  }

  public Optional<Long> domainOf(Urn name) {
    return winnerFor(name).map(DomainRule::domain);
  }

  public Optional<DomainRule> winnerFor(Urn name) {
    List<DomainRule> matching = matching(name);
    return matching.isEmpty() ? Optional.empty() : Optional.of(matching.get(0));
  }

  /** The winner first. None matches what is not a table or view of the metastore. */
  public List<DomainRule> matching(Urn name) {
    if (rules.isEmpty() || !name.isInMetastore()) {
      return List.of();
    }
    String folded = RangerPattern.fold(name.name());
    int dot = folded.indexOf('.');
    if (dot < 0) {
      return List.of();
    }
    String cluster = name.authority();
    String database = folded.substring(0, dot);
    String table = folded.substring(dot + 1);
    List<DomainRule> matching = new ArrayList<>();
    for (Compiled one : compiled) {
      if (one.database().matchesFolded(database)
          && one.table().matchesFolded(table)
          && one.rule().appliesTo(cluster)) {
        matching.add(one.rule());
      }
    }
    return matching;
  }

  /** The next version, in which the domain has these rules and no others. */
  DomainRules with(long domain, List<DomainRule> own) {
    return new DomainRules(
        version + 1,
        Stream.concat(rules.stream().filter(rule -> rule.domain() != domain), own.stream())
            .toList());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DomainRules that && version == that.version && rules.equals(that.rules);
  }

  @Override
  public int hashCode() {
    return Long.hashCode(version);
  }
}
