package dev.wakeline.collector.ranger;

import static dev.wakeline.collector.ranger.Bench.grant;
import static dev.wakeline.collector.ranger.Bench.grantOn;
import static dev.wakeline.collector.ranger.Bench.item;
import static dev.wakeline.collector.ranger.Bench.mask;
import static dev.wakeline.collector.ranger.LoopbackRanger.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.ranger.PolicyState.Status;
import org.junit.jupiter.api.Test;

/** What someone does to one of our policies in Ranger. */
class OverrulingTest extends OnTheBench {
  @Test
  void aDeletedPolicyStaysDeletedUntilAnAdminAppliesItAgain() {
    bench.want(grant("a", "analyst"));
    ranger.delete(101);
    bench.pass();
    bench.want(grant("a", "analyst", "etl"));
    assertThat(bench.state("a").reason()).isEqualTo("It was deleted in Ranger.");
    assertThat(ranger.policies()).isEmpty();

    bench.applyAgain("a");
    assertThat(bench.usersAllowedBy(bench.id("a"))).containsExactly("analyst", "etl");

    ranger.delete(bench.id("a"));
    bench.pass();
    assertThat(ranger.policies()).isEmpty();
  }

  @Test
  void aDisabledPolicyIsOursAgainOnceItIsEnabled() {
    bench.want(grant("a", "analyst"));
    ranger.edit(101, policy -> policy.put("isEnabled", false));
    bench.want(grant("a", "analyst", "etl"));
    assertThat(bench.state("a").reason()).isEqualTo("It was disabled in Ranger.");
    assertThat(ranger.writes()).containsExactly("POST 101");

    ranger.edit(101, policy -> policy.put("isEnabled", true));
    bench.pass();
    assertThat(bench.usersAllowedBy(101)).containsExactly("analyst", "etl");
  }

  @Test
  void anEditedPolicyGivesNobodyMoreButStillLosesThoseWhoLeave() {
    bench.want(grant("a", "analyst", "banned", "leaver"));
    ranger.edit(
        101,
        policy ->
            policy
                .withObject("/policyItems/0")
                .putArray("users")
                .add("analyst")
                .add("leaver")
                .add("guest"));
    bench.want(grant("a", "analyst", "banned", "newcomer"));
    assertThat(bench.state("a").status()).isEqualTo(Status.OVERRULED);
    assertThat(bench.usersAllowedBy(101)).containsExactly("analyst", "guest");

    bench.applyAgain("a");
    assertThat(bench.usersAllowedBy(101)).containsExactly("analyst", "banned", "newcomer");
  }

  @Test
  void anEditDoesNotKeepOurUsersOnATableThatIsNoLongerTheirs() {
    bench.want(grant("a", "analyst"));
    ranger.edit(101, policy -> policy.withArray("policyItems").add(json(item("guest"))));
    bench.want(grantOn("a", Urn.parse("hive://default/dw.sales"), "analyst"));

    assertThat(bench.usersAllowedBy(101)).containsExactly("guest");
  }

  @Test
  void whatOthersAddedOutlivesOurGrant() {
    bench.want(grant("a", "analyst"));
    ranger.edit(101, policy -> policy.withArray("denyPolicyItems").add(json(item("analyst"))));
    bench.want();

    assertThat(bench.usersAllowedBy(101)).isEmpty();
    assertThat(ranger.policy(101).at("/denyPolicyItems/0/users/0").asText()).isEqualTo("analyst");
    assertThat(bench.remembers("a")).isFalse();
  }

  @Test
  void aMaskThatWasEditedOutlivesItsLabelButOneThatWasOnlyDisabledDoesNot() {
    bench.want(mask("a", "phone", "etl"), mask("b", "email"));
    ranger.edit(
        101,
        policy ->
            policy
                .withObject("/dataMaskPolicyItems/1/dataMaskInfo")
                .put("dataMaskType", "MASK_NULL"));
    ranger.edit(102, policy -> policy.put("isEnabled", false));
    bench.want();

    assertThat(ranger.policies()).hasSize(1);
    assertThat(ranger.policy(101).findValuesAsText("dataMaskType")).containsExactly("MASK_NULL");
  }

  @Test
  void aNewNameOrLabelIsNoOverrulingAndSurvivesOurUpdates() {
    bench.want(grant("a", "analyst"));
    ranger.edit(
        101, policy -> policy.put("name", "orders").withArray("policyLabels").add("audited"));
    bench.want(grant("a", "etl"));

    assertThat(bench.usersAllowedBy(101)).containsExactly("etl");
    assertThat(ranger.policy(101).toString()).contains("\"name\":\"orders\"", "audited");
  }
}
