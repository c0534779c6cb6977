package dev.wakeline.ranger;

import static dev.wakeline.collector.DomainFixture.domain;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.auth.Client;
import dev.wakeline.collector.http.Role;
import dev.wakeline.collector.ranger.LoopbackRanger;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What Ranger's engine decides after a request is approved, and after a label is confirmed. */
class GrantsAndMasksTest {
  private static final String SALARY = TestCollector.urn("hr.salary");

  @AutoClose private final LoopbackRanger ranger = new LoopbackRanger();
  @AutoClose private final TestCollector collector = new TestCollector(ranger.settings());
  private final Client admin = Client.admin(collector);

  @BeforeEach
  void makeTheTableAndItsDomain() {
    Story story = new Story();
    story.create("hr.salary", "id int", "mobile string");
    collector.setTime(story.now());
    collector.send(story);
    domain(collector, "hr").rules("hr.*").admins("hr-lead").developers("etl");
  }

  @Test
  void aGrantOpensOneTableToOneReaderUntilItsEndThoughNobodyRemovesIt() throws Exception {
    ranger.add("theirs", "hr.salary.*", forUser("policyItems", "bi"));
    approve("analyst");
    String revoked = approve("auditor");
    assertThat(engine().allows("auditor", "select", "hr.salary.id")).isTrue();
    admin.api("POST", "request/revoke?id=" + revoked, "note", "Done");
    Engine engine = engine();

    assertThat(List.of("analyst", "bi", "etl"))
        .allMatch(user -> engine.allows(user, "select", "hr.salary.mobile"));
    assertThat(List.of("auditor", "guest"))
        .noneMatch(user -> engine.allows(user, "select", "hr.salary.mobile"));
    assertThat(List.of("hr.salary_old.id", "hr.sal.id", "hr_old.salary.id"))
        .noneMatch(column -> engine.allows("analyst", "select", column));
    assertThat(List.of("update", "alter", "drop"))
        .noneMatch(access -> engine.allows("analyst", access, "hr.salary"));
    assertThat(List.of("2026-02-28T23:59:00Z", "2026-03-31T23:59:58Z", "2026-04-01T00:00:01Z"))
        .map(time -> engine.at(Instant.parse(time)).allows("analyst", "select", "hr.salary.id"))
        .containsExactly(false, true, false);
  }

  @Test
  void aSitesDenialWinsOverOurGrant() throws Exception {
    ranger.add("theirs", "hr.salary.mobile", forUser("denyPolicyItems", "etl"));
    Engine engine = engine();

    assertThat(engine.allows("etl", "select", "hr.salary.id")).isTrue();
    assertThat(engine.allows("etl", "select", "hr.salary.mobile")).isFalse();
  }

  @Test
  void aConfirmedLabelMasksOneColumnForAllButTheExemptAndOpensItToNobody() throws Exception {
    confirmPhone();

    Engine engine = engine();

    assertThat(List.of("hr-lead", "guest", "etl"))
        .map(user -> engine.maskFor(user, "HR.salary.Mobile"))
        .containsExactly("MASK_SHOW_LAST_4", "MASK_SHOW_LAST_4", "clear");
    assertThat(List.of("hr.salary.id", "hr.salary.mobile2", "hr.salary_old.mobile"))
        .map(column -> engine.maskFor("hr-lead", column))
        .containsOnly("clear");
    assertThat(engine.allows("guest", "select", "hr.salary.mobile")).isFalse();
  }

  @Test
  void aGrantAndAMaskAreShownToActExactlyWhereASecurityZoneLetsThem() throws Exception {
    String id = approve("analyst");
    confirmPhone();
    List<String> whole = List.of("hr", "H?", "*.sal*", "hr.salary", "hr.*.*");
    List<String> others = List.of("hr.salary.mob*", "hr.salary.id", "hr.staff", "h", "dw.*.*");

    for (String zone : Iterables.concat(whole, others)) {
      ranger.removeZones();
      ranger.addZone("people", zone);
      Engine engine = engine();
      JsonNode request = collector.get("request", "id", id).get("request");
      List<Boolean> opened =
          Stream.of("id", "mobile")
              .map(column -> engine.allows("analyst", "select", "hr.salary." + column))
              .toList();

      assertThat(request.get("state").asText().equals("granted"))
          .as(zone)
          .isEqualTo(opened.contains(true))
          .isEqualTo(others.contains(zone));
      assertThat(request.hasNonNull("because")).as(zone).isEqualTo(opened.contains(false));
      assertThat(collector.liveAccess().masks("default").items().isEmpty())
          .as(zone)
          .isEqualTo(engine.maskFor("guest", "hr.salary.mobile").equals("clear"));
    }
  }

  private void confirmPhone() {
    admin.api(
        "POST",
        "sensitive/confirm",
        "urn",
        SALARY,
        "column",
        "mobile",
        "class",
        "phone",
        "exempt",
        "etl");
  }

  private static String forUser(String items, String user) {
    return "'%s': [{'users': ['%s'], 'accesses': [{'type': 'select', 'isAllowed': true}]}]"
        .formatted(items, user);
  }

  private String approve(String asker) {
    String id =
        user(asker)
            .api("POST", "requests", "urn", SALARY, "reason", "Review", "until", "2026-03-31")
            .at("/request/id")
            .asText();
    user("hr-lead").api("POST", "request/approve?id=" + id, "note", "Fine");
    return id;
  }

  private Client user(String name) {
    return Client.withToken(collector, collector.tokenOf(name, Role.VIEWER));
  }

  private Engine engine() throws Exception {
    collector.reconcile();
    for (JsonNode policy : ranger.policies()) {
      AdminRules.check(policy);
    }
    // Of two grants with the same table and times, one starts a second later.
    return new Engine(ranger, collector.now().plusSeconds(1));
  }
}
