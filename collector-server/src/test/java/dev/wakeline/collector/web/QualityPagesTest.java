package dev.wakeline.collector.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.quality.Warehouse;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class QualityPagesTest {
  @AutoClose private final Warehouse site = new Warehouse();
  private final Browser browser = new Browser(site.collector);

  @Test
  void aRuleIsAddedRefusedReusedAndShownFailing() {
    site.hive.overwrite("dw.t").rows(5).succeeds();
    site.hive.overwrite("ads.r").from("dw.t").derivingId("id").rows(5).succeeds();
    site.watch();
    assertThat(browser.open("/quality").select("#failing").text()).contains("No check is failing");
    Document page = browser.follow(browser.dataset("dw.t"), "#quality a.aside");
    String add = page.select("#add-rule form").attr("action");

    Document refused = post(400, add, "kind=range&columns=id&min=%3Ci%3E");
    assertThat(refused.select("[role=alert]").text()).contains("give a number", "<i>");
    assertThat(refused.select("[name=min]").val()).isEqualTo("<i>");

    post(303, add, "kind=allowed&columns=id&values=1%0D%0A2");
    assertThat(browser.dataset("dw.t").select("#quality .note").text())
        .contains("wakeline collect sql");
    Document offers = browser.open("/quality/reuse?id=1");
    assertThat(Browser.rows(offers, "#offers"))
        .singleElement()
        .asString()
        .contains("ads.r", "A plain copy");
    post(
        303,
        offers.select("#offers form").attr("action"),
        "to=" + URLEncoder.encode(offers.select("[name=to][checked]").val(), UTF_8));

    site.inspect(4L);
    assertThat(browser.open("/quality").select("#failing tbody tr").eachText())
        .hasSize(2)
        .allMatch(row -> row.contains("id is one of 1, 2 Another value in 4 of 100 rows"));
    assertThat(browser.dataset("dw.t").select("#quality .note")).isEmpty();
    String alert =
        site.collector.get("alerts", "urn", TestCollector.urn("dw.t")).at("/items/0/id").asText();
    assertThat(browser.open("/alert?id=" + alert).select("#symptom li, #downstream li").eachText())
        .hasSize(2)
        .endsWith("ads.r");

    post(303, "/quality/remove?id=1", "");
    assertThat(site.failing()).containsExactly("ads.r rule-2");
  }

  private Document post(int status, String path, String form) {
    HttpResponse<String> response =
        site.collector.call(
            site.collector
                .request(path, TestCollector.ADMIN)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(form)));
    assertThat(response.statusCode()).as(response.body()).isEqualTo(status);
    return Jsoup.parse(response.body());
  }
}
