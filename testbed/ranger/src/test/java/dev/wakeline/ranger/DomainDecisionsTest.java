package dev.wakeline.ranger;

import static dev.wakeline.collector.DomainFixture.domain;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.domains.DomainRule;
import dev.wakeline.collector.domains.DomainRules;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.ranger.LoopbackRanger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What Ranger's engine decides by the policies that a collector wrote for its domains. */
class DomainDecisionsTest {
  @AutoClose private final LoopbackRanger ranger = new LoopbackRanger();
  @AutoClose private final TestCollector collector = new TestCollector(ranger.settings());

  @Test
  void membersGetTheirTablesByTheirRoleAndNobodyGetsMore() throws Exception {
    domain(collector, "pay")
        .rules("dw.pay_*", "ods.orders", "east/mart.*")
        .admins("pay-lead")
        .developers("etl")
        .contacts("oncall");
    domain(collector, "warehouse").rules("dw.*").admins("dw-lead");
    Engine engine = engine();

    assertThat(List.of("select", "update", "create", "alter"))
        .allMatch(access -> engine.allows("etl", access, "DW.Pay_Refunds"));
    assertThat(engine.allows("etl", "select", "ods.orders.amount")).isTrue();
    assertThat(engine.allows("etl", "drop", "dw.pay_refunds")).isFalse();
    assertThat(engine.allows("pay-lead", "drop", "dw.pay_refunds")).isTrue();
    assertThat(List.of("oncall", "analyst", "dw-lead"))
        .noneMatch(user -> engine.allows(user, "select", "dw.pay_refunds.id"));
    assertThat(List.of("ods.pay_refunds", "dw.orders", "ods.orders_old", "dw.payroll", "mart.a"))
        .noneMatch(table -> engine.allows("pay-lead", "select", table + ".id"));
    assertThat(engine.allows("dw-lead", "create", "dw.stock")).isTrue();
    assertThat(List.of("pay-lead", "dw-lead")).noneMatch(user -> engine.allows(user, "drop", "dw"));
    for (JsonNode policy : ranger.policies()) {
      AdminRules.check(policy);
    }

    domain(collector, "pay").developers();
    assertThat(engine().allows("etl", "select", "dw.pay_refunds.id")).isFalse();
    domain(collector, "pay").remove();
    assertThat(engine().allows("pay-lead", "select", "dw.pay_refunds.id")).isFalse();
    assertThat(engine().allows("dw-lead", "select", "dw.pay_refunds.id")).isTrue();
  }

  @Test
  void howeverRulesOverlapEachKnownTableIsOpenToItsDomainAndNoTableToAnother() {
    List<String> known = names(List.of("a", "ab", "ba"), List.of("x", "xy", "yx", "xyx"));
    List<String> toCome = names(List.of("a", "ab", "b", "abb"), List.of("y", "xx", "xyy"));
    List<String> patterns =
        new ArrayList<>(
            names(
                List.of("*", "a", "ab", "a*", "*a", "?b"),
                List.of("*", "x*", "xy*", "*x", "?y", "xy")));
    Story story = new Story();
    known.forEach(table -> story.create(table, "id int"));
    collector.send(story);
    List<String> teams = List.of("one", "two", "three");
    teams.forEach(team -> domain(collector, team).developers(team));
    Random random = new Random(19);

    for (int round = 0; round < 10; round++) {
      Collections.shuffle(patterns, random);
      teams.forEach(team -> domain(collector, team).rules());
      List<DomainRule> all = new ArrayList<>();
      for (int team = 0; team < teams.size(); team++) {
        List<String> own = patterns.subList(2 * team, 2 * team + 2);
        domain(collector, teams.get(team)).rules(own.toArray(String[]::new));
        for (String pattern : own) {
          int dot = pattern.indexOf('.');
          all.add(new DomainRule(team, "*", pattern.substring(0, dot), pattern.substring(dot + 1)));
        }
      }
      DomainRules rules = new DomainRules(1, all);
      Engine engine = engine();

      for (String table : known) {
        assertThat(teams.stream().filter(team -> engine.allows(team, "select", table + ".id")))
            .as("%s under %s", table, all)
            .containsExactlyElementsOf(ownerOf(table, rules, teams).stream().toList());
      }
      for (String table : toCome) {
        assertThat(teams.stream().filter(team -> engine.allows(team, "select", table + ".id")))
            .as("%s under %s", table, all)
            .isSubsetOf(ownerOf(table, rules, teams).stream().toList());
      }
    }
  }

  private static Optional<String> ownerOf(String table, DomainRules rules, List<String> teams) {
    return rules.domainOf(Urn.parse(Urn.inFull(table))).map(team -> teams.get(team.intValue()));
  }

  private static List<String> names(List<String> databases, List<String> tables) {
    return Lists.cartesianProduct(databases, tables).stream()
        .map(parts -> String.join(".", parts))
        .toList();
  }

  private Engine engine() {
    collector.reconcile();
    return new Engine(ranger, collector.now());
  }
}
