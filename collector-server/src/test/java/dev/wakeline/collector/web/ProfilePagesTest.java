package dev.wakeline.collector.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.Probing;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import java.net.http.HttpRequest;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ProfilePagesTest {
  private static final String MARKUP = "\"'><img/src=x>&amp;";

  @AutoClose private final TestCollector collector = new TestCollector();
  private final Browser browser = new Browser(collector);
  private final Story story = new Story();
  private final Probing source = new Probing(collector, story);

  private HttpRequest.Builder post(String path, String form) {
    return collector
        .request(path, TestCollector.ADMIN)
        .header("Content-Type", "application/x-www-form-urlencoded")
        .POST(HttpRequest.BodyPublishers.ofString(form));
  }

  @Test
  void anAdminTurnsPatternsOnSeesTheValuesAsTextAndTurnsThemOff() {
    story.create("dw.t");
    source.deliver();
    assertThat(browser.dataset("dw.t").select("#sample")).isEmpty();
    assertThat(
            browser
                .expect(400, post("/profiles", "kind=samples&pattern=orders"))
                .select("#refusal")
                .text())
        .contains("give db.table or a URN");

    collector.call(post("/profiles", "kind=samples&pattern=dw.*"));
    collector.call(post("/profiles", "kind=profiles&pattern=dw.*"));
    source.profile("dw.t", "dt=1", 0, "a");
    source.profile("dw.t", "dt=2", 5, MARKUP);
    source.sample("dw.t", "dt=2", MARKUP);
    source.deliver();

    Document table = browser.dataset("dw.t");
    assertThat(Browser.rows(table, "#sample")).containsExactly("null | " + MARKUP);
    Document profile = browser.follow(table, "#to-profile");
    assertThat(Browser.rows(profile, "#profile"))
        .containsExactly(
            "id | 0% | 100 | 1 | ≈ 10 | ≈ 25 | ≈ 50 | ≈ 75 | ≈ 90 | 100 |",
            "status | <0.1% | 2 |  |  |  | " + MARKUP + " ≈ 50% other ≈ 50%");
    assertThat(Browser.rows(browser.follow(profile, "#profile td a"), "#profile"))
        .hasSize(2)
        .first()
        .asString()
        .contains("dt=2 | 10,000");
    Document patterns = browser.open("/profiles");
    assertThat(patterns.select("#profiled a").eachText()).containsExactly("dw.t");

    String after =
        collector
            .call(post("/profiles/off", "id=" + patterns.expectFirst("#patterns [name=id]").val()))
            .headers()
            .firstValue("Location")
            .orElseThrow();

    assertThat(browser.open(after).select("#erased").text()).endsWith("erased: 2.");
    assertThat(browser.follow(table, "#to-profile").select("#profile").text())
        .startsWith("No pattern");
  }
}
