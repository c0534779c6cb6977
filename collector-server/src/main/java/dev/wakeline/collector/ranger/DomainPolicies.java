package dev.wakeline.collector.ranger;

import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import dev.wakeline.collector.auth.User;
import dev.wakeline.collector.auth.UserName;
import dev.wakeline.collector.auth.Users;
import dev.wakeline.collector.domains.Domain;
import dev.wakeline.collector.domains.DomainRule;
import dev.wakeline.collector.domains.DomainRules;
import dev.wakeline.collector.domains.DomainTables;
import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.identity.Existing;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.ranger.WantedPolicy.Grant;
import dev.wakeline.collector.ranger.WantedPolicy.Permit;
import dev.wakeline.collector.store.Sql;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Gives a domain's members its tables. Each rule has policies of its own, since one policy would
 * cover each of its databases with each of its tables.
 */
public final class DomainPolicies implements PolicySource {
  private static final String KIND = "domain";

  /** What has become of one domain's. There are none until a Ranger is set up. */
  public static List<Policies.Kept> of(long domain, Sql sql) {
    return new Policies(sql).startingWith(KIND, domain + ":");
  }

  @Override
  public String kind() {
    return KIND;
  }

  @Override
  public List<WantedPolicy> wanted(Sql sql, Instant now) {
    Domains domains = new Domains(sql);
    DomainRules rules = domains.rules();
    List<WantedPolicy> wanted = new ArrayList<>();
    for (Domain domain : domains.all()) {
      Grant grant = grantOf(domain, new Users(sql));
      if (grant.users().isEmpty()) {
        continue;
      }
      Supplier<List<Urn>> tables =
          Suppliers.memoize(
              () ->
                  new DomainTables(sql)
                      .of(domain.id(), rules).stream().map(Existing.Defined::urn).toList());
      for (DomainRule rule : rules.of(domain.id())) {
        for (String cluster : clustersOf(rule, sql)) {
          DomainScopes.of(rule, cluster, rules, tables)
              .forEach(part -> wanted.add(policy(domain, rule, cluster, part, grant)));
        }
      }
    }
    return wanted;
  }

  @Override
  public Map<String, List<String>> entitled(Set<String> keys, Sql sql, Instant now) {
    Domains domains = new Domains(sql);
    DomainRules rules = domains.rules();
    Map<String, List<String>> entitled = new HashMap<>(Maps.toMap(keys, key -> List.of()));
    for (Domain domain : domains.all()) {
      List<String> members = grantOf(domain, new Users(sql)).users();
      for (DomainRule rule : rules.of(domain.id())) {
        for (String cluster : clustersOf(rule, sql)) {
          String whole = keyOf(rule, cluster);
          keys.stream()
              .filter(key -> key.equals(whole) || key.startsWith(whole + ":"))
              .forEach(key -> entitled.put(key, members));
        }
      }
    }
    return entitled;
  }

  private static List<String> clustersOf(DomainRule rule, Sql sql) {
    return rule.cluster().equals(DomainRule.EVERY_CLUSTER)
        ? new Links(sql).all().stream().map(Link::cluster).toList()
        : List.of(rule.cluster());
  }

  private static String keyOf(DomainRule rule, String cluster) {
    return rule.domain() + ":" + cluster + ":" + rule.pattern();
  }

  private static WantedPolicy policy(
      Domain domain, DomainRule rule, String cluster, DomainScopes.Part part, Grant grant) {
    String key =
        keyOf(rule, cluster)
            + (part.database().equals(rule.database()) ? "" : ":" + part.database());
    String description =
        "Members of the domain %s may use %s.%s%s."
            .formatted(
                domain.name(),
                part.database(),
                rule.table(),
                part.cut() ? ", except other domains' tables" : "");
    return new WantedPolicy(key, cluster, description, part.scope(), grant);
  }

  private static Grant grantOf(Domain domain, Users users) {
    return new Grant(
        List.of(
            new Permit(notDisabled(domain.admins(), users), EnumSet.allOf(Privilege.class)),
            new Permit(
                notDisabled(domain.developers(), users),
                EnumSet.complementOf(EnumSet.of(Privilege.DROP)))),
        null,
        null);
  }

  /** A member needs no account, but whoever disables one means to end its access. */
  private static List<String> notDisabled(List<String> members, Users users) {
    return members.stream()
        .filter(member -> users.find(new UserName(member)).filter(User::disabled).isEmpty())
        .toList();
  }
}
