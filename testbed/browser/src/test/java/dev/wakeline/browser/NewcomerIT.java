package dev.wakeline.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.wakeline.collector.Probing;
import dev.wakeline.collector.Stocktaker;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.Trade;
import dev.wakeline.collector.http.Role;
import dev.wakeline.events.Column;
import dev.wakeline.events.TableDefinition;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A new analyst's first questions, each from the home page to its answer. */
class NewcomerIT {
  private static final String REFUNDS = "dwd.refunds";

  private static TestCollector collector;
  private static Trade trade;

  @BeforeAll
  static void fillTheCatalog() {
    collector = new TestCollector();
    trade = new Trade(collector);
    trade.defineGmv();
    Story story = trade.story;
    List.of("dwd.refunds_bak", REFUNDS, "dwd.refunds_tmp")
        .forEach(table -> story.create(table, refunds(table)));
    story.overwrite(REFUNDS).from("ods.orders").partition("dt=2026-03-01").succeeds();
    for (int read = 0; read < 3; read++) {
      story.select().from(REFUNDS).succeeds();
    }
    trade.deliver();
    Probing probing = new Probing(collector, story);
    probing.turnOn("samples", REFUNDS);
    probing.sample(REFUNDS, "dt=2026-03-01", "granted");
    trade.deliver();

    String note = "dictionary/note?urn=" + TestCollector.urn(REFUNDS);
    trade.expect(200, "PATCH", note, Map.of("grain", "One refund"));
    trade.expect(
        200,
        "PATCH",
        note + "&column=status",
        Map.of("values", List.of(Map.of("value", "granted", "meaning", "已同意"))));
    trade.expect(
        200,
        "POST",
        "metrics",
        Map.of(
            "name", "Refund amount",
            "otherNames", List.of("退款总额"),
            "columns", List.of(REFUNDS + ".refund_amount")));
  }

  private static TableDefinition refunds(String table) {
    return TableDefinition.newBuilder(
            Story.managed(table, "id bigint", "refund_amount decimal(10,2) 退款金额", "status string"))
        .setPartitionColumns(List.of(new Column("dt", "string", null)))
        .setComment("退款记录")
        .setOwner("pay-team")
        .build();
  }

  @AfterAll
  static void stop() throws IOException {
    collector.close();
  }

  private static Chromium as(String user, Role role, String locale) {
    Chromium chromium = new Chromium(collector.collector().url(), locale);
    chromium
        .page()
        .setExtraHTTPHeaders(Map.of("Authorization", "Bearer " + collector.tokenOf(user, role)));
    return chromium;
  }

  @Test
  void theTableWithRefundsIsFoundInEitherLanguageAboveItsCopies() {
    try (Chromium chromium = as("analyst", Role.VIEWER, "en-US")) {
      Page page = chromium.open("/");
      assertThat(page.locator("#popular tbody a").first()).hasText(REFUNDS);

      for (String words : List.of("refund amount", "退款")) {
        Locator box = page.getByRole(AriaRole.COMBOBOX).first();
        box.fill(words);
        box.press("Enter");
        assertThat(page.locator("h1")).containsText(words);
        Locator tables = page.locator("main a.found[href^='/dataset']");
        assertThat(tables).hasCount(3);
        assertThat(tables.first()).hasText(REFUNDS);
        assertThat(page.locator("main a[href^='/metric']")).hasText("Refund amount");
        assertThat(page.locator("main")).containsText("refund_amount");
      }

      chromium.follow(REFUNDS);
      assertThat(page.locator("#facts")).containsText("pay-team");
      assertThat(page.locator("#facts")).containsText("Last write");
      assertThat(page.locator("#partition-key code")).hasText("dt");
      assertThat(page.locator("#about")).containsText("One refund");
      assertThat(page.locator("#schema")).containsText("已同意");
      assertThat(page.locator("#sample header")).containsText("masked");
      assertThat(page.locator("#sample td code")).hasText("xxxxxxx");
      assertThat(page.locator("#metrics a")).hasText("Refund amount");
    }
  }

  @Test
  void gmvIsExplainedHopByHopBackToMysqlAndANoteOutlastsTheNight() {
    try (Chromium chromium = as("new-editor", Role.EDITOR, "en-US")) {
      Page page = chromium.open("/");
      chromium.follow("Metrics");
      chromium.follow("GMV");
      assertThat(page.locator("#definition")).containsText("paid orders, before refunds");

      chromium.follow("ads.gmv_daily.gmv");
      assertHopsOfGmv(page);

      chromium.open("/dictionary/edit?urn=" + TestCollector.urn("ads.gmv_daily") + "&column=gmv");
      page.getByLabel("Description").fill("Ask finance before quoting it.");
      chromium.press("Save");
      dropAndCreateGmv();

      chromium.open("/metric?name=GMV");
      chromium.follow("Lineage");
      assertHopsOfGmv(page);
      chromium.open("/dataset?urn=" + TestCollector.urn("ads.gmv_daily"));
      assertThat(page.locator("#schema")).containsText("Ask finance before quoting it.");

      chromium.open("/dataset?urn=" + TestCollector.urn("dwd.orders"));
      Locator inherited = page.locator("#schema .inherited");
      assertThat(inherited).containsText("订单状态");
      assertThat(inherited).containsText("ods.orders");
    }
  }

  private static void assertHopsOfGmv(Page page) {
    Locator hops = page.locator("#upstream tbody tr");
    assertThat(hops).containsText(new String[] {"sum(amount)", "cents / 100", "pay_cents"});
    assertThat(hops).containsText(new String[] {"status = 1", "cents > 0", "shop.orders"});
    assertThat(hops).containsText(new String[] {"sum_gmv", "clean", "import_orders"});
    assertThat(hops.first()).containsText(Pattern.compile("shop\\W+nightly\\W+sum_gmv"));
  }

  private static void dropAndCreateGmv() {
    Story story = trade.story.after(Duration.ofHours(20));
    story.drop("ads.gmv_daily");
    story.create("ads.gmv_daily", Trade.GMV_COLUMNS.toArray(String[]::new));
    trade.runSumGmv();
    Stocktaker resync = Stocktaker.ofMetastore("inventory").at(story.now());
    resync.finds(Stocktaker.table("ads.gmv_daily", Trade.GMV_COLUMNS.toArray(String[]::new)));
    collector.send(resync.source);
  }

  @Test
  @Tag("full")
  void anEditorDefinesAMetricInChineseAndLosesNothingToATypo() {
    try (Chromium chromium = as("finance", Role.EDITOR, "zh-CN").inTheDark()) {
      Page page = chromium.open("/metrics");
      chromium.follow("定义指标");
      page.getByLabel("名称").fill("客单价");
      page.locator("[name=definition]").fill("成交总额除以**订单数**");
      page.locator("[name=columns]").fill("dwd.orders.amont");
      chromium.expectRefusal(400);
      chromium.press("保存");
      assertThat(page.getByRole(AriaRole.ALERT)).containsText("没有字段 amont");
      chromium.audit();

      page.locator("[name=columns]").fill("dwd.orders.amount");
      chromium.press("保存");
      assertThat(page.locator("#definition strong")).hasText("订单数");
      assertThat(page.locator("#columns")).containsText("cents / 100");
    }
  }
}
