package dev.wakeline.collector.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.Bill;
import dev.wakeline.collector.Declared;
import dev.wakeline.collector.Identities;
import dev.wakeline.collector.Scheduler;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.auth.Gate;
import dev.wakeline.collector.store.Json;
import dev.wakeline.events.TableDefinition;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EveryPageTest {
  private static final String MARKUP = "\"'></pre><img/src=x/onerror=alert(1)>&amp;#+%";

  @AutoClose private final TestCollector collector = new TestCollector();
  private final Browser browser = new Browser(collector);

  @Test
  void everyLinkWorksAndUsersTextStaysText() {
    Story story = new Story(MARKUP, "default").as(MARKUP).inJob(MARKUP);
    String table = "dw.<i>&x=\"1\"#+";
    story.create(
        table,
        TableDefinition.newBuilder(Story.managed("dw.t", MARKUP + " " + MARKUP + " " + MARKUP))
            .setComment(MARKUP)
            .setOwner(MARKUP)
            .setFormat(MARKUP)
            .setViewText(MARKUP)
            .build());
    story.overwrite(table).partition(MARKUP).from("hdfs://ns1/in/<i>报 表&").where(MARKUP).succeeds();
    String id = story.statement(MARKUP).with(run -> run.setPartialReasons(List.of(MARKUP))).fails();
    story.overwrite("ads.r").from(table).succeeds();
    Scheduler azkaban = new Scheduler();
    String job = "\"'>&amp;#+%";
    Scheduler.Going execution =
        azkaban
            .flow(MARKUP + "/" + MARKUP, job, "sub = inner < " + job, "sub:b")
            .starts(story.now());
    execution.runs(job, story, story.overwrite("ads.r").from(table));
    execution
        .begins("sub:b", story.now())
        .finishes("sub:b", story.now(), it -> it.setFailure(MARKUP).setLink("javascript:alert(1)"));
    collector.send(azkaban.story());
    story.rename("ads.r", "ads.s");
    story.drop("ads.s");
    new Declared(collector)
        .after(
            story,
            Json.write(
                List.of(
                    Map.of(
                        "script",
                        MARKUP,
                        "owner",
                        MARKUP,
                        "inputs",
                        "hdfs://ns1/in/<i>报 表&",
                        "outputs",
                        "no.such"),
                    Map.of(
                        "report",
                        "bi/" + MARKUP,
                        "description",
                        MARKUP,
                        "dialect",
                        "presto",
                        "sql",
                        "SELECT '</textarea><i>' x FROM no.such"))));

    new Identities(collector).add("move", "hdfs://ns1/old/<i>&", "hdfs://ns1/in/<i>报 表&");

    new Bill(collector)
        .expect(
            200,
            "POST",
            "capture-notes",
            Map.of("kind", "expected", "source", MARKUP, "host", MARKUP, "note", MARKUP));

    List<Document> pages = crawl("/?q=" + URLEncoder.encode(MARKUP, UTF_8));

    assertThat(pages)
        .extracting(page -> page.select("h1").text())
        .contains(
            table,
            "ads.s",
            "/in/<i>报 表&",
            "Run",
            "Runs",
            "Sources",
            "Unused tables",
            "Who was listening",
            "Missing comments",
            "Use of " + table,
            "report://bi/" + MARKUP,
            "Results for “" + MARKUP + "”");
    assertThat(pages)
        .allSatisfy(
            page ->
                assertThat(
                        page.select(
                            "i, main img, [onerror], [style], style, script:not([src]), .backlog, [href^=javascript]"))
                    .isEmpty());
    assertThat(browser.run(id).select("#statement pre").text()).isEqualTo(MARKUP);
    assertThat(browser.dataset(table).select(".subtitle, #view-text pre").eachText())
        .containsExactly(MARKUP, MARKUP);
  }

  private List<Document> crawl(String start) {
    List<Document> pages = new ArrayList<>();
    Set<String> seen = new HashSet<>(Set.of(start));
    Deque<String> waiting = new ArrayDeque<>(seen);
    while (!waiting.isEmpty()) {
      Document page = browser.open(waiting.remove());
      pages.add(page);
      page.select("a:not(.skip, [download], [rel~=external])").eachAttr("href").stream()
          .filter(seen::add)
          .forEach(waiting::add);
    }
    return pages;
  }

  @Test
  void theAssetsComeFromTheCollectorAndNeedNoSignIn() {
    Story story = new Story();
    story.overwrite("dw.t").from("ods.a").succeeds();
    collector.send(story);
    Document page = browser.dataset("dw.t");

    List<String> assets = new ArrayList<>(page.select("[src]").eachAttr("src"));
    assets.addAll(page.select("link").eachAttr("href"));

    assertThat(assets)
        .contains("/assets/wakeline.css", "/assets/dark.css")
        .allSatisfy(
            path -> {
              assertThat(path).matches("/\\w.*");
              assertThat(collector.call(collector.request(path, null)).statusCode()).isEqualTo(200);
            });
  }

  @ParameterizedTest
  @CsvSource({
    "/",
    "/runs?limit=5",
    "/run?id=x",
    "/dataset?urn=x",
    "/sources",
    "/no-such-page",
    "/assets/none.css"
  })
  void aStrangerGetsTheSignInFormWhichLeadsBack(String path) {
    Document page = browser.expect(401, collector.request(path, null));

    assertThat(page.select("form").attr("action")).isEqualTo(Gate.SIGN_IN);
    assertThat(page.select("[name=next]").val()).isEqualTo(path);
    assertThat(page.text()).contains("admin.token");
    assertThat(page.select("[role=alert]")).isEmpty();
  }

  @Test
  void aWrongTokenIsToldAndTheDestinationKept() {
    Document page =
        browser.expect(
            401,
            collector
                .request(Gate.SIGN_IN, null)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString("token=guess&next=%2Fruns")));

    assertThat(page.select("[role=alert]").text()).isEqualTo("That is not the admin token.");
    assertThat(page.select("[name=next]").val()).isEqualTo("/runs");
    assertThat(page.html()).doesNotContain("guess");
  }

  @ParameterizedTest
  @CsvSource({
    "/run?id=%3Cb%3E, admin-token, 404, No run has the id <b>.",
    "/dataset?urn=hive://default/dw.none, admin-token, 404, The catalog has no hive://default/dw.none",
    "/dataset, admin-token, 400, The parameter urn is needed.",
    "/no-such-page, admin-token, 404, /no-such-page",
    "/runs, ingest-token, 403, This token can only send events."
  })
  void aRefusalIsAPageWithItsStatusAndReason(String path, String token, int status, String reason) {
    assertThat(browser.expect(status, collector.request(path, token)).select("#detail").text())
        .contains(reason);
  }
}
