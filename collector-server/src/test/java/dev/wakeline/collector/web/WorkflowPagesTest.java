package dev.wakeline.collector.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.Nightly;
import dev.wakeline.collector.TestCollector;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkflowPagesTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Browser browser = new Browser(collector);

  @Test
  void withNoSchedulerTheTreeSaysHowToFillIt() {
    assertThat(browser.open("/workflows").select(".blank").text())
        .contains("collect azkaban", "collect oozie");
  }

  @Test
  void theTreeLeadsToAJobItsExecutionARunAndBack() {
    new Nightly().sentTo(collector);

    Document job = browser.follow(browser.open("/workflows"), "#tree li a:containsOwn(orders)");
    assertThat(Browser.facts(job))
        .containsEntry("Cost", "9.00 CNY")
        .containsEntry("Waits for", "extract");

    Document execution = browser.follow(job, "#attempts a:containsOwn(azkaban:42)");
    assertThat(Browser.facts(execution))
        .containsEntry("Critical path", "39 min 0 s running, 12 min 0 s waiting");
    assertThat(execution.select("#timeline tr:contains(2 attempts) rect").eachAttr("class"))
        .containsExactly("span waiting", "span failed", "span waiting", "span running");
    assertThat(execution.select("#timeline th text").eachText()).startsWith("01:00", "01:10");

    Document run = browser.follow(execution, "#attempts a.failed");
    assertThat(browser.follow(run, "a:containsOwn(azkaban execution 42)").select("h1").text())
        .isEqualTo("Execution azkaban:42");
    assertThat(
            browser
                .follow(browser.open("/costs?by=job"), "a:containsOwn(clean:orders)")
                .select("h1")
                .text())
        .isEqualTo("clean:orders");
  }

  @ParameterizedTest
  @CsvSource({
    "42, /execution?id=42",
    "azkaban:shop/daily, /flow?name=",
    "azkaban:shop/daily/report, /job?name="
  })
  void aPastedIdOrNameGoesToItsPage(String text, String page) {
    new Nightly().sentTo(collector);

    assertThat(
            collector
                .call(collector.request("/?q=" + text, TestCollector.ADMIN))
                .headers()
                .firstValue("Location")
                .orElseThrow())
        .startsWith(page);
  }
}
