package dev.wakeline.collector.web;

import static java.util.stream.Collectors.toSet;

import dev.wakeline.collector.auth.UserName;
import dev.wakeline.collector.auth.Users;
import dev.wakeline.collector.domains.Census;
import dev.wakeline.collector.domains.Domain;
import dev.wakeline.collector.domains.DomainRule;
import dev.wakeline.collector.domains.DomainRules;
import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Kept;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One domain, with its people, rules and tables.
 *
 * @param withoutAccount its members who cannot sign in, which may be a slip of the hand
 * @param census null while the tables are first counted, like {@code tables}
 */
record DomainPage(
    Status status,
    Domain domain,
    Set<String> withoutAccount,
    List<DomainRule> rules,
    @Nullable Kept<Census> census,
    @Nullable PlacementList tables) {
  static final String PATH = "/domain";

  static Href href(String name) {
    return Href.to(PATH).with("name", name);
  }

  static Domain askedFor(Parameters asked, Sql sql) {
    return new Domains(sql).get(asked.required("name", Function.identity()));
  }

  static DomainPage read(KeptCensus kept, Parameters asked, Sql sql) {
    Domain domain = askedFor(asked, sql);
    DomainRules rules = new Domains(sql).rules();
    Kept<Census> census = kept.orReload(rules, sql);
    Users users = new Users(sql);
    return new DomainPage(
        Status.read(sql),
        domain,
        domain.members().stream()
            .filter(name -> users.find(new UserName(name)).isEmpty())
            .collect(toSet()),
        rules.of(domain.id()),
        census,
        census == null
            ? null
            : PlacementList.of(census.value().tablesOf(domain), href(domain.name()), asked, sql));
  }

  boolean mayKeep() {
    return Visit.person().filter(domain::isKeptBy).isPresent();
  }

  /** Another page, narrowed to this domain. */
  String within(String path) {
    return Href.to(path).with("domain", domain.name()).toString();
  }

  /** One of this domain's own forms. */
  String form(String path) {
    return Href.to(path).with("name", domain.name()).toString();
  }
}
