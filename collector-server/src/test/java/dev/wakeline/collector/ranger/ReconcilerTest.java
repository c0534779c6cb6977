package dev.wakeline.collector.ranger;

import static dev.wakeline.collector.ranger.Bench.NOW;
import static dev.wakeline.collector.ranger.Bench.ORDERS;
import static dev.wakeline.collector.ranger.Bench.allowing;
import static dev.wakeline.collector.ranger.Bench.grant;
import static dev.wakeline.collector.ranger.Bench.grantOn;
import static dev.wakeline.collector.ranger.Bench.item;
import static dev.wakeline.collector.ranger.Bench.mask;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.ranger.LoopbackRanger.Answer;
import dev.wakeline.collector.ranger.PolicyState.Status;
import dev.wakeline.collector.ranger.WantedPolicy.Permit;
import dev.wakeline.collector.store.Sql;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReconcilerTest extends OnTheBench {
  @Test
  void aPolicyIsWrittenOnceChangedInPlaceAndRemoved() {
    bench.want(grant("a", "analyst"));
    bench.after(Duration.ofMinutes(1));
    assertThat(bench.state("a")).isEqualTo(new PolicyState(Status.APPLIED, null, 101L, NOW));

    bench.want(grant("a", "analyst", "etl"));
    assertThat(bench.usersAllowedBy(101)).containsExactly("analyst", "etl");

    bench.want();
    assertThat(ranger.writes()).containsExactly("POST 101", "PUT 101", "DELETE 101");
    assertThat(bench.remembers("a")).isFalse();
  }

  @Test
  void withRangerDownGrantsAndRemovalsWaitAndAreMadeLaterOnce() {
    bench.want(grant("old", "etl"));
    ranger.stop();
    bench.want(grant("new", "analyst"));
    assertThat(bench.state("new"))
        .isEqualTo(new PolicyState(Status.WAITING, "Ranger cannot be reached.", null, null));
    assertThat(bench.state("old").status()).isEqualTo(Status.REMOVING);

    ranger.start();
    bench.pass();
    bench.pass();
    assertThat(ranger.writes()).containsExactly("POST 101", "DELETE 101", "POST 102");
    assertThat(bench.link().trouble()).isNull();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 500, 504})
  void aWriteWhoseAnswerIsLostIsNotMadeTwice(int status) {
    ranger.afterNext("POST", answer -> new Answer(status, ""));
    bench.want(grant("a", "analyst"));
    assertThat(bench.state("a").status()).isEqualTo(Status.WAITING);
    bench.pass();

    ranger.afterNext("PUT", answer -> new Answer(status, ""));
    bench.want(grant("a", "etl"));
    bench.pass();

    assertThat(bench.state("a").status()).isEqualTo(Status.APPLIED);
    assertThat(ranger.writes()).containsExactly("POST 101", "PUT 101");
  }

  @Test
  void aLostWriteIsOursThoughSomethingElseIsWantedByThen() {
    ranger.afterNext("POST", answer -> Answer.LOST);
    bench.want(grant("a", "analyst"));
    bench.want(grant("a", "etl"));
    assertThat(bench.usersAllowedBy(bench.id("a"))).containsExactly("etl");

    ranger.afterNext("POST", answer -> Answer.LOST);
    bench.want(grant("b", "analyst"));
    bench.want();
    assertThat(ranger.policies()).isEmpty();
  }

  @Test
  void aGrantThatArrivesAfterItWasGivenUpAndRevokedIsRemoved() {
    ranger.afterNext("POST", answer -> Answer.LOST);
    bench.want(grant("a", "analyst"));
    String stillOnItsWay = ranger.policy(101).toString();
    ranger.delete(101);
    bench.want();

    ranger.add(stillOnItsWay);
    bench.after(Duration.ofMinutes(1));

    assertThat(ranger.policies()).isEmpty();
  }

  @Test
  void ourOwnLostDeletionIsNotTakenForAnAdmins() {
    bench.want(grant("a", "analyst"));
    ranger.afterNext("DELETE", answer -> Answer.LOST);
    bench.want();
    bench.want(grant("a", "analyst"));

    assertThat(bench.state("a").status()).isEqualTo(Status.APPLIED);
    assertThat(ranger.policies()).hasSize(1);
  }

  @Test
  void aPolicyCountsAsAppliedOnlyIfItIsReadBackAsWritten() {
    ranger.afterNext(
        "POST",
        answer -> {
          ranger.edit(101, policy -> policy.remove("validitySchedules"));
          return answer;
        });
    bench.want(grant("a", "analyst"));

    assertThat(bench.state("a").status()).isEqualTo(Status.OVERRULED);
  }

  @Test
  void grantsStandBesideOtherPoliciesOnTheSameTable() {
    long foreign = ranger.add("theirs", "dw.orders.*", allowing("bi"));
    JsonNode before = ranger.policy(foreign);

    bench.want(grant("a", "analyst"), grant("b", "etl"));
    bench.pass();
    assertThat(bench.usersAllowedBy(bench.id("a"))).containsExactly("analyst");
    assertThat(bench.usersAllowedBy(bench.id("b"))).containsExactly("etl");

    bench.want();
    assertThat(ranger.policies()).containsExactly(before.deepCopy());
    assertThat(ranger.writes()).hasSize(4);
  }

  @Test
  void aCopyOfOursWithItsNameAndLabelIsNotOurs() {
    bench.want(grant("a", "analyst"));
    String copy = ranger.policy(101).toString();
    ranger.reinstall();
    assertThat(ranger.add(copy)).isEqualTo(bench.id("a"));

    bench.want(grant("a", "etl"));
    assertThat(bench.link().strays()).containsExactly(101L);
    bench.want();

    assertThat(ranger.writes()).containsExactly("POST 101");
  }

  @Test
  void aMaskNeverCompetesWithAnothersAndHoldsUpNothingElse() {
    long foreign =
        ranger.add(
            "theirs",
            "DW.Orders.Phone",
            "'policyType': 1, 'dataMaskPolicyItems': [%s]".formatted(item("bi")));
    bench.want(mask("phone", "phone"), mask("email", "email"));
    assertThat(bench.state("phone").status()).isEqualTo(Status.REFUSED);
    assertThat(bench.state("phone").reason()).contains("Policy " + foreign);
    assertThat(bench.state("email").status()).isEqualTo(Status.APPLIED);

    ranger.delete(foreign);
    bench.pass();
    assertThat(bench.state("phone").status()).isEqualTo(Status.APPLIED);
  }

  @Test
  void whatRangerRefusesIsShownInItsWords() {
    Permit reading = new Permit(List.of("analyst"), Set.of(Privilege.SELECT));
    bench.want(
        WantedPolicy.grant("a", "Backwards.", ORDERS, List.of(), reading, NOW, NOW.minusSeconds(9)),
        grant("b", "etl"));

    assertThat(bench.state("a").status()).isEqualTo(Status.REFUSED);
    assertThat(bench.state("a").reason()).startsWith("Ranger said:").contains("3029");
    assertThat(bench.state("b").status()).isEqualTo(Status.APPLIED);
  }

  @Test
  void anUnknownUserIsLeftOutUntilRangerKnowsThem() {
    ranger.doesNotKnow("newcomer", "typo");
    bench.want(grant("all", "analyst", "newcomer", "typo"), grant("one", "newcomer"));
    bench.pass();
    assertThat(bench.state("all"))
        .isEqualTo(
            new PolicyState(
                Status.APPLIED, "Ranger knows no user named newcomer, typo.", 101L, NOW));
    assertThat(bench.state("one").status()).isEqualTo(Status.REFUSED);
    assertThat(ranger.writes()).containsExactly("POST 101");

    ranger.doesNotKnow("typo");
    bench.pass();
    assertThat(bench.usersAllowedBy(101)).containsExactly("analyst", "newcomer");
    assertThat(bench.state("one").status()).isEqualTo(Status.APPLIED);
  }

  @Test
  void aLeaverLosesAccessThoughTheSuccessorIsUnknown() {
    ranger.doesNotKnow("newcomer");
    bench.want(grant("a", "leaver"));
    bench.want(grant("a", "newcomer"));

    assertThat(bench.usersAllowedBy(101)).isEmpty();
    assertThat(bench.state("a").status()).isEqualTo(Status.REFUSED);
  }

  @ParameterizedTest
  @ValueSource(strings = {"*", "order?", "{user}", "a,b", "a\\b", "orders "})
  void aNameThatRangerWouldMisreadIsNeverWritten(String name) {
    bench.want(
        grantOn("table", Urn.parse("hive://default/dw." + name), "analyst"),
        mask("column", name),
        grant("user", name));

    assertThat(List.of("table", "column", "user"))
        .allMatch(key -> bench.state(key).status() == Status.REFUSED);
    assertThat(ranger.writes()).isEmpty();
  }

  @Test
  void aPolicyFollowsItsTableToAnotherClusterAndWaitsForOneWithNoService() {
    bench.want(grant("a", "analyst"));
    bench.want(
        grantOn("a", Urn.parse("hive://east/dw.orders"), "analyst"),
        grantOn("b", Urn.parse("hive://west/dw.orders"), "analyst"));

    assertThat(ranger.policies())
        .extracting(policy -> policy.get("service").asText())
        .containsExactly(LoopbackRanger.EAST_SERVICE);
    assertThat(bench.state("b").status()).isEqualTo(Status.NOT_CONNECTED);
  }

  @Test
  void aSourceThatFailsHoldsUpNoOther() {
    bench.otherSources.add(
        new PolicySource() {
          @Override
          public String kind() {
            return "broken";
          }

          @Override
          public List<WantedPolicy> wanted(Sql sql, Instant now) {
            throw new IllegalStateException("This source fails on purpose.");
          }
        });
    bench.want(grant("a", "analyst"));

    assertThat(bench.state("a").status()).isEqualTo(Status.APPLIED);
    assertThat(bench.link().trouble()).startsWith("Some policies could not be worked out.");
  }

  @Test
  void whatFollowsFromTheCatalogIsNotRemovedWhileThatIsBehind() {
    bench.want(grant("a", "analyst"));
    bench.database.change(sql -> sql.update("INSERT INTO pending_events VALUES (0)"));
    bench.want();
    bench.database.change(sql -> sql.update("DELETE FROM pending_events"));
    assertThat(ranger.policies()).hasSize(1);

    bench.pass();
    assertThat(ranger.policies()).isEmpty();
  }
}
