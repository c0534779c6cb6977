package dev.wakeline.collector.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.Identities;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.util.List;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class IdentityPagesTest {
  private static final String SHARDS = "mysql://db/<i>.t{0..2}";

  @AutoClose private final TestCollector collector = new TestCollector();
  private final Browser browser = new Browser(collector);

  @Test
  void aRuleIsPreviewedAddedSeenAtWorkAndRemoved() {
    Story story = new Story();
    String run =
        Identities.copy(story, List.of("mysql://db/<i>.t0", "mysql://db/<i>.t1"), "ods.t")
            .succeeds();
    collector.send(story);
    String form = "kind=shards&to=mysql://db/s.t&from=" + URLEncoder.encode(SHARDS, UTF_8);

    Document refused = browser.expect(400, post("/identity", form + "%7B"));
    assertThat(refused.select("#refusal").text()).contains("do not pair up");
    assertThat(refused.select("textarea").text()).isEqualTo(SHARDS + "{");
    Document preview = browser.expect(200, post("/identity", form + "&preview=true"));
    assertThat(Browser.rows(preview, "#effect"))
        .containsExactly("mysql://db:3306/s.t | 2 | mysql://db:3306/<i>.t0 mysql://db:3306/<i>.t1");
    assertThat(Browser.rows(preview, "#rules")).isEmpty();

    assertThat(collector.call(post("/identity", form)).statusCode()).isEqualTo(303);
    Document table = browser.dataset("mysql://db/<i>.t1");
    assertThat(table.select("#redirected").text()).contains("an identity rule");
    assertThat(Browser.rows(table, "#shards")).hasSize(3).last().asString().contains("never seen");
    assertThat(browser.run(run).select(".note.shards").text())
        .isEqualTo(
            "It read only 2 of 3 shards of mysql://db:3306/s.t. Not read: mysql://db:3306/<i>.t2");

    Document list = browser.open("/identity");
    assertThat(browser.follow(list, "a:contains(Change):not(nav a)").select("textarea").text())
        .isEqualTo(SHARDS);
    Document removal = browser.follow(list, "a:contains(Remove)");
    assertThat(Browser.rows(removal, "#effect")).hasSize(2);
    assertThat(List.of(refused, preview, table, list, removal))
        .allSatisfy(page -> assertThat(page.select("i")).isEmpty());
    collector.call(post(removal.expectFirst("#remove").attr("action"), ""));
    assertThat(collector.edges("ods.t")).hasSize(2);
  }

  private HttpRequest.Builder post(String path, String form) {
    return collector
        .request(path, TestCollector.ADMIN)
        .header("Content-Type", "application/x-www-form-urlencoded")
        .POST(HttpRequest.BodyPublishers.ofString(form));
  }
}
