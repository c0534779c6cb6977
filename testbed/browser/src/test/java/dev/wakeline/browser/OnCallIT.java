package dev.wakeline.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.wakeline.browser.Screen.fact;
import static dev.wakeline.browser.Screen.row;
import static dev.wakeline.browser.Screen.shows;

import com.microsoft.playwright.Page;
import dev.wakeline.collector.Bill;
import dev.wakeline.collector.Chain;
import dev.wakeline.collector.Cluster;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.growth.Loads;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.Output;
import dev.wakeline.events.WriteMode;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What the engineer on call asks at night, from a table's page or the search box. */
class OnCallIT {
  @AutoClose private final TestCollector collector = new TestCollector();

  @Test
  void aLateReportLeadsToTheFirstUpstreamThatIsNotReadyAndWhomToCall() {
    Chain chain = new Chain(collector, "default").nights(2).night(1);
    chain.execution.begins("check", chain.at("01:00"));
    chain.deliverAt("03:00");

    try (Chromium chromium = Chromium.ofAdmin(collector)) {
      Page page = chromium.open(Screen.pageOf("ads.gmv_daily"));
      chromium.follow("Is it late?");
      page.locator("main [name=partition]").fill("dt=2026-03-03");
      chromium.press("Show");

      shows(
          page.locator("#verdict"),
          "ads.gmv_daily dt=2026-03-03 is not ready, and is late.",
          "The first upstream that is not ready is dwd.orders dt=2026-03-03: waiting for a job.");
      shows(
          page.locator("#blocker"),
          "azkaban:shop/daily/check",
          "Open in the scheduler",
          "mei",
          "oncall@example.com");
      shows(page.locator("#target"), "2026-03-04 01:40:00 UTC", "1 h 20 min ago");
      assertThat(row(page, "#critical-path", "ods.orders"))
          .containsText(new String[] {"ready", "1 min", "29 min"});
      chromium.audit();

      chromium.follow("execution 43, attempt 1");
      assertThat(row(page, "#timeline", "check").nth(1)).hasText("running");
      chromium.audit();
      chromium.follow("azkaban:shop/daily");
      chromium.audit();
      Screen.openTab(page, "Workflows");
      assertThat(page.getByText("extract")).isVisible();
      page.locator(".branch summary").click();
      assertThat(page.getByText("extract")).isHidden();
    }
  }

  @Test
  void anEmptyPartitionIsTracedToTheJobThatSkippedItsRecords() {
    Loads loads = new Loads(collector);
    IntStream.rangeClosed(1, 16).forEach(day -> loads.shop(day, day == 16));
    loads.send();

    try (Chromium chromium = Chromium.ofAdmin(collector)) {
      Page page = chromium.open(Screen.pageOf("dwd.orders"));
      Screen.openTab(page, "Trend");

      assertThat(row(page, "#batches", "dt=2026-03-16"))
          .containsText(
              new String[] {"low 0", "written by runs", "4,202,000", "2 earlier Mondays"});
      shows(
          page.locator("#findings"),
          "The drop first appears in ods.orders dt=2026-03-16",
          "read 4,216,000 records, wrote 0, and skipped 4,216,000 as dirty");
      chromium.audit();

      page.locator(".chart a:has(title:text('dt=2026-03-09'))").first().click();
      shows(page.locator("#inputs"), "Inputs of dwd.orders dt=2026-03-09");
      assertThat(row(page, "#inputs", "ods.orders").nth(1)).hasText("4,209,000");
      assertThat(page.locator("#findings")).hasCount(0);
    }
  }

  @Test
  void oneTimelineHasWhatChangedUpstreamSinceTheLastGoodRun() {
    Story hive = new Story();
    hive.create("ods.orders", "id bigint", "amount int");
    hive.overwrite("dwd.orders")
        .from("ods.orders")
        .where("dt = '2026-03-01' AND id > 1")
        .succeeds();
    hive.overwrite("ads.gmv").from("dwd.orders").succeeds();
    hive.nextDay()
        .as("dba")
        .alter("ods.orders", Story.managed("ods.orders", "id bigint", "amount string"));
    hive.as("etl")
        .overwrite("dwd.orders")
        .from("ods.orders")
        .where("dt = '2026-03-02' AND id > 500")
        .succeeds();
    collector.setTime(hive.now());
    collector.send(hive);

    try (Chromium chromium = Chromium.ofAdmin(collector)) {
      Page page = chromium.open(Screen.pageOf("ads.gmv"));
      chromium.follow("What changed upstream?");

      shows(
          page.locator("#timeline"),
          "amount int -> string",
          "by dba",
          "the SQL changed",
          "by etl",
          "2026-03-02");
      assertThat(page.locator("#timeline :is(del, ins)")).hasText(new String[] {"1", "500"});
      shows(page.locator("#blind-spots"), "No metastore listener");
    }
  }

  @Test
  void aPastedApplicationIdShowsItsRealUsersItsUsageAndWhoWaits() {
    Cluster cluster = new Cluster(collector);

    try (Chromium chromium = Chromium.ofAdmin(collector)) {
      Page page = chromium.open("/costs");
      page.locator(".top [name=q]").fill(cluster.server.id());
      page.keyboard().press("Enter");

      assertThat(fact(page, "Cost so far")).hasText("20.00 CNY");
      shows(page.locator("#statements"), "wang", "etl");
      assertThat(row(page, "#targets", "dw.sales"))
          .containsText(new String[] {"being written", "12.00 CNY", "4.00 CNY", "+200%"});
      assertThat(row(page, "#downstream", "ads.report"))
          .containsText(new String[] {"job report", "li"});
    }
  }

  @Test
  void theRerunPlanHasOnlyTheReadersOfTheBadPartitionInOrderAndFlagsTheExport() {
    new Bill(collector).withPrices();
    Chain chain = new Chain(collector, "default").nights(2);
    String bad = chain.day();
    chain
        .hive
        .statement("export")
        .writing(
            Output.newBuilder()
                .setObject(new ObjectName(ObjectType.TOPIC, "gmv", "broker:9092"))
                .setMode(WriteMode.APPEND))
        .from(chain.locationOf("ads.gmv_daily") + "/" + bad)
        .succeeds();
    chain.nights(1).deliverAt("09:00");

    try (Chromium chromium = Chromium.ofAdmin(collector)) {
      Page page = chromium.open(Screen.pageOf("ods.orders"));
      chromium.follow("What do I rerun after bad data?");
      page.locator("main [name=partition]").fill(bad);
      page.keyboard().press("Enter");

      assertThat(page.locator("#steps td:nth-child(3)"))
          .containsText(
              new String[] {"dwd.orders " + bad, "ads.gmv_daily " + bad, "outside: kafka"});
      assertThat(page.locator("#steps td:nth-child(2)")).hasText(new String[] {"", "1", "2"});
      shows(
          page.locator("#steps"),
          "Nothing is started from here.",
          "mei",
          "a rerun would double its rows");
      shows(fact(page, "Estimated time"), "30 min");
      shows(fact(page, "Estimated cost"), "at least 0.40 CNY");
    }
  }
}
