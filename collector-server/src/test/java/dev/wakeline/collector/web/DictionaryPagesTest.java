package dev.wakeline.collector.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.Notes;
import dev.wakeline.collector.Shop;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.http.Role;
import java.net.http.HttpRequest;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** As a browser without scripts has them. */
class DictionaryPagesTest {
  private static final String MARKUP = "\"'></textarea></pre><img/src=x><i>";

  @AutoClose private final TestCollector collector = new TestCollector();
  private final Browser browser = new Browser(collector);
  private final Notes notes = new Notes(collector);

  @BeforeEach
  void fillTheCatalog() {
    Shop shop = new Shop(collector);
    shop.story.create("ods.pay", "state int 状态", "way int");
    shop.ctas("dw.pay", "SELECT state, way FROM ods.pay", "state int", "way int");
    collector.send(shop.story);
  }

  private HttpRequest.Builder form(String path, String fields) {
    return collector
        .request(path, TestCollector.ADMIN)
        .header("Content-Type", "application/x-www-form-urlencoded")
        .POST(HttpRequest.BodyPublishers.ofString(fields));
  }

  @Test
  void aDescriptionStandsBesideTheCommentAndAnInheritedOneLinksItsOrigin() {
    notes.patch(
        200,
        "ods.pay.state",
        Map.of("description", "Of the **last** try", "values", "1=paid", "tags", "core"));

    assertThat(Browser.rows(browser.dataset("ods.pay"), "#schema"))
        .startsWith("1 | state | int | 状态 Of the last try 1 paid core");
    Document copy = browser.dataset("dw.pay");
    assertThat(copy.select("#column-state .inherited").text())
        .isEqualTo("Of the last try 1 paid Inherited from ods.pay.state");
    assertThat(copy.select(".origin a").attr("href")).endsWith("ods.pay#column-state");
    assertThat(
            browser
                .dataset("dw.pay", "&filter=PAID+last")
                .select("#schema tbody tr:not([hidden])")
                .eachAttr("id"))
        .containsExactly("column-state");
  }

  @Test
  void markupStaysTextOnEveryPageAndAViewerIsOfferedNoEdit() {
    notes.patch(200, "ods.pay", Map.of("description", MARKUP, "grain", MARKUP));
    notes.patch(
        200, "ods.pay.way", Map.of("description", MARKUP, "values", "a=" + MARKUP + "\nb=c"));
    String viewer = collector.tokenOf("analyst", Role.VIEWER);

    for (String path :
        List.of(
            "/dataset" + Notes.query("ods.pay"),
            "/dataset" + Notes.query("dw.pay"),
            "/dictionary",
            "/dictionary/history" + Notes.query("ods.pay"))) {
      Document page = browser.expect(200, collector.request(path, viewer));
      assertThat(page.select("main").text()).contains(MARKUP);
      assertThat(page.select("main img, i, [href^=/dictionary/edit], [action^=/dictionary/import]"))
          .isEmpty();
    }
    assertThat(browser.open("/dictionary/edit" + Notes.query("ods.pay")).select("textarea").val())
        .isEqualTo(MARKUP);
  }

  @Test
  void aRefusedFormComesBackWithWhatWasTypedInEitherLanguage() {
    HttpRequest.Builder mistake =
        form(
            "/dictionary/edit" + Notes.query("dw.pay.way"),
            "version=0&description=Long+work&values=paid");

    Document page = browser.expect(400, mistake);
    assertThat(page.select("#refusal").text()).startsWith("“paid” is no value with its meaning.");
    assertThat(page.select("textarea").eachText()).containsExactly("Long work", "paid");
    assertThat(Browser.untranslated(browser.expect(400, Browser.inChinese(mistake)))).isEmpty();
    assertThat(
            browser
                .expect(
                    404, collector.request("/dictionary/export?database=none", TestCollector.ADMIN))
                .select("#database")
                .val())
        .isEqualTo("none");
    assertThat(
            browser
                .expect(404, form("/dictionary/import/apply?upload=gone", ""))
                .select("#refusal")
                .text())
        .contains("Choose it again.");
  }

  @Test
  void aFormWhoseNameHasPassedToAnotherTableSaysSo() {
    Document page =
        browser.expect(
            409,
            form("/dictionary/edit" + Notes.query("dw.pay"), "version=7&description=Long+work"));

    assertThat(page.select("#refusal").text()).startsWith("This name has passed to another table");
    assertThat(page.select("#description").val()).isEqualTo("Long work");
  }
}
