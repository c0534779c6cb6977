package dev.wakeline.collector.web;

import dev.wakeline.collector.domains.Census;
import dev.wakeline.collector.domains.Domain;
import dev.wakeline.collector.domains.DomainRules;
import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Kept;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All domains. {@code census} is null while the tables are first counted. */
record DomainsPage(
    Status status, List<Domain> domains, DomainRules rules, @Nullable Kept<Census> census) {
  static final String PATH = "/domains";

  static DomainsPage read(KeptCensus kept, Sql sql) {
    Domains domains = new Domains(sql);
    DomainRules rules = domains.rules();
    return new DomainsPage(Status.read(sql), domains.all(), rules, kept.orReload(rules, sql));
  }
}
