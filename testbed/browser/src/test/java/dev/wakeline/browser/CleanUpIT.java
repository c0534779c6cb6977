package dev.wakeline.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.wakeline.browser.Screen.fact;
import static dev.wakeline.browser.Screen.row;
import static dev.wakeline.browser.Screen.shows;

import com.microsoft.playwright.Page;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.Yarn;
import dev.wakeline.collector.unused.Watched;
import dev.wakeline.events.TableDefinition;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What can go: whole tables, and the columns and partitions of one that stays. */
class CleanUpIT {
  @AutoClose private static final Watched SITE = new Watched();

  @BeforeAll
  static void aHundredDays() {
    SITE.api.withPrices();
    Story hive = SITE.hive;
    hive.create(
        "dw.a",
        TableDefinition.newBuilder(Story.managed("dw.a", "id bigint"))
            .setOwner("pay-team")
            .build());
    hive.create("dw.b", "id bigint");
    hive.create(
        "dw.wide",
        TableDefinition.newBuilder(Story.partitioned("dw.wide", "dt"))
            .setColumns(
                Story.managed("dw.wide", "id bigint", "city string", "idle string").getColumns())
            .build());
    hive.as("analyst").select().from("dw.b").succeeds();
    SITE.days(100);
    hive.select()
        .fromPartition("dw.wide", "dt=2026-06-01", null)
        .saying("SELECT id FROM dw.wide WHERE city = 'a' AND dt = '2026-06-01'")
        .succeeds();
    Yarn yarn = new Yarn();
    yarn.runs(hive, hive.as("etl").inJob("nightly").overwrite("dw.b").from("dw.a"), 50);
    hive.nextDay();
    SITE.measure("dw.a", Map.of("", 2048L));
    SITE.measure(
        "dw.wide", Map.of("dt=2026-03-01", 1024L, "dt=2026-03-02", 1024L, "dt=2026-06-01", 1024L));
    SITE.deliver(yarn.story());
  }

  @Test
  void aDeadChainIsOneItemWithItsEvidenceSavingOwnerAndJob() {
    try (Chromium chromium = Chromium.ofAdmin(SITE.collector)) {
      Page page = chromium.open("/quality");
      Screen.openTab(page, "Unused");

      assertThat(row(page, "#ranking", "A dead chain of 2 tables"))
          .containsText(new String[] {"unused", "10.00 CNY"});
      shows(page.locator(".chain"), "Unused by Hive in the last 90 days", "analyst", "nightly");
      assertThat(row(page, "#ranking", "It only feeds dw.b"))
          .containsText(new String[] {"dw.a", "2.0 KiB", "pay-team"});
      assertThat(page.locator("#ranking")).not().containsText("dw.wide");
      chromium.audit();

      page.locator("[name=days]").fill("200");
      chromium.press("Show");
      shows(page.locator(".read-gaps"), "Reads may have been missed");
      assertThat(page.locator("#ranking .use-unused")).hasCount(0);
      page.locator(".read-gaps a").click();
      chromium.follow("Add a note…");
      assertThat(page.locator("#note [name=source]")).hasValue("hive-hook");
    }
  }

  @Test
  void aWideTableShowsItsIdleColumnsAndTheOldestPartitionThatIsRead() {
    try (Chromium chromium = Chromium.ofAdmin(SITE.collector)) {
      Page page = chromium.open(Screen.pageOf("dw.wide"));
      Screen.openTab(page, "Use");

      assertThat(row(page, "#columns", "idle").nth(2)).hasText("unused");
      assertThat(row(page, "#columns", "city").nth(2)).hasText("used");
      shows(page.locator("#columns header"), "0 without column detail");
      assertThat(fact(page, "Oldest read")).hasText("dt=2026-06-01");
      assertThat(fact(page, "Older and unread")).hasText("2 partitions");
    }
  }

  @Test
  void theVerdictAndItsEvidenceAreInChineseForAChineseBrowser() {
    try (Chromium chromium = Chromium.ofAdmin(SITE.collector, "zh-CN")) {
      Page page = chromium.open("/unused");
      shows(page.locator(".chain"), "2 张表组成的闲置链路");
      chromium.follow("dw.a");

      assertThat(page.locator("#reason")).hasText("它只供给 dw.b，而未发现有谁需要后者。最近 90 天内未被 Hive 使用。");
      assertThat(page.locator("main span[lang=en]")).hasCount(0);
    }
  }
}
