package dev.wakeline.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.wakeline.browser.Screen.fact;
import static dev.wakeline.browser.Screen.shows;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Page;
import dev.wakeline.collector.Bill;
import dev.wakeline.collector.Shop;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.delivery.ChannelKind;
import dev.wakeline.collector.delivery.StandIn;
import java.io.IOException;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A change of schema: asked about, reviewed as a script, and alerted once it is made. */
class SchemaReviewIT {
  @AutoClose private static final TestCollector COLLECTOR = new TestCollector();

  @BeforeAll
  static void threeNights() {
    Shop shop = new Shop(COLLECTOR);
    for (int night = 0; night < 3; night++) {
      shop.story.inJob("totals");
      shop.statement("INSERT OVERWRITE TABLE dw.t SELECT id, coupon_id FROM ods.orders").succeeds();
      shop.story.inJob("copy");
      shop.statement("INSERT OVERWRITE TABLE dw.copy SELECT * FROM ods.orders").succeeds();
      shop.story.inJob("ids");
      shop.statement(
              "INSERT OVERWRITE TABLE ads.r SELECT uid FROM ods.users JOIN ods.orders ON uid = user_id")
          .succeeds();
      shop.story.nextDay();
    }
    COLLECTOR.setTime(shop.story.now());
    COLLECTOR.send(shop.story);
  }

  @Test
  void droppingAColumnSortsItsTablesJobsIntoThreeGroups() {
    try (Chromium chromium = Chromium.ofAdmin(COLLECTOR)) {
      Page page = chromium.open(Screen.pageOf("ods.orders"));
      page.locator("main a[href^='/impact']").first().click();
      page.locator("select[name=column]").selectOption("coupon_id");
      chromium.press("Show who breaks");

      shows(page.locator("#will_break"), "dw.t", "dw.copy", "next around 2026-03-05");
      shows(page.locator("#may_break .empty"));
      shows(page.locator("#not_affected"), "ads.r");

      page.locator("select[name=column]").selectOption("user_id");
      chromium.press("Show who breaks");
      shows(page.locator("#will_break"), "ads.r");
      shows(page.locator("#not_affected"), "dw.t");
    }
  }

  @Test
  void eachStatementOfAMigrationIsJudgedAndWhatCannotBeParsedIsListed() {
    try (Chromium chromium = Chromium.ofAdmin(COLLECTOR)) {
      Page page = chromium.open("/changes");
      Screen.openTab(page, "Check a script");
      page.locator("[name=script]")
          .fill(
              """
          ALTER TABLE ads.r ADD COLUMNS (note string);
          ALTER TABLE ods.users CHANGE uid customer_id bigint;
          ALTER TABLE ods.orders CHANGE id id bigint AFTER user_id;
          ALTER TABLE ods.orders FROBNICATE;
          """);
      chromium.press("Check");

      assertThat(page.locator(".statement > header .state"))
          .hasText(new String[] {"safe", "breaking", "dangerous"});
      shows(page.locator(".statement").nth(1), "will break", "ads.r");
      shows(page.locator(".statement").nth(2), "dw.copy");
      shows(page.locator("#unjudged"), "Line 4", "FROBNICATE");
    }
  }

  @Test
  void theLinkInAChatMessageLeadsToTheAlertWhichIsAcknowledgedAndMuted() throws IOException {
    try (TestCollector collector = new TestCollector();
        StandIn chat = new StandIn(ChannelKind.SLACK, collector::now)) {
      Shop shop = new Shop(collector);
      shop.story.inJob("totals");
      shop.job("INSERT OVERWRITE TABLE dw.t SELECT id, amount FROM ods.orders");
      collector.setTime(shop.story.now());
      collector.send(shop.story);
      Bill api = new Bill(collector);
      api.expect(
          200, "POST", "channels", Map.of("name", "team", "kind", "slack", "url", chat.url()));
      api.expect(
          200,
          "POST",
          "subscriptions",
          Map.of("channel", "team", "kind", "table", "target", TestCollector.urn("ods.orders")));
      shop.story
          .as("dba")
          .alter(
              "ods.orders",
              Story.managed(
                  "ods.orders",
                  "id bigint",
                  "user_id bigint",
                  "amount string",
                  "coupon_id bigint"));
      collector.send(shop.story);
      collector.setTime(shop.story.now().plusSeconds(10));
      collector.judgeWhatIsDue();
      await().until(() -> !chat.taken.isEmpty());
      String message = chat.taken.get(0);
      Assertions.assertThat(message)
          .contains("ods.orders", "amount decimal(10,2) -> string", "by dba", "job totals");

      try (Chromium chromium = Chromium.ofAdmin(collector)) {
        Page page = chromium.open(message.substring(message.lastIndexOf('\n') + 1));
        assertThat(fact(page, "Who")).hasText("dba");
        shows(page.locator("main"), "amount decimal(10,2) -> string", "dw.t");

        page.locator("#answers [name=note]").fill("The pay team is on it");
        chromium.press("Acknowledge");
        page.locator("#answers [name=until]").fill("2026-03-05");
        chromium.press("Mute the table");

        shows(page.locator("#answers"), "The pay team is on it", "until 2026-03-05 23:59:59 UTC");
      }
    }
  }
}
