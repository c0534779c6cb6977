package dev.wakeline.collector.findings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.Identities;
import dev.wakeline.collector.Probing;
import dev.wakeline.collector.Sampling;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.auth.Client;
import dev.wakeline.events.ChangeType;
import dev.wakeline.events.TableType;
import dev.wakeline.events.inventory.SqlErrand;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ScheduleTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Client admin = Client.admin(collector);
  private final Story story = new Story();
  private final Probing source = new Probing(collector, story);
  private final Sampling sampler = new Sampling(story);

  private List<SqlErrand> orders(String query) throws Exception {
    source.deliver();
    return source.errands(query).getErrands().stream()
        .filter(errand -> errand.getScreening().isPresent())
        .toList();
  }

  private List<String> due() throws Exception {
    return orders("screening=true").stream()
        .map(errand -> (String.join(".", errand.getName()) + " " + errand.getPartition()).strip())
        .toList();
  }

  private void answerAll(String failure) throws Exception {
    for (SqlErrand errand : orders("screening=true")) {
      sampler.answers(
          errand.getSubject(),
          errand.getScreening().orElseThrow().getEdition(),
          failure,
          Sampling.clean("id"));
    }
  }

  @Test
  void aPageOfErrandsLooksAtOnlySoManyCoveredTablesThoughNoneIsDue() throws Exception {
    admin.api("POST", "sampling/patterns", "pattern", "dw.*");
    for (int table = 100; table <= 350; table++) {
      story.create("dw.t" + table, Story.partitioned("dw.t" + table, "dt"));
    }
    source.deliver();

    assertThat(source.errands("screening=true").getNext()).contains(TestCollector.urn("dw.t349"));
  }

  @Test
  void onlyCoveredTablesAreSampledInTheirNewestPartitionAndOnlyByASourceThatCan() throws Exception {
    story.create("dw.days", Story.partitioned("dw.days", "dt"));
    story.overwrite("dw.days").partition("dt=2026-02-28").succeeds();
    story.overwrite("dw.days").partition("dt=2025-01-01").succeeds();
    story.create("dw.unwritten", Story.partitioned("dw.unwritten", "dt"));
    story.create("dw.plain");
    story.create("hr.pay");
    story.createView("dw.window", "hr.pay");
    assertThat(due()).isEmpty();

    admin.api("POST", "sampling/patterns", "pattern", "DW.*");

    assertThat(due()).containsExactly("dw.days dt=2026-02-28", "dw.plain");
    assertThat(orders("")).isEmpty();
    assertThat(collector.get("sampling").findValuesAsText("state"))
        .containsExactly("no_partition", "waiting", "waiting");
  }

  @Test
  void aTableIsDueAgainAfterItsPeriodANewColumnOrANewPatternAndADayAfterAFailure()
      throws Exception {
    story.create("dw.t");
    admin.api("POST", "sampling/patterns", "pattern", "*", "days", "30");
    admin.api("POST", "sampling/patterns", "pattern", "dw.*", "days", "3");
    answerAll(null);
    story.after(Duration.ofDays(2)).overwrite("dw.t").succeeds();
    assertThat(due()).isEmpty();
    story.nextDay();
    assertThat(due()).containsExactly("dw.t");

    answerAll(null);
    story.alter("dw.t", Story.managed("dw.t", "id bigint", "mobile string"));
    assertThat(due()).containsExactly("dw.t");

    answerAll(null);
    admin.api("POST", "data-classes", "name", "phone", "grade", "high");
    assertThat(due()).isEmpty();
    admin.api("POST", "data-classes", "name", "staff", "regex", "E\\d+");
    assertThat(orders("screening=true").get(0).getScreening().orElseThrow().getPatterns())
        .hasSize(1);

    answerAll("the query failed");
    assertThat(due()).isEmpty();
    assertThat(collector.get("sampling", "state", "failed").findValuesAsText("failure"))
        .containsExactly("the query failed");
    story.nextDay().after(Duration.ofMinutes(1));
    assertThat(due()).containsExactly("dw.t");
  }

  @Test
  void eachShardIsSampledAndACleanOneSaysNothingOfTheOthers() throws Exception {
    String shard = "mysql://db1:3306/shop.users_";
    for (int number = 0; number < 2; number++) {
      story.tell(
          Identities.change(ChangeType.CREATE, shard + number)
              .setAfter(Story.definition(TableType.MANAGED, null, "mobile bigint")));
    }
    source.deliver();
    new Identities(collector).add("shards", shard + "{0..1}", "mysql://db1:3306/shop.users");
    admin.api("POST", "sampling/patterns", "pattern", "*://*");
    assertThat(orders("screening=true&address=jdbc:mysql://db1:3306/shop"))
        .extracting(SqlErrand::getSubject)
        .containsExactly(shard + 0, shard + 1);

    sampler.finds(shard + 0, "mobile", "phone");
    sampler.findsClean(shard + 1, "mobile");
    source.deliver();

    assertThat(
            collector
                .get("dataset/sampling", "urn", "mysql://db1:3306/shop.users")
                .at("/columns/0/findings"))
        .singleElement()
        .matches(found -> found.get("missedAt").isNull());
  }
}
