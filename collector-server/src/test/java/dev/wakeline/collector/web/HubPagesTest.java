package dev.wakeline.collector.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Questions about a table on which much rests, in a large catalog. */
class HubPagesTest {
  private static final int READERS = 60;
  private static final String DROP_ID =
      "/impact?urn=hive://default/dw.hub&change=drop_column&column=id";
  private static final String PLAN = "/rerun-plan?urn=hive://default/dw.hub";

  @AutoClose private final TestCollector collector = new TestCollector();
  private final Browser browser = new Browser(collector);
  private final Story hive = new Story();

  @BeforeEach
  void fillTheHubAndReadIt() {
    hive.existing("dw.hub", Story.managed("dw.hub", "id bigint", "name string"));
    hive.overwrite("dw.hub")
        .from(IntStream.range(0, 1000).mapToObj(n -> "hdfs://ns1/in/" + n).toArray(String[]::new))
        .succeeds();
    IntStream.range(0, READERS).forEach(this::read);
    deliver();
  }

  private void read(int number) {
    String target = "ads.r" + number;
    hive.existing(target, Story.managed(target, "id bigint"));
    hive.inJob("job" + number)
        .overwrite(target)
        .from("dw.hub")
        .saying("INSERT OVERWRITE TABLE %s SELECT id FROM dw.hub".formatted(target))
        .succeeds();
  }

  private void deliver() {
    collector.setTime(hive.now());
    collector.send(hive);
  }

  @Test
  void theWholeAnswerComesLaterInPagesAndSaysWhenItIsBehind() {
    assertThat(visit(DROP_ID).headers().firstValue("Refresh")).isPresent();
    assertThat(visit(PLAN).headers().firstValue("Refresh")).isPresent();
    assertThat(allRows(DROP_ID, "#will_break")).hasSize(READERS).doesNotHaveDuplicates();
    assertThat(allRows(PLAN, "#steps")).hasSize(READERS).doesNotHaveDuplicates();

    read(READERS);
    deliver();

    for (String path : List.of(DROP_ID, PLAN)) {
      assertThat(browser.open(path).select("#worked-out").text())
          .contains("lacks any later change");
    }
    assertThat(awaitCurrent(DROP_ID).select("#will_break header").text()).contains("61 jobs");
    assertThat(awaitCurrent(PLAN).select("#steps h2").text()).isEqualTo("61 steps");
  }

  @Test
  void smallQuestionsAndRefusalsComeAtOnce() {
    assertThat(
            browser.open("/impact?urn=hive://default/ads.r1&change=drop_table").select("#summary"))
        .hasSize(1);
    assertThat(browser.open(DROP_ID + "x").select("[role=alert]").text()).contains("idx");
    assertThat(visit(PLAN + "&badRun=none").statusCode()).isEqualTo(400);
  }

  private List<String> allRows(String path, String panel) {
    Document first = awaitCurrent(path);
    List<String> rows = new ArrayList<>(Browser.rows(first, panel));
    assertThat(rows).hasSize(50);
    rows.addAll(Browser.rows(browser.follow(first, panel + " [rel=next]"), panel));
    return rows;
  }

  private Document awaitCurrent(String path) {
    return await()
        .until(() -> browser.open(path), page -> page.select("#working, #worked-out").isEmpty());
  }

  private HttpResponse<String> visit(String path) {
    return collector.call(collector.request(path, TestCollector.ADMIN));
  }
}
