package dev.wakeline.collector.ranger;

import static dev.wakeline.collector.ranger.Bench.ORDERS;
import static dev.wakeline.collector.ranger.Bench.allowing;
import static dev.wakeline.collector.ranger.Bench.grant;
import static dev.wakeline.collector.ranger.Bench.item;
import static dev.wakeline.collector.ranger.Bench.mask;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.ranger.LivePolicy.Clause;
import dev.wakeline.collector.ranger.LivePolicy.Effect;
import dev.wakeline.collector.ranger.LivePolicy.Force;
import java.util.List;
import org.junit.jupiter.api.Test;

class LiveAccessTest extends OnTheBench {
  @Test
  void itGivesOursAndOthersFromEveryPageAndNoneOfANeighbour() {
    ranger.limitPagesTo(2);
    ranger.add("neighbour", "dw.orders_tmp.*", allowing("bi"));
    ranger.add("other database", "ods.*.*", allowing("bi"));
    ranger.add("pattern", "D?.ord*.amount", "'denyPolicyItems': [%s]".formatted(item("guest")));
    ranger.add("mask", "dw.orders.phone", "'policyType': 1");
    bench.want(grant("a", "analyst"));

    Live<TablePolicy> access = bench.live().whoHas(ORDERS);

    assertThat(access.complete()).isTrue();
    assertThat(access.items())
        .extracting(
            covering -> covering.policy().ours(),
            TablePolicy::columns,
            covering -> covering.policy().clauses())
        .containsExactly(
            tuple(null, List.of("amount"), List.of(clause(Effect.DENY, "guest"))),
            tuple(
                new PolicyKey("test", "a"),
                List.of("*"),
                List.of(clause(Effect.ALLOW, "analyst"))));
  }

  private static Clause clause(Effect effect, String user) {
    return new Clause(effect, List.of(user), List.of(), List.of(), List.of("select"), false, null);
  }

  @Test
  void itTellsWhetherEachActsNowInItsOwnTimeZone() {
    String schedule = "'validitySchedules': [{%s}]";
    List.of(
            "'isEnabled': false",
            schedule.formatted("'endTime': '2027/03/01 07:00:00', 'timeZone': 'Asia/Shanghai'"),
            schedule.formatted("'endTime': '2027/03/01 07:00:00'"),
            schedule.formatted("'startTime': '2027/03/01 00:00:01'"),
            schedule.formatted("'recurrences': [{'interval': {'hours': 1}}]"))
        .forEach(fields -> ranger.add("p" + fields.hashCode(), "dw.orders.*", fields));

    assertThat(bench.live().whoHas(ORDERS).items())
        .extracting(covering -> covering.policy().force())
        .containsExactly(
            Force.DISABLED, Force.ENDED, Force.IN_FORCE, Force.NOT_YET, Force.AT_TIMES);
  }

  @Test
  void itSaysWhatItCannotKnow() {
    ranger.add("macro", "dw.{USER}.*", allowing("{USER}"));
    ranger.add("rows", "dw.orders.*", "'policyType': 2");

    Live<TablePolicy> access = bench.live().whoHas(ORDERS);

    assertThat(access.items()).singleElement().matches(one -> one.policy().conditional());
    assertThat(String.join(" ", access.caveats())).contains("groups", "tag", "row filter");
  }

  @Test
  void aWeakAccountsShortListIsNotPassedOffAsWholeAndItsGrantsStillGoIn() {
    ranger.add("hidden", "dw.orders.*", allowing("bi"));
    ranger.weakenAccount();
    bench.want(grant("a", "analyst"));

    Live<TablePolicy> access = bench.live().whoHas(ORDERS);

    assertThat(access.items()).hasSize(1);
    assertThat(access.complete()).isFalse();
    assertThat(access.caveats()).contains(LiveAccess.NO_ADMIN);
    assertThat(bench.link().admin()).isFalse();
  }

  @Test
  void onlyAMaskThatActsOnEveryoneNowCountsAsSuch() {
    String masking =
        "'policyType': 1, 'dataMaskPolicyItems': [{%s, 'accesses': [{'type': 'select'}], 'dataMaskInfo': {'dataMaskType': '%s'}}]";
    String everyone = "'groups': ['public']";
    ranger.add("some", "DW.orders.Email", masking.formatted("'users': ['bi']", "MASK"));
    ranger.add("none", "dw.orders.card", masking.formatted(everyone, "MASK_NONE"));
    ranger.add("off", "dw.orders.id", masking.formatted(everyone, "MASK") + ", 'isEnabled': false");
    bench.want(mask("a", "phone", "etl"), grant("b", "analyst"));

    assertThat(bench.live().masks("default").items())
        .allMatch(mask -> mask.table().equals(ORDERS))
        .extracting(ColumnMask::column, mask -> mask.maskForEveryone().orElse("-"))
        .containsExactly(
            tuple("email", "-"), tuple("card", "-"), tuple("id", "-"), tuple("phone", "MASK_HASH"));
  }

  @Test
  void withNoRangerToAskTheAnswerIsUnknown() {
    assertThat(bench.live().masks("west").unknownBecause()).isEqualTo(Policies.NO_SERVICE);
    assertThat(bench.live().whoHas(Urn.parse("hdfs://ns1/a")).known()).isFalse();
    ranger.stop();
    assertThat(bench.live().whoHas(ORDERS).unknownBecause()).isEqualTo("Ranger cannot be reached.");
    bench.settings = null;
    assertThat(bench.live().whoHas(ORDERS).unknownBecause()).isEqualTo(Policies.NO_RANGER);
  }
}
