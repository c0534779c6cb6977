package dev.wakeline.collector.ranger;

import static dev.wakeline.collector.ranger.Bench.ORDERS;
import static dev.wakeline.collector.ranger.Bench.allowing;
import static dev.wakeline.collector.ranger.Bench.grant;
import static dev.wakeline.collector.ranger.Bench.grantOn;
import static dev.wakeline.collector.ranger.Bench.item;
import static dev.wakeline.collector.ranger.Bench.mask;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.ranger.PolicyState.Status;
import java.util.List;
import org.junit.jupiter.api.Test;

class HindrancesTest extends OnTheBench {
  @Test
  void inASecurityZoneOursAreNotAppliedAndOnlyTheZonesOwnAreShown() {
    ranger.addZone("sales team", "DW.ord*");
    ranger.add("theirs", "dw.orders.*", "'zoneName': 'sales team', " + allowing("bi"));

    bench.want(
        grant("grant", "analyst"),
        mask("mask", "phone"),
        grantOn("outside", Urn.parse("hive://default/dw.stock"), "analyst"));

    assertThat(List.of("grant", "mask", "outside"))
        .map(key -> bench.state(key).status())
        .containsExactly(Status.REFUSED, Status.REFUSED, Status.APPLIED);
    assertThat(bench.state("grant").reason()).contains("zone sales team");
    assertThat(bench.state("outside").reason()).isNull();
    assertThat(bench.live().masks("default").items()).isEmpty();
    assertThat(bench.live().whoHas(ORDERS).items())
        .extracting(covering -> covering.policy().name())
        .containsExactly("theirs");

    ranger.removeZones();
    bench.pass();
    assertThat(bench.state("grant").status()).isEqualTo(Status.APPLIED);
    assertThat(ranger.writes()).hasSize(3);
  }

  @Test
  void aZoneOfOneColumnIsNamedAndLeavesTheRest() {
    ranger.addZone("private", "dw.orders.phone");
    long theirs = ranger.add("theirs", "dw.orders.phone", "'zoneName': 'private', 'policyType': 1");

    bench.want(grant("grant", "analyst"), mask("phone", "phone"), mask("email", "email"));

    assertThat(bench.state("grant").status()).isEqualTo(Status.APPLIED);
    assertThat(bench.state("grant").reason()).contains("zone private");
    assertThat(bench.live().whoHas(ORDERS).caveats()).anyMatch(told -> told.contains("private"));
    assertThat(bench.live().masks("default").items())
        .extracting(mask -> mask.policy().id())
        .containsExactly(bench.id("email"), theirs);
  }

  @Test
  void zonesThatTheAccountMayNotReadAreNotTakenForNone() {
    ranger.hideZones();

    bench.want(grant("a", "analyst"));

    assertThat(bench.state("a").reason()).isEqualTo(RangerClient.ZONES_HIDDEN);
    assertThat(bench.live().masks("default").unknownBecause()).isEqualTo(RangerClient.ZONES_HIDDEN);
  }

  @Test
  void aDenialOfTheUserIsNamedOnTheirGrant() {
    long denial = ranger.add("no", "dw.*.*", "'denyPolicyItems': [%s]".formatted(item("guest")));
    ranger.add("elsewhere", "hr.*.*", "'isDenyAllElse': true");

    bench.want(grant("a", "analyst"), grant("b", "guest"));

    assertThat(bench.state("a").reason()).isNull();
    assertThat(bench.state("b").reason()).contains("policy " + denial);
  }
}
