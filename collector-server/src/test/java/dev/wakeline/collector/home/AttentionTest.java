package dev.wakeline.collector.home;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.Trade;
import dev.wakeline.collector.delivery.ChannelKind;
import dev.wakeline.collector.delivery.StandIn;
import dev.wakeline.collector.http.Role;
import dev.wakeline.events.Heartbeat;
import dev.wakeline.events.Poll;
import dev.wakeline.events.SourceState;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class AttentionTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Trade trade = new Trade(collector);
  private final Story story = trade.story;

  @Test
  void anAlertConcernsTheTablesOwnerTodayAndThoseWhoseJobsBreakUntilItIsAcknowledged() {
    giveTo("finance", "ads.gmv_daily");
    story.after(Duration.ofHours(1)).alter("dwd.orders", Story.managed("dwd.orders", "dt string"));
    judge();
    giveTo("Platform", "dwd.orders");

    assertThat(concernsOf("platform")).containsExactly("alert owns_table dwd.orders");
    assertThat(concernsOf("finance")).containsExactly("alert owns_job dwd.orders");
    assertThat(concernsOf("analyst")).isEmpty();
    assertThat(attentionOf("analyst").get("openAlerts").asInt()).isEqualTo(1);

    trade.expect(200, "POST", "alert/acknowledge?id=1", Map.of());
    assertThat(concernsOf("finance")).isEmpty();
  }

  @Test
  void aFailedRunConcernsTheOwnerUntilTheTableIsWrittenAgain() {
    trade.sumGmv().fails();
    String last = trade.sumGmv().fails();
    story.overwrite("dwd.orders").hangs();
    trade.deliver();

    assertThat(concernsOf("etl")).containsExactly("failed_run owns_table ads.gmv_daily");
    assertThat(attentionOf("etl").at("/items/0/id").asText()).isEqualTo(last);
    assertThat(concernsOf("analyst")).isEmpty();

    trade.sumGmv().succeeds();
    trade.deliver();
    assertThat(concernsOf("etl")).isEmpty();
  }

  @Test
  void theRetriesOfOneTableDoNotHideAnotherThatFailed() {
    story.overwrite("dwd.orders").fails();
    IntStream.range(0, 60).forEach(retry -> story.overwrite("ads.gmv_daily").fails());
    trade.deliver();

    assertThat(concernsOf("etl"))
        .containsExactly("failed_run owns_table ads.gmv_daily", "failed_run owns_table dwd.orders");
  }

  @Test
  void aFailingCheckIsToldOnceAndOutlastsItsAlert() {
    Map<String, String> rule =
        Map.of("urn", TestCollector.urn("ods.orders"), "kind", "fresh", "within", "2h");
    story.after(Duration.ofHours(3)).select().from("dwd.orders").succeeds();
    trade.deliver();
    trade.expect(200, "POST", "quality/rules", rule);
    judge();
    assertThat(concernsOf("etl")).containsExactly("alert owns_table ods.orders");

    trade.expect(200, "POST", "alert/acknowledge?id=1", Map.of());
    assertThat(concernsOf("etl")).containsExactly("failing_check owns_table ods.orders");
  }

  @Test
  void onlyAnAdminHearsOfSilentSourcesAndDeadLetters() {
    story.emit(new Heartbeat(SourceState.LISTENING, 60_000L, null));
    story.select().from("unreadable").hangs();
    trade.deliver();
    assertThat(kindsForAdmin()).containsExactly("dead_letters");

    collector.setTime(story.now().plus(Duration.ofMinutes(10)));
    assertThat(kindsForAdmin()).contains("dead_letters", "silent_source");
    assertThat(concernsOf("etl")).isEmpty();
  }

  @Test
  void aFailedPollAndAFailingChannelConcernAnAdminUntilTheyWorkAgain() throws IOException {
    try (StandIn chat = new StandIn(ChannelKind.SLACK, collector::now)) {
      trade.expect(
          200, "POST", "channels", Map.of("name", "team", "kind", "slack", "url", chat.url()));
      chat.fail(500, "down");
      testTheChannel();
      poll("No answer.");
      assertThat(kindsForAdmin()).containsExactlyInAnyOrder("failing_source", "failing_channel");
      assertThat(concernsOf("etl")).isEmpty();

      chat.mend();
      poll(null);
      testTheChannel();
      assertThat(kindsForAdmin()).isEmpty();
    }
  }

  private void testTheChannel() {
    collector.call(
        collector
            .request("/api/v1/channel/test?name=team", TestCollector.ADMIN)
            .POST(BodyPublishers.noBody()));
  }

  private void poll(String failure) {
    long at = story.after(Duration.ofMinutes(1)).now().toEpochMilli();
    story.emit(new Poll("yarn", "every 1m", at, 5L, 0L, failure, at + 60_000));
    trade.deliver();
  }

  @Test
  void aTableThatWasGivenAwayUnderAFormerNameStillConcernsItsOwner() {
    giveTo("finance", "ads.gmv_daily");
    story.after(Duration.ofHours(1)).rename("ads.gmv_daily", "ads.sales");
    story.overwrite("ads.sales").fails();
    trade.deliver();

    assertThat(concernsOf("finance")).contains("failed_run owns_table ads.sales");
    assertThat(concernsOf("etl")).doesNotContain("failed_run owns_table ads.sales");
  }

  @Test
  void whatDoesNotFitIsSaidToBeThere() {
    IntStream.range(0, 7).forEach(table -> story.overwrite("dw.t" + table).fails());
    trade.deliver();
    IntStream.range(0, 7).forEach(table -> giveTo("bi", "dw.t" + table));

    assertThat(concernsOf("bi")).hasSize(6).first().asString().endsWith("dw.t6");
    assertThat(attentionOf("bi").get("more").asBoolean()).isTrue();
  }

  private void judge() {
    trade.deliver();
    collector.setTime(story.after(Duration.ofHours(1)).now());
    collector.judgeWhatIsDue();
  }

  private void giveTo(String owner, String table) {
    trade.expect(
        200, "POST", "dataset/owner?urn=" + TestCollector.urn(table) + "&owner=" + owner, Map.of());
  }

  private JsonNode attentionOf(String user) {
    return trade.home(collector.tokenOf(user, Role.VIEWER)).get("attention");
  }

  private List<String> concernsOf(String user) {
    return attentionOf(user)
        .get("items")
        .valueStream()
        .map(
            concern ->
                String.join(
                    " ",
                    concern.get("kind").asText(),
                    concern.get("why").asText(),
                    concern.get("subject").asText()))
        .toList();
  }

  private List<String> kindsForAdmin() {
    return trade.home(TestCollector.ADMIN).at("/attention/items").findValuesAsText("kind");
  }
}
