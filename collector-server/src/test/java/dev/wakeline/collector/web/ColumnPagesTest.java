package dev.wakeline.collector.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ColumnPagesTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Browser browser = new Browser(collector);
  private final Story story = new Story();
  private String runId;

  @BeforeEach
  void runAJob() {
    story.create("ods.a", "id bigint", "x int", "tag string");
    story.create("dw.t", "id bigint", "v int");
    runId =
        story
            .overwrite("dw.t")
            .from("ods.a")
            .saying(
                "INSERT OVERWRITE TABLE dw.t SELECT id, if(tag = '<i>', x, 0) FROM ods.a WHERE id > 3")
            .succeeds();
    story.overwrite("hdfs://ns1/export").from("dw.t").derivingId("id").succeeds();
    story.overwrite("ads.r").from("dw.t").saying(null).succeeds();
    collector.send(story);
  }

  @Test
  void aColumnOfTheSchemaLeadsToItsTrace() {
    Document page = browser.follow(browser.dataset("dw.t"), "#schema tr:nth-child(2) a");

    assertThat(page.select("#trace h2").text()).isEqualTo("Column v");
    assertThat(Browser.rows(page, "#upstream"))
        .singleElement(InstanceOfAssertFactories.STRING)
        .startsWith("dw.t.v | if(tag = '<i>', x, 0) filter id > 3 | ods.a.tag ods.a.x |");
    assertThat(Browser.rows(page, "#downstream"))
        .singleElement(InstanceOfAssertFactories.STRING)
        .startsWith("ads.r | unknown The statement's text was left out. | perhaps dw.t.v |");
    assertThat(page.select("i")).isEmpty();
    assertThat(page.select("#drawing").attr("data-drawing")).contains("ods.a");
  }

  @Test
  void theTraceListsIndirectUsesAndCanGoOneWayOnly() {
    Document page = browser.dataset("ods.a", "&column=id&direction=down");

    assertThat(page.select("#upstream")).isEmpty();
    assertThat(page.select("#walk [name=column]").val()).isEqualTo("id");
    assertThat(Browser.rows(page, "#indirect"))
        .singleElement(InstanceOfAssertFactories.STRING)
        .startsWith("ods.a.id | filter id > 3 | dw.t |");
  }

  @Test
  void aFolderListsTheColumnsThatJobsUse() {
    Document page = browser.follow(browser.dataset("hdfs://ns1/export"), "#columns-in-use a");

    assertThat(Browser.rows(page, "#upstream")).hasSize(2);
  }

  @Test
  void aRunShowsEachColumnAndClause() {
    assertThat(Browser.rows(browser.run(runId), "#columns"))
        .containsExactly(
            "id | id | ods.a.id",
            "v | if(tag = '<i>', x, 0) | ods.a.tag ods.a.x",
            "filter | id > 3 | ods.a.id");
  }
}
