package dev.wakeline.collector.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.MetastoreStory;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The feed, an alert, the history and a change's diff. */
class AlertPagesTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Browser browser = new Browser(collector);
  private final MetastoreStory metastore = new MetastoreStory();

  @BeforeEach
  void changeATable() {
    collector.setTime(Story.START);
    metastore.create("dw.t", "id int", "amount int", "gone string", "kept string");
    metastore.alter("dw.t", "id bigint", "<b>new</b> int", "amount int", "kept string");
    metastore.setProperties("dw.t", "numRows");
    collector.send(metastore.source);
    collector.judgeWhatIsDue();
  }

  private void submit(Document page, String form, String fields) {
    HttpResponse<String> response =
        collector.call(
            collector
                .request(page.expectFirst(form).attr("action"), TestCollector.ADMIN)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(fields)));
    assertThat(response.statusCode()).as(response.body()).isEqualTo(303);
  }

  @Test
  void theFeedLeadsToTheAlertAndOnToItsColumnsSideBySide() {
    Document alert = browser.follow(browser.open("/alerts"), "#feed a.lead");
    Document change = browser.follow(alert, "#differences a");

    assertThat(Browser.facts(alert))
        .containsEntry("Who", "hive")
        .containsEntry("Through", "a client of the metastore on hms-a.example");
    assertThat(Browser.rows(change, "#diff"))
        .containsExactly(
            "1 | id | int | 1 | id | bigint | safe",
            "|  |  | 2 | <b>new</b> | int | dangerous",
            "3 | gone | string |  |  |  | breaking",
            "2 | amount | int | 3 | amount | int |",
            "4 | kept | string | 4 | kept | string |");
  }

  @Test
  void theHistoryNamesTheRuleThatKeptEachChangeQuiet() {
    Document history = browser.follow(browser.dataset("dw.t"), "#versions a.aside");
    Document all = browser.follow(history, ".choices a:not([aria-current])");

    assertThat(history.select("#changes tbody td:last-child").eachText())
        .containsExactly("alert 1", "quiet: first creation");
    assertThat(all.select("#changes tbody td:last-child").eachText())
        .containsExactly("quiet: statistics", "alert 1", "quiet: first creation");
  }

  @Test
  void formsAcknowledgeMuteAndSetTheOwner() {
    Document alert = browser.open("/alert?id=1");
    submit(alert, "form[action*=acknowledge]", "note=%3Ci%3Emine");
    submit(alert, "form[action*=mute]", "until=2026-03-05");
    submit(browser.dataset("dw.t"), "#owner form", "owner=finance");

    assertThat(browser.open("/alert?id=1").expectFirst("#answers").text())
        .contains("<i>mine", "is sent until 2026-03-05 23:59:59 UTC");
    assertThat(browser.open("/alerts?state=open").expectFirst("#feed h2").text())
        .isEqualTo("No open alerts");
    assertThat(browser.dataset("dw.t").expectFirst("#owner summary").text())
        .isEqualTo("finance (set here)");
  }
}
