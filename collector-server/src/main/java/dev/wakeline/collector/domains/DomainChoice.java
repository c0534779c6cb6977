package dev.wakeline.collector.domains;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a list is narrowed to: the tables of one domain, or those of none. */
public record DomainChoice(long id, String name) {
  /** Stands for no domain wherever an id is stored. */
  public static final long NONE = 0;

  /** The same in a list and in a query. No domain's name can begin so. */
  public static final String NO_DOMAIN = "(no domain)";

  /** Reads the parameter domain, and refuses a name that no domain has. */
  public static Optional<DomainChoice> from(Parameters parameters, Sql sql) {
    return parameters.optional("domain").map(typed -> named(typed, new Domains(sql)));
  }

  public static DomainChoice named(String typed, Domains domains) {
    return find(typed, domains).orElseGet(() -> of(domains.get(typed)));
  }

  public static Optional<DomainChoice> find(String typed, Domains domains) {
    return typed.equalsIgnoreCase(NO_DOMAIN)
        ? Optional.of(new DomainChoice(NONE, NO_DOMAIN))
        : domains.named(typed).map(DomainChoice::of);
  }

  /** All that there are to choose from; none if there is no domain. */
  public static List<DomainChoice> all(Sql sql) {
    List<Domain> domains = new Domains(sql).all();
    return domains.isEmpty()
        ? List.of()
        : Stream.concat(
                domains.stream().map(DomainChoice::of),
                Stream.of(new DomainChoice(NONE, NO_DOMAIN)))
            .toList();
  }

  private static DomainChoice of(Domain domain) {
    return new DomainChoice(domain.id(), domain.name());
  }

  /** That of the name's domain, or {@link #NONE}. */
  public static long idOf(Urn name, DomainRules rules) {
    return rules.domainOf(name).orElse(NONE);
  }
}
