package dev.wakeline.collector.access;

import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import dev.wakeline.collector.auth.UserName;
import dev.wakeline.collector.auth.Users;
import dev.wakeline.collector.domains.Domain;
import dev.wakeline.collector.domains.DomainRules;
import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.http.Role;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Says who may see, decide on and end a request. It holds for one transaction. */
final class Authority {
  private final Users users;
  private final Supplier<DomainRules> rules;
  private final Supplier<Map<Long, Domain>> domains;
  private final Supplier<List<String>> admins;

  Authority(Sql sql) {
    this.users = new Users(sql);
    this.rules = Suppliers.memoize(new Domains(sql)::rules);
    this.domains = Suppliers.memoize(() -> Maps.uniqueIndex(new Domains(sql).all(), Domain::id));
    this.admins = Suppliers.memoize(() -> users.namesOfActive(Role.ADMIN));
  }

  Approvers approversOf(Request request) {
    return approversOf(request.pin().name(), request.asker());
  }

  Approvers approversOf(Urn table, String asker) {
    Optional<Domain> domain = domainOf(table);
    String name = domain.map(Domain::name).orElse(null);
    List<String> own =
        without(asker, domain.map(Domain::admins).orElse(List.of())).stream()
            .filter(admin -> !isShutOut(admin))
            .toList();
    if (!own.isEmpty()) {
      return new Approvers(name, true, own, false);
    }
    // Admins are those who are likely to hold the token, so it does not decide for one of them.
    return new Approvers(name, false, without(asker, admins.get()), !admins.get().contains(asker));
  }

  private static List<String> without(String asker, List<String> names) {
    String key = new UserName(asker).key();
    return names.stream().filter(name -> !new UserName(name).key().equals(key)).toList();
  }

  /** Not so one who has no account yet, since the directory's people get theirs at sign-in. */
  boolean isShutOut(String name) {
    return users
        .find(new UserName(name))
        .filter(user -> user.disabled() || user.role() == null)
        .isPresent();
  }

  /** Whether the person answers for the table's grants, and so may see and revoke them. */
  boolean oversees(Person person, Urn table) {
    return person.may(Access.ADMINISTER)
        || domainOf(table).filter(domain -> domain.hasAdmin(person.name())).isPresent();
  }

  boolean overseesAny(Person person) {
    return person.may(Access.ADMINISTER)
        || domains.get().values().stream().anyMatch(domain -> domain.hasAdmin(person.name()));
  }

  /** A reason may tell of things that are not for everyone. */
  boolean maySee(Person person, Request request) {
    Step decision = request.decision();
    return request.isBy(person)
        || oversees(person, request.pin().name())
        || (decision != null && decision.by().equals(person.name()));
  }

  private Optional<Domain> domainOf(Urn table) {
    return rules.get().domainOf(table).map(domains.get()::get);
  }
}
