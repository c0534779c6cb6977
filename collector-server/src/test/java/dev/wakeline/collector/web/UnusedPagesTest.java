package dev.wakeline.collector.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.unused.Watched;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class UnusedPagesTest {
  @AutoClose private final Watched site = new Watched();
  private final Browser browser = new Browser(site.collector);

  @Test
  void aGapLeadsToTheNoteThatLetsTheChainBeCalledDead() {
    site.days(100)
        .inJob("nightly")
        .overwrite("dw.b")
        .from("dw.a")
        .saying("INSERT OVERWRITE TABLE dw.b SELECT 1 FROM dw.a")
        .succeeds();
    site.measure("dw.a", Map.of("", 2048L));
    post(303, "kind=expected&source=presto");
    assertThat(browser.open("/unused").select(".next-step").text())
        .contains("wakeline capture note accepted presto");
    Document capture = browser.follow(browser.open("/unused"), ".read-gaps a");
    assertThat(browser.follow(capture, ".gaps-of-cluster a").select("[name=source]").val())
        .isEqualTo("presto");
    assertThat(post(400, "kind=filled&source=presto")).contains("Say which time is filled");

    post(303, "kind=accepted&source=presto");

    Document ranking = browser.open("/unused");
    assertThat(Browser.rows(ranking, "#ranking").get(0))
        .startsWith("A dead chain of 2 tables | unused | at least 2.0 KiB");
    Document table = browser.follow(browser.dataset("dw.a"), "#use");
    assertThat(table.select("#reason").text()).startsWith("It only feeds dw.b");
    assertThat(Browser.rows(table, "#columns")).containsExactly("id | bigint | unused | 0 |");
    assertThat(browser.open("/comments").select("#total").text())
        .startsWith("2 of 2 tables and 2 of 2 columns");
  }

  private String post(int status, String form) {
    HttpResponse<String> response =
        site.collector.call(
            site.collector
                .request(CapturePage.PATH, TestCollector.ADMIN)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(form)));
    assertThat(response.statusCode()).isEqualTo(status);
    return response.body();
  }
}
