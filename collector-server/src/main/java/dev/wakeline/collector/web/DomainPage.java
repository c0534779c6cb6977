package dev.wakeline.collector.web;

import dev.wakeline.collector.auth.User;
import dev.wakeline.collector.auth.UserName;
import dev.wakeline.collector.auth.Users;
import dev.wakeline.collector.domains.Census;
import dev.wakeline.collector.domains.Domain;
import dev.wakeline.collector.domains.DomainRule;
import dev.wakeline.collector.domains.DomainRules;
import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.ranger.DomainPolicies;
import dev.wakeline.collector.ranger.Links;
import dev.wakeline.collector.ranger.Policies;
import dev.wakeline.collector.store.Kept;
import dev.wakeline.collector.store.Sql;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One domain, with its people, rules and tables.
 *
 * @param remarks on the members who cannot sign in, and may be mistyped or gone
 * @param census null while the tables are first counted, like {@code tables}
 */
record DomainPage(
    Status status,
    Domain domain,
    Map<String, String> remarks,
    List<DomainRule> rules,
    boolean hasRanger,
    List<Policies.Kept> policies,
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
    return new DomainPage(
        Status.read(sql),
        domain,
        remarksOn(domain, new Users(sql)),
        rules.of(domain.id()),
        !new Links(sql).all().isEmpty(),
        DomainPolicies.of(domain.id(), sql),
        census,
        census == null
            ? null
            : PlacementList.of(census.value().tablesOf(domain), href(domain.name()), asked, sql));
  }

  private static Map<String, String> remarksOn(Domain domain, Users users) {
    Map<String, String> remarks = new HashMap<>();
    for (String member : domain.members()) {
      Optional<User> account = users.find(new UserName(member));
      if (account.isEmpty()) {
        remarks.put(member, Say.text("no account||a member"));
      } else if (account.get().disabled()) {
        remarks.put(member, Say.text("disabled, so no access||a member"));
      } else if (account.get().role() == null) {
        remarks.put(member, Say.text("cannot sign in||a member"));
      }
    }
    return remarks;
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
