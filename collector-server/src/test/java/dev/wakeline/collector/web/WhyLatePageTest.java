package dev.wakeline.collector.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.Chain;
import dev.wakeline.collector.TestCollector;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class WhyLatePageTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Browser browser = new Browser(collector);

  @Test
  void aTablesPageLeadsToTheBlockerAndADrawnPath() {
    Chain chain = new Chain(collector, "default").nights(2).night(1);
    chain.execution.begins("check", chain.at("01:00"));
    chain.deliverAt("03:00");

    Document page = browser.follow(browser.dataset("ads.gmv_daily"), "#why-late");

    assertThat(page.select("#verdict").text())
        .contains("dwd.orders dt=2026-03-03: waiting for a job");
    assertThat(page.select("#blocker").text())
        .contains("azkaban:shop/daily/check", "execution 43, attempt 1", "mei");
    assertThat(page.select("#target").text()).contains("2026-03-04 01:40:00 UTC", "1 h 20 min ago");
    assertThat(page.select("#critical-path rect").eachAttr("class"))
        .containsSubsequence("span queued", "span running", "span running");
    assertThat(page.select("#critical-path .total").text()).contains("at least 1 min");
    assertThat(page.select("main a[href^=/]").eachAttr("href")).allSatisfy(browser::open);
  }
}
