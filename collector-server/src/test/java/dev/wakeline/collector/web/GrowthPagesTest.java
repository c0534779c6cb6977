package dev.wakeline.collector.web;

import static dev.wakeline.collector.growth.Loads.dt;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.Bill;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.growth.Loads;
import java.net.http.HttpRequest;
import java.util.Map;
import java.util.stream.IntStream;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class GrowthPagesTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Browser browser = new Browser(collector);
  private final Loads loads = new Loads(collector);

  @Test
  void anEmptyPartitionLeadsToTheFirstTableThatLostItsRows() {
    IntStream.rangeClosed(1, 16).forEach(day -> loads.shop(day, day == 16));
    loads
        .disk
        .holds("ads.gmv", dt(15), 3072, 1015L)
        .holds("ads.gmv", dt(14), 2048, null)
        .measure("all");
    // A repair must not hide what the later steps read.
    loads.at(17, "09:00").overwrite("ods.orders").partition(dt(16)).rows(4_216_000).succeeds();
    loads.send();

    Document page = browser.follow(browser.dataset("ads.gmv"), "#trend");

    assertThat(page.expectFirst("#findings").text())
        .isEqualTo(
            "ads.gmv dt=2026-03-16 has 0 rows (usually 4,202, by 2 earlier Mondays). The drop first appears in ods.orders dt=2026-03-16, which had"
                + " 0 rows (usually 4,202,000, by 2 earlier Mondays) when it was read. Its job read 4,216,000 records, wrote 0, and skipped 4,216,000 as dirty. See the inputs");
    assertThat(Browser.rows(page, "#batches"))
        .startsWith(
            "dt=2026-03-16 Mon | low 0 | written by runs | 4,202 | 2 earlier Mondays | unknown | 03:10 +1d | 10 min | Run",
            "dt=2026-03-15 Sun | 1,015 | now in the partition | 1,001 | 2 earlier Sundays | 3.0 KiB | 03:10 +1d | 10 min | Run");
    assertThat(Browser.rows(page, "#inputs"))
        .containsExactly(
            "dwd.orders dt=2026-03-16 | low 0 | written by runs | 4,202,000 | 2 earlier Mondays | unknown",
            "ods.orders dt=2026-03-16 | low 0 | written by runs | 4,202,000 | 2 earlier Mondays | unknown",
            "dim.shops 2026-03-17 | 500 | written by runs | 500 | 2 earlier Tuesdays | unknown",
            "hdfs://ns1/in/orders | unknown |  | unknown |  | 4,216,000");
    assertThat(Browser.rows(page, "#partitions"))
        .containsExactly(
            "dt=2026-03-15 | 3.0 KiB | 1 | 2026-03-17 03:10 | 1,015",
            "dt=2026-03-14 | 2.0 KiB | 1 | 2026-03-17 03:10 | unknown: it is text");
    assertThat(page.select("#curves .chart").get(1).select("rect.gap")).hasSize(14);
    assertThat(browser.follow(page, "#batches tr:eq(1) a").select("#findings")).isEmpty();
    assertThat(
            Browser.rows(browser.open("/trend?urn=hive://default/ods.orders"), "#batches").get(1))
        .contains("| 1,015,000 | 1,015,000 | 0 |");
  }

  @Test
  void anInputThatHadNotArrivedIsWhereTheDropBegins() {
    IntStream.rangeClosed(2, 5).forEach(day -> loads.shop(day, false));
    loads
        .at(7, "02:00")
        .overwrite("dwd.orders")
        .partition(dt(6))
        .from("ods.orders")
        .rows(0)
        .succeeds();
    loads.at(7, "04:00").overwrite("ods.orders").partition(dt(6)).rows(4_206_000).succeeds();

    assertThat(GrowthWords.findings(loads.growth("dwd.orders", 3)))
        .last()
        .asString()
        .startsWith(
            "The drop first appears in ods.orders dt=2026-03-06, which had no captured write");
  }

  @Test
  void keyTablesShareAChartInTheBillingZoneAndFollowRenames() {
    new Bill(collector).expect(200, "PUT", "billing", Map.of("timeZone", "America/Sao_Paulo"));
    IntStream.of(1, 2, 3, 5).forEach(day -> loads.shop(day, false));
    loads.at(7, "04:00").overwrite("dwd.orders").partition(dt(6)).succeeds();
    loads.at(7, "20:00").overwrite("ads.gmv").partition(dt(4)).succeeds();
    loads.send();
    assertThat(browser.open("/ready-times").text()).contains("No tables chosen");

    Document page = browser.open("/ready-times?days=4&tables=dwd.orders,no.such&add=ads.gmv");

    assertThat(page.expectFirst("[role=alert]").text()).isEqualTo("The catalog has no no.such.");
    assertThat(page.select("#ready th").eachText())
        .containsExactly("Day", "dwd.orders", "ads.gmv data of the day before");
    assertThat(Browser.rows(page, "#ready"))
        .containsExactly(
            "Usually | 23:40 | 00:10",
            "2026-03-07 Sat | – | –",
            "2026-03-06 Fri | 01:00 +1d 1 h 20 min later | 00:10",
            "2026-03-05 Thu | 23:35 | 17:00 +2d 2 d 16 h later",
            "2026-03-04 Wed | – | 00:10");
    assertThat(page.select(".chart .look-1 .beyond")).hasSize(1);

    assertThat(
            collector
                .call(
                    collector
                        .request("/ready-times", TestCollector.ADMIN)
                        .header("Content-Type", "application/x-www-form-urlencoded")
                        .POST(
                            HttpRequest.BodyPublishers.ofString(
                                "tables=" + page.expectFirst("#ready [name=tables]").val())))
                .statusCode())
        .isEqualTo(303);
    loads.story.nextDay().rename("ads.gmv", "ads.sales");
    loads.story.nextDay().create("ads.gmv");
    loads.send();
    assertThat(browser.open("/ready-times").select(".line-keys a:not(.muted)").eachText())
        .containsExactly("dwd.orders", "ads.sales");
  }
}
