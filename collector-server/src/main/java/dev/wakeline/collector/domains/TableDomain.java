package dev.wakeline.collector.domains;

import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import java.util.Optional;

/** What a table's page says of its domain: which rule put it there, and whom to ask. */
public record TableDomain(
    String name,
    String rule,
    List<String> admins,
    List<String> contacts,
    List<Placement.NamedRule> alsoMatches) {

  public static Optional<TableDomain> of(Urn table, Sql sql) {
    Domains domains = new Domains(sql);
    List<DomainRule> matching = domains.rules().matching(table);
    return matching.stream()
        .findFirst()
        .map(
            winner -> {
              Domain domain = domains.of(winner);
              return new TableDomain(
                  domain.name(),
                  winner.pattern(),
                  domain.admins(),
                  domain.contacts(),
                  matching.stream()
                      .skip(1)
                      .map(lost -> new Placement.NamedRule(domains.of(lost).name(), lost.pattern()))
                      .toList());
            });
  }
}
