package dev.wakeline.collector.domains;

import dev.wakeline.collector.store.Sql;
import java.util.List;

/**
 * A domain as the API shows it.
 *
 * @param revision counts the edits of its name, description and people
 * @param rulesVersion counts the changes of all domains' rules
 */
record DomainView(
    String name,
    String description,
    List<String> admins,
    List<String> developers,
    List<String> contacts,
    List<String> rules,
    long revision,
    long rulesVersion) {

  static DomainView of(Domain domain, DomainRules rules, Sql sql) {
    return new DomainView(
        domain.name(),
        domain.description(),
        domain.admins(),
        domain.developers(),
        domain.contacts(),
        rules.patternsOf(domain.id()),
        new Domains(sql).revisionOf(domain),
        rules.version());
  }
}
