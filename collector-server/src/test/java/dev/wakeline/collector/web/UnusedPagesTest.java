package dev.wakeline.collector.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.unused.Watched;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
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

  @Test
  void aLargeCatalogsReportsAreWorkedOutInTheBackgroundAndSayWhenTheyAreBehind() {
    site.hive.create("dw.a");
    site.days(100)
        .select()
        .from(IntStream.range(0, 1000).mapToObj(n -> "hdfs://ns1/in/" + n).toArray(String[]::new))
        .succeeds();
    site.deliver();

    for (String path : List.of("/unused", "/comments")) {
      HttpResponse<String> first =
          site.collector.call(site.collector.request(path, TestCollector.ADMIN));
      assertThat(first.headers().firstValue("Refresh")).isPresent();
      assertThat(first.body()).contains("Working out the report");
      assertThat(awaitCurrent(path).select("#ranking, #tables").text()).contains("dw.a");
    }
    assertThat(Browser.rows(awaitCurrent("/unused"), "#ranking").get(0)).contains("| unused |");

    post(303, "kind=expected&source=presto");

    assertThat(browser.open("/unused?sort=name").select("#worked-out").text())
        .contains("Worked out at", "A newer one is being made");
    assertThat(site.collector.get("unused").at("/counts/unknown").asInt()).isEqualTo(1);
    assertThat(Browser.rows(awaitCurrent("/unused"), "#ranking").get(0)).contains("| unknown |");
  }

  @Test
  void aPageEndsBeforeTheChainThatWouldMakeItTooLong() {
    site.days(100);
    for (int chain = 0; chain < 3; chain++) {
      String prefix = "dw.c" + chain + "_";
      String[] sources = IntStream.range(0, 39).mapToObj(n -> prefix + n).toArray(String[]::new);
      site.hive.inJob("nightly" + chain).overwrite(prefix + "end").from(sources).succeeds();
    }
    site.deliver();

    Document first = browser.open("/unused");

    assertThat(first.select("tbody.chain")).hasSize(2);
    assertThat(browser.follow(first, "[rel=next]").select("tbody.chain")).hasSize(1);
  }

  private Document awaitCurrent(String path) {
    return await()
        .until(() -> browser.open(path), page -> page.select("#working, #worked-out").isEmpty());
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
