package dev.wakeline.collector.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.http.Role;
import java.net.http.HttpRequest;
import java.util.Map;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The pages in their visitor's language, and with what the visitor's role may use. */
class VisitorsTest {
  @AutoClose private static final TestCollector COLLECTOR = new TestCollector();
  private static final Tour TOUR = Tour.of(COLLECTOR);

  private final Browser browser = new Browser(COLLECTOR);

  @Test
  void noChinesePageTellsAnythingInEnglish() {
    Map<String, Document> pages = TOUR.walk(VisitorsTest::inChinese);

    assertThat(pages.keySet())
        .map(address -> address.replaceFirst("\\?.*", ""))
        .contains("/alert", "/change", "/run", "/application", "/declaration", "/execution");
    assertThat(
            pages.values().stream().flatMap(page -> Browser.untranslated(page).stream()).distinct())
        .isEmpty();
  }

  @Test
  void aStoredAlertIsToldInChineseWithItsColumnsAsTheyAreNamed() {
    assertThat(browser.openInChinese("/alert?id=1").select("#differences code").eachText())
        .contains("删除字段：gone string", "id int → bigint");
  }

  @Test
  void aViewerIsShownOnlyLinksThatOpenAndFormsThatChangeOnlyTheirOwn() {
    String token = COLLECTOR.tokenOf("analyst", Role.VIEWER);

    Map<String, Document> pages = TOUR.walk(path -> COLLECTOR.request(path, token));

    assertThat(
            pages.values().stream()
                .flatMap(page -> page.select("main form[method=post]").eachAttr("action").stream())
                .distinct())
        .contains(CheckPage.PATH)
        .allMatch(
            action ->
                action.equals(CheckPage.PATH)
                    || action.matches("/(account|access|request/withdraw).*"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          zh-CN,zh;q=0.9       |       | 告警
          fr,zh-TW;q=0.8       |       | 告警
          zh;q=0.5,en-GB;q=0.9 |       | Alerts
          fr                   |       | Alerts
          zh-CN                | en    | Alerts
          en                   | zh-CN | 告警
          zh-CN                | ??    | 告警
          """)
  void theLanguageIsTheOneChosenOrElseTheBrowsers(String accepted, String chosen, String heading) {
    HttpRequest.Builder request =
        COLLECTOR.request("/alerts", TestCollector.ADMIN).header("Accept-Language", accepted);
    if (chosen != null) {
      request.header("Cookie", "wakeline-language=" + chosen);
    }

    assertThat(browser.expect(200, request).select("h1").text()).isEqualTo(heading);
  }

  @Test
  void aRefusalIsChineseOnAPageAndEnglishInTheApiAndItsNameStaysText() {
    Document page = browser.expect(404, inChinese("/run?id=%3Cb%3Etable"));

    assertThat(page.select("#detail").text()).isEqualTo("没有 ID 为 <b>table 的运行。");
    assertThat(COLLECTOR.call(inChinese("/api/v1/alerts?limit=0")).body())
        .contains("give a whole number");
  }

  @ParameterizedTest
  @CsvSource({
    "/runs?limit=0, 400",
    "/alerts?state=x, 400",
    "/alert?id=x, 400",
    "/alert?id=99, 404",
    "/change?id=x, 404",
    "/dataset, 400",
    "/dataset?urn=x, 400",
    "/dataset?urn=hive://default/no.table, 404",
    "/timeline?urn=hive://default/dw.paid&since=x, 400",
    "/sources?id=x, 404",
    "/no-such-page, 404"
  })
  void aRefusalIsToldInChinese(String path, int status) {
    Document page = browser.expect(status, inChinese(path));

    assertThat(page.select("#detail").text()).containsPattern("\\p{IsHan}");
    assertThat(Browser.untranslated(page)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          /identity           | kind=alias&from=hdfs://a/x&to=hive://default/dw.t
          /identity           | kind=move&from=hdfs://a/%7B9..1%7D&to=hdfs://b/x
          /identity           | kind=move&from=hdfs://a/x&to=hdfs://b/x&date=soon
          /declaration        | script=load&inputs=a.b
          /declaration        | script=load&inputs=a&outputs=b.c
          /notifications/save | kind=webhook&name=hook&url=nowhere
          """)
  void aRefusedFormSaysWhyInChinese(String path, String fields) {
    Document page = browser.expect(400, post(path, fields));

    assertThat(page.select("[role=alert]").text()).containsPattern("\\p{IsHan}");
    assertThat(Browser.untranslated(page)).isEmpty();
  }

  @Test
  void aScriptIsJudgedInChineseWithItsErrorsOfSql() {
    Document page =
        browser.expect(
            200,
            post(
                CheckPage.PATH,
                "script=DROP TABLE ods.orders; ALTER TABLE no.t RENAME TO no.u; ALTER TABLE"));

    assertThat(page.select("#unjudged .warn").eachText()).hasSize(2).contains("第 1 行第 68 列：语句不完整。");
    assertThat(Browser.untranslated(page)).isEmpty();
  }

  private static HttpRequest.Builder inChinese(String path) {
    return Browser.inChinese(COLLECTOR.request(path, TestCollector.ADMIN));
  }

  private static HttpRequest.Builder post(String path, String fields) {
    return inChinese(path)
        .header("Content-Type", "application/x-www-form-urlencoded")
        .POST(HttpRequest.BodyPublishers.ofString(fields));
  }
}
