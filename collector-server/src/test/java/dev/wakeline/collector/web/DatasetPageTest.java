package dev.wakeline.collector.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.store.Json;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.TableType;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class DatasetPageTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Browser browser = new Browser(collector);
  private final Story story = new Story();

  private static List<String> edges(Document page) {
    return page.select("#edges .edge").eachText();
  }

  private static JsonNode drawing(Document page) {
    return Json.read(page.expectFirst("#drawing").attr("data-drawing"), JsonNode.class);
  }

  @Test
  void theFirstViewHoldsFactsSchemaEdgesAndRowCounts() {
    story.create(
        "dw.orders",
        TableDefinition.newBuilder(Story.managed("dw.orders", "id bigint 订单号", "amount double"))
            .setOwner("finance")
            .setFormat("orc")
            .setComment("订单明细")
            .build());
    story.overwrite("dw.orders").from("ods.orders").rows(1_234_567).succeeds();
    story.as("bi").overwrite("ads.gmv").from("dw.orders").rows(7).succeeds();
    collector.send(story);

    Document page = browser.dataset("dw.orders");

    assertThat(page.select("#urn, .subtitle").eachText())
        .containsExactly("hive://default/dw.orders", "订单明细");
    assertThat(Browser.facts(page))
        .containsEntry("Rows", "1,234,567 as of 2026-03-01 00:00:03 UTC")
        .containsEntry("Format", "orc")
        .containsEntry("Location", Story.locationOf("dw.orders"));
    assertThat(page.expectFirst("#owner summary").text()).isEqualTo("finance");
    assertThat(Browser.rows(page, "#schema"))
        .containsExactly("1 | id | bigint | 订单号", "2 | amount | double |");
    assertThat(edges(page)).containsExactly("ods.orders → dw.orders", "dw.orders → ads.gmv");
    assertThat(drawing(page).get("cards").findValuesAsText("name"))
        .containsExactly("dw.orders", "ods.orders", "ads.gmv");
    assertThat(Browser.rows(page, "#writes"))
        .containsExactly(
            "2026-03-01 00:00:02 UTC | succeeded | overwrite | 1,234,567 | etl | 1.0 s",
            "2026-03-01 00:00:00 UTC | succeeded | create | – | etl | 1.0 s");
    assertThat(Browser.rows(page, "#reads"))
        .containsExactly("2026-03-01 00:00:04 UTC | succeeded | ads.gmv | 7 | bi");
  }

  @Test
  void unknownRowsAreNotZeroAndZeroRowsAreNotUnknown() {
    story.existing("dw.t", Story.partitioned("dw.t", "dt"));
    story.overwrite("dw.t").partition("dt=1").from("ods.a").rows(0).succeeds();
    story.overwrite("dw.t").partition("dt=2").from("ods.a").succeeds();
    collector.send(story);

    Document page = browser.dataset("dw.t");

    assertThat(Browser.facts(page))
        .containsEntry("Rows", "unknown")
        .containsEntry("Last write", "2026-03-01 00:00:03 UTC")
        .containsEntry("Created", "unknown");
    assertThat(page.select("#writes td:eq(2), #writes td:eq(3)").eachText())
        .containsExactly("overwrite dt=2", "unknown", "overwrite dt=1", "0");
    assertThat(Browser.rows(page, "#schema")).endsWith("2 | dt partition | string |");
  }

  @Test
  void anOldNameLeadsToTheTableAndSaysSo() {
    story.createExternal("dw.old", "hdfs://ns1/data");
    story.rename("dw.old", "dw.new");
    story.createExternal("dw.twin", "hdfs://ns1/data");
    collector.send(story);

    Document page = browser.dataset("dw.old");

    assertThat(page.select("h1").text()).isEqualTo("dw.new");
    assertThat(page.select("#redirected").text()).contains("hive://default/dw.old", "earlier name");
    assertThat(Browser.facts(page))
        .containsEntry("Former names", "dw.old")
        .containsEntry("Shares its location with", "dw.twin");
    assertThat(browser.dataset("dw.new").select("#redirected")).isEmpty();
  }

  @Test
  void aViewShowsItsTextAndClaimsNoRowsOrFiles() {
    story.create(
        "dw.v",
        TableDefinition.newBuilder(Story.definition(TableType.VIEW, null))
            .setViewText("SELECT 1 AS id")
            .build());
    collector.send(story);

    Document page = browser.dataset("dw.v");

    assertThat(page.select("#view-text pre").text()).isEqualTo("SELECT 1 AS id");
    assertThat(Browser.facts(page))
        .containsOnlyKeys("Cluster", "Cost this month", "Last read", "Owner", "Domain", "Created");
  }

  @Test
  void aDroppedTableIsReachedFromTheOneThatTookItsName() {
    story.create("dw.t", "first int");
    story.drop("dw.t");
    story.after(Duration.ofDays(90)).create("dw.t", "second int");
    collector.send(story);

    Document dropped = browser.follow(browser.dataset("dw.t"), "#facts a:contains(dropped)");

    assertThat(Browser.rows(dropped, "#schema")).containsExactly("1 | first | int |");
    assertThat(Browser.facts(dropped))
        .containsKey("Dropped")
        .containsEntry("Other tables of this name", "#2 (current)");
    assertThat(dropped.select(".controls [name=incarnation]").val()).isEqualTo("1");
  }

  @Test
  void eachSchemaVersionSaysWhatChangedAndCanBeShown() {
    story.create("dw.t", "a int", "b int", "c int");
    story.alter("dw.t", Story.managed("dw.t", "b bigint", "a int", "d int"));
    collector.send(story);

    Document page = browser.dataset("dw.t");

    assertThat(page.select("#versions li").first().ownText())
        .isEqualTo(
            "column removed: c int; column moved: a, position 1 -> 2; b int -> bigint; column added: d int");
    assertThat(Browser.rows(browser.follow(page, "a:contains(Version 1)"), "#schema"))
        .containsExactly("1 | a | int |", "2 | b | int |", "3 | c | int |");
  }

  @Test
  void theControlsLiveInTheUrlAndGoAlongToTheNextTable() {
    story.overwrite("dw.t").from("ods.old").succeeds();
    story.nextDay().overwrite("dw.t").from("ods.new").succeeds();
    story.overwrite("dw.t").from("ods.tried").fails();
    story.overwrite("ads.r").from("dw.t").succeeds();
    collector.send(story);

    Document past = browser.dataset("dw.t", "&direction=up&depth=4&past=true");

    assertThat(past.select("#edges .state").eachText()).containsExactly("ended", "attempted");
    assertThat(drawing(past).findValuesAsText("state"))
        .containsExactly("current", "ended", "attempted");
    assertThat(
            browser
                .follow(past, "#edges a")
                .select(".controls [selected], .controls [checked]")
                .eachAttr("value"))
        .containsExactly("up", "4", "true");
    assertThat(edges(browser.dataset("dw.t", "&asOf=2026-03-01")))
        .containsExactly("ods.old → dw.t");
    assertThat(edges(browser.dataset("dw.t", "&direction=down&asOf=")))
        .containsExactly("dw.t → ads.r");
  }

  @Test
  void aTableOfFiveThousandColumnsShowsThemAllOnce() {
    story.create("dw.wide");
    story.alter(
        "dw.wide",
        Story.managed(
            "dw.wide",
            IntStream.range(0, 5000).mapToObj(i -> "c" + i + " int").toArray(String[]::new)));
    collector.send(story);

    Document page = browser.dataset("dw.wide");

    assertThat(Browser.rows(page, "#schema")).hasSize(5000).endsWith("5000 | c4999 | int |");
    assertThat(page.select("#versions li").first().ownText())
        .endsWith("column added: c4 int; and 4,995 more");
  }
}
