package dev.wakeline.collector.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.Bill;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.Yarn;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class CostPagesTest {
  private static final String MARKUP = "<i>\"'&x=#";

  @AutoClose private final TestCollector collector = new TestCollector();
  private final Browser browser = new Browser(collector);
  private final Bill bill = new Bill(collector);
  private final Story hive = new Story();
  private final Yarn yarn = new Yarn();

  private void aMonthOfWork() {
    yarn.runs(hive, hive.inJob(MARKUP).overwrite("dw.a").from("ods.s"), 60);
    yarn.fails(hive, hive.overwrite("dw.a").from("ods.s"), 10);
    yarn.runs(hive, hive.inJob(null).as("analyst").select().from("dw.a"), 20);
    yarn.start(hive.now()).with(app -> app.setQueue(MARKUP)).ends(hive.now(), 10);
    collector.send(hive);
    collector.send(yarn.story());
  }

  private HttpRequest.Builder posting(String action, String form) {
    return collector
        .request(action, TestCollector.ADMIN)
        .header("Content-Type", "application/x-www-form-urlencoded")
        .POST(HttpRequest.BodyPublishers.ofString(form));
  }

  private Document submit(String action, String form) {
    HttpResponse<String> response = collector.call(posting(action, form));
    assertThat(response.statusCode()).as(response.body()).isEqualTo(303);
    return browser.open(response.headers().firstValue("Location").orElseThrow());
  }

  @Test
  void withNoUsageItSaysHowToCollectSome() {
    assertThat(browser.open("/costs").select(".empty").text()).contains("wakeline collect yarn");
  }

  @Test
  void theFooterReconcilesWithYarn() {
    bill.withPrices();
    aMonthOfWork();

    Document page = browser.open("/costs");
    assertThat(Browser.rows(page, "#ranking"))
        .startsWith("dw.a | 14.00 | 70.00 | 280.00 | 70.0% | new | 2.00 | – | –");
    assertThat(
            page.select("tfoot tr").stream()
                .map(row -> row.child(0).text() + " " + row.child(1).text()))
        .containsExactly(
            "All tables 14.00",
            "+ queries 4.00",
            "+ overhead 0.00",
            "+ unattributed 2.00",
            "= YARN's total 20.00");
    Document byJob = browser.follow(page, "a:containsOwn(by job)");
    assertThat(byJob.select("#ranking tbody .name").eachText())
        .containsExactly(MARKUP, "queries by analyst", "(unattributed)");
    assertThat(byJob.select("i")).isEmpty();
    assertThat(Browser.rows(browser.follow(byJob, "a:containsOwn(waste)"), "#ranking"))
        .singleElement()
        .asString()
        .startsWith(MARKUP + " | 2.00 |");
    assertThat(
            collector
                .call(
                    collector.request(byJob.select("[download]").attr("href"), TestCollector.ADMIN))
                .body())
        .startsWith("\uFEFF\"job\"");
  }

  @Test
  void aPriceIsPreviewedBeforeItIsSaved() {
    aMonthOfWork();
    assertThat(browser.open("/costs").select("thead th").eachText())
        .startsWith("Table", "Vcore-hours");

    Document prices = submit(PriceRoutes.CONFIGURE, "currency=eur&timeZone=UTC");
    String add = prices.select("#prices form.controls").attr("action");
    Document refused =
        browser.expect(400, posting(add, "from=2026-03-01&vcoreHour=0%2C12&gibHour=0.02"));
    assertThat(refused.select("#refusal").text()).startsWith("vcoreHour: give");
    assertThat(refused.select("[name=vcoreHour]").val()).isEqualTo("0,12");

    Document preview =
        browser.expect(
            200,
            posting(
                add,
                "from=2026-03-01&vcoreHour=0.12&gibHour=0.02&note="
                    + URLEncoder.encode(MARKUP, UTF_8)));
    assertThat(preview.select("#preview .total").text()).isEqualTo("Total no price 20.00");
    assertThat(Browser.rows(preview, "#prices")).isEmpty();

    Document saved = submit(preview.select("#preview form").attr("action"), "");
    assertThat(Browser.rows(saved, "#prices"))
        .containsExactly("2026-03-01 | all | all | 0.12 | 0.02 | " + MARKUP + " | Remove");

    Document removal =
        browser.expect(200, posting(saved.select(".row-actions").attr("action"), ""));
    assertThat(Browser.rows(submit(removal.select("#preview form").attr("action"), ""), "#prices"))
        .isEmpty();
  }

  @Test
  void aMonthIsClosedFromItsBillAndReopenedFromThePrices() {
    bill.withPrices();
    aMonthOfWork();

    Document asking = browser.follow(browser.open("/costs"), "a:containsOwn(Close it)");
    assertThat(
            submit(asking.select(".confirm").attr("action"), "month=2026-03")
                .select(".heading .tag")
                .text())
        .isEqualTo("closed");
    yarn.start(Story.START).ends(Story.START, 15);
    collector.send(yarn.story());
    assertThat(browser.open("/costs?month=2026-04").select("tfoot").text())
        .contains("+ adjustment of 2026-03 3.00", "= billed 3.00");

    Document reopened =
        submit(browser.open("/prices").select("#closed form").attr("action"), "month=2026-03");
    assertThat(reopened.select("tfoot .total").text()).startsWith("= YARN's total 23.00");
  }
}
