package dev.wakeline.collector.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.Trade;
import dev.wakeline.collector.http.Role;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class MetricPagesTest {
  private static final String MARKUP = "\"'></textarea><img/src=x/onerror=alert(1)>&#+%";

  @AutoClose private final TestCollector collector = new TestCollector();
  private final Browser browser = new Browser(collector);
  private final Trade trade = new Trade(collector);

  @Test
  void theHomePageSaysWhatEachRecentRunWasFor() {
    trade.story.alter("ads.gmv_daily", Story.managed("ads.gmv_daily", "dt string"));
    trade.story.select().from("ods.orders", "dwd.orders").succeeds();
    trade.deliver();

    assertThat(browser.open("/").select("#recent li > a").eachText())
        .startsWith(
            "Read of ods.orders and 1 more", "Change to ads.gmv_daily", "Write to ads.gmv_daily");
  }

  @Test
  void aMetricIsShownWithItsColumnAndOnItsTableAndAViewerGetsNoForm() {
    trade.defineGmv();

    Document metric = browser.follow(browser.dataset("ads.gmv_daily"), "#metrics a");

    assertThat(metric.select("#definition strong").text()).isEqualTo("paid");
    assertThat(Browser.facts(metric))
        .containsEntry("Expression", "sum(amount)")
        .containsEntry("Starts from", Trade.MYSQL + ".pay_cents");
    assertThat(metric.select(".built-by a").eachText())
        .containsExactly("shop", "nightly", "sum_gmv");
    assertThat(Browser.untranslated(browser.openInChinese("/metric?name=GMV"))).isEmpty();
    String viewer = collector.tokenOf("analyst", Role.VIEWER);
    for (String path : List.of("/", "/metrics", "/metric?name=GMV")) {
      Document page = browser.expect(200, collector.request(path, viewer));
      assertThat(page.select("main").text()).contains("GMV");
      assertThat(page.select("a[href^=/metric/edit]")).isEmpty();
    }

    trade.story.alter("ads.gmv_daily", Story.managed("ads.gmv_daily", "dt string"));
    trade.deliver();
    assertThat(List.of("/", "/metrics", "/metric?name=GMV"))
        .allSatisfy(
            path -> assertThat(browser.open(path).select(".tag.bad").text()).contains("gone"));
  }

  @Test
  void aRefusedFormKeepsWhatWasTypedAndMarkupStaysText() {
    Map<String, String> typed =
        Map.of(
            "name", MARKUP,
            "otherNames", MARKUP + "1，销售额、流水",
            "subject", MARKUP,
            "owner", MARKUP,
            "definition", MARKUP,
            "sql", MARKUP,
            "columns", "ads.gmv_daily.gmv\r\n\r\nads.gmv_daily.typo");

    Document refused = browser.expect(400, Browser.inChinese(post("/metric/edit", typed)));

    assertThat(refused.select("#refusal").text()).contains("没有字段 typo");
    assertThat(refused.select("[name=definition]").val()).isEqualTo(MARKUP);
    assertThat(refused.select("[name=columns]").val()).endsWith("typo");

    trade.story.alter(
        "ads.gmv_daily", Story.managed("ads.gmv_daily", "dt string", "gmv bigint", "typo int"));
    trade.deliver();
    Document metric = browser.open(redirectOf(post("/metric/edit", typed)));

    assertThat(metric.select("#other-names").text()).isEqualTo(MARKUP + "1 · 销售额 · 流水");
    assertThat(
            List.of(
                metric,
                browser.open("/"),
                browser.follow(metric, "#facts a"),
                browser.follow(metric, "#history a"),
                browser.follow(metric, ".heading a")))
        .allSatisfy(
            page -> {
              assertThat(page.select("main").text()).contains(MARKUP);
              assertThat(page.select("main img, [onerror]")).isEmpty();
            });
  }

  @Test
  void ofTwoPeopleWhoEditAtOnceNeitherLosesAWord() {
    trade.defineGmv();
    Document opened = browser.open("/metric/edit?name=GMV");
    trade.expect(200, "PATCH", "metric?name=GMV", Map.of("owner", "bi", "definition", "Theirs"));
    opened.select("[name=definition]").val("Mine");

    Document refused = browser.expect(409, submit(opened));

    assertThat(refused.select("#meanwhile ins").eachText()).containsExactly("bi", "Theirs");
    Document saved = browser.open(redirectOf(submit(refused)));
    assertThat(saved.select("#definition .markdown").text()).isEqualTo("Mine");
    assertThat(Browser.facts(saved)).containsEntry("Owner", "bi");
  }

  private HttpRequest.Builder submit(Document page) {
    return post(
        page.select("form#metric").attr("action"),
        page.select("form#metric [name]").stream()
            .collect(toMap(field -> field.attr("name"), field -> field.val())));
  }

  private HttpRequest.Builder post(String path, Map<String, String> fields) {
    return collector
        .request(path, TestCollector.ADMIN)
        .header("Content-Type", "application/x-www-form-urlencoded")
        .POST(
            HttpRequest.BodyPublishers.ofString(
                fields.entrySet().stream()
                    .map(field -> field.getKey() + "=" + URLEncoder.encode(field.getValue(), UTF_8))
                    .collect(joining("&"))));
  }

  private String redirectOf(HttpRequest.Builder request) {
    return collector.call(request).headers().firstValue("Location").orElseThrow();
  }
}
