package dev.wakeline.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.wakeline.browser.Screen.fact;
import static dev.wakeline.browser.Screen.row;
import static dev.wakeline.browser.Screen.shows;

import com.microsoft.playwright.Page;
import dev.wakeline.collector.Declared;
import dev.wakeline.collector.DomainFixture;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.trend.Nights;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The month's review: the bill, a table's rise, a dashboard's cost, new prices and the closing. */
class CostReviewIT {
  @AutoClose private final Nights site = new Nights();

  /** The table takes 20.00 a night, until a changed filter makes it 60.00 on the sixth. */
  @BeforeEach
  void aMonthOfWork() {
    site.bill.withPrices();
    site.collector.setTime(Story.START);
    DomainFixture.domain(site.collector, "仓库").rules("dw.*");
    DomainFixture.domain(site.collector, "reports").rules("ads.*");
    site.run(site.hive.overwrite("ods.orders").from("raw.orders"), 50);
    site.nights(Nights.steady(5, 100));
    site.run(site.load(site.today().minusDays(1), "<=", 365), 300);
    site.run(site.hive.inJob("日报").overwrite("ads.gmv").from(Nights.TABLE), 25);
    site.run(site.hive.inJob("stock").overwrite("ads.stock").from("ods.orders"), 5);
    site.run(site.hive.inJob(null).as("analyst").select().from("ads.stock"), 20);
    site.yarn.start(site.hive.now()).ends(site.hive.now(), 10);
    site.deliver();
  }

  private static String csvOf(Page page) throws IOException {
    return Files.readString(
        page.waitForDownload(() -> page.locator("main [download]").click()).path());
  }

  @Test
  void theBillAddsUpToYarnsTotalWhicheverWayItIsRanked() throws IOException {
    try (Chromium chromium = Chromium.ofAdmin(site.collector)) {
      Page page = chromium.open("/runs");
      chromium.follow("Cost");

      assertThat(row(page, "#ranking", Nights.TABLE))
          .containsText(new String[] {"160.00", "800.00", "3,200.00", "87.9%", "new"});
      assertThat(page.locator("tfoot td:nth-child(2)"))
          .hasText(new String[] {"176.00", "4.00", "0.00", "2.00", "182.00"});
      shows(page.locator(".footnotes"), "0.12 a vcore-hour, 0.02 a GiB-hour");
      chromium.audit();

      chromium.follow("by domain");
      assertThat(page.locator("#ranking tbody td:nth-child(2)"))
          .hasText(new String[] {"160.00", "10.00", "6.00", "4.00", "2.00"});
      assertThat(row(page, "#ranking", "(no domain)").nth(1)).hasText("10.00");
      assertThat(row(page, "#ranking", "YARN's total").nth(1)).hasText("182.00");
      Assertions.assertThat(csvOf(page)).contains("\"仓库\",160.00");
      chromium.follow("reports");
      assertThat(page.locator("#ranking td:first-child"))
          .hasText(new String[] {"ads.gmv", "ads.stock", "= reports"});
      chromium.audit();

      chromium.follow("by user");
      assertThat(row(page, "#ranking", "analyst").nth(1)).hasText("4.00");
      chromium.follow("by queue");
      assertThat(row(page, "#ranking", "YARN's total").nth(1)).hasText("182.00");
      chromium.follow("by job");
      assertThat(row(page, "#ranking", "日报").nth(1)).hasText("5.00");
      Assertions.assertThat(csvOf(page)).startsWith("\uFEFF").contains("\"日报\",5.00");
    }
  }

  @Test
  void theStepInTheCurveSaysWhyTheCostTripled() {
    try (Chromium chromium = Chromium.ofAdmin(site.collector)) {
      Page page = chromium.open(Screen.pageOf(Nights.TABLE));
      Screen.openTab(page, "Cost");
      chromium.audit();
      page.locator(".chart a:has(.jump)").first().click();

      shows(page.locator("#verdict"), "60.00 CNY, against the usual 20.00 CNY (+200%)");
      assertThat(row(page, "#causes", "usage per run").last()).hasText("100%");
      assertThat(row(page, "#dear-run", "Partitions read"))
          .hasText(new String[] {"Partitions read of ods.orders", "1", "365"});
      assertThat(row(page, "#days", "million rows")).containsText(new String[] {"10.00", "30.00"});
      shows(page.locator("#changes ins"), "<");
    }
  }

  @Test
  void aDashboardHasItsOwnCostThatOfAllUpstreamAndWhatWouldBeFreed() {
    new Declared(site.collector).apply("{report: bi/gmv, inputs: ads.gmv}");

    try (Chromium chromium = Chromium.ofAdmin(site.collector)) {
      Page page = chromium.open("/dataset?urn=report://bi/gmv");
      Screen.openTab(page, "Cost");

      assertThat(fact(page, "Own cost")).hasText("not metered");
      assertThat(fact(page, "With all upstream")).hasText("175.00 CNY");
      assertThat(fact(page, "Freed if it goes")).hasText("165.00 CNY");
      assertThat(row(page, "#upstream", "ods.orders").last()).hasText("stays");
    }
  }

  @Test
  void aNewPriceIsPreviewedSparesEarlierDaysAndAClosedMonthKeepsItsFigures() throws IOException {
    site.collector.setTime(Instant.parse("2026-04-02T09:00:00Z"));

    try (Chromium chromium = Chromium.ofAdmin(site.collector)) {
      Page page = chromium.open("/costs");
      Screen.openTab(page, "Prices");
      page.locator("#prices [name=from]").fill("2026-03-06");
      page.locator("#prices [name=vcoreHour]").fill("0.24");
      page.locator("#prices [name=gibHour]").fill("0.04");
      chromium.press("Preview");
      assertThat(row(page, "#preview", "Total")).containsText(new String[] {"182.00", "254.00"});
      assertThat(row(page, "#by-domain", "仓库")).containsText(new String[] {"160.00", "220.00"});
      chromium.audit();
      chromium.press("Save it");

      Screen.openTab(page, "Bill");
      chromium.follow("2026-03");
      // Five nights at the old price, and the dear one at twice that.
      assertThat(row(page, "#ranking", Nights.TABLE).nth(1)).hasText("220.00");
      chromium.follow("Close it");
      assertThat(row(page, "#ranking", "仓库").nth(1)).hasText("220.00");
      chromium.press("Close it");
      assertThat(page.locator(".heading .tag")).hasText("closed");
      chromium.follow("by domain");
      String asClosed = csvOf(page);

      DomainFixture.domain(site.collector, "仓库").renameTo("warehouse");
      site.yarn.start(Story.START).ends(Story.START, 15);
      site.collector.send(site.yarn.story());
      page.reload();
      Assertions.assertThat(csvOf(page)).contains("254.00").isEqualTo(asClosed);
      chromium.follow("Show all that is known now");
      assertThat(row(page, "#ranking", "YARN's total").nth(1)).hasText("257.00");
    }
  }
}
