package dev.wakeline.collector.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.Hubs;
import dev.wakeline.collector.Nightly;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.Trade;
import dev.wakeline.collector.store.Json;
import dev.wakeline.events.Input;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.List;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class LineagePagesTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Browser browser = new Browser(collector);
  private final Story story = new Story();

  private static String about(String name) {
    return "?urn=" + URLEncoder.encode(TestCollector.urn(name), UTF_8);
  }

  private Document page(String name, String more) {
    return browser.open("/lineage" + about(name) + more);
  }

  private JsonNode drawing(String name, String more) {
    return Json.read(page(name, more).expectFirst("#drawing").attr("data-drawing"), JsonNode.class);
  }

  private static JsonNode card(JsonNode drawing, String name) {
    return drawing
        .get("cards")
        .valueStream()
        .filter(card -> card.get("name").asText().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private List<String> csv(String path) {
    return collector.call(collector.request(path, TestCollector.ADMIN)).body().lines().toList();
  }

  @Test
  void aHubIsCappedInTheGraphAndWholeInTheListAndTheExport() {
    Hubs.upstreams(story, 120);
    story.overwrite("ads.r").from("dw.hub").succeeds();
    collector.send(story);

    JsonNode drawing = drawing("dw.hub", "");
    Document list = page("dw.hub", "&view=list");
    Document filtered = page("dw.hub", "&view=list&filter=+T011");

    assertThat(drawing.get("cards")).hasSize(14);
    assertThat(card(drawing, "dw.hub").get("up").asInt()).isEqualTo(120);
    assertThat(list.select(".lineage-part h2").eachText())
        .containsExactly("Upstream 120 datasets", "Downstream 1 dataset");
    assertThat(Browser.rows(browser.follow(list, "#upstream [rel=next]"), "#upstream"))
        .hasSize(50)
        .first()
        .asString()
        .startsWith("ods.t0050 | 1 | dw.hub | by etl |");
    assertThat(filtered.select("#upstream h2").text()).endsWith("10 matching, of 120 datasets");
    assertThat(csv(list.expectFirst("a[download]").attr("href"))).hasSize(1 + 121);
    assertThat(drawing("dw.hub", "&limit=40").get("cards")).hasSize(40);
    assertThat(drawing("dw.hub", "&limit=40").get("cut").asBoolean()).isTrue();
  }

  @Test
  void aHubIsNotCountedForAPastDateUntilItIsOpened() {
    Hubs.upstreams(story, 101);
    story.overwrite("ads.r").from("dw.hub").succeeds();
    collector.send(story);

    JsonNode closed = card(drawing("ads.r", "&asOf=2026-03-02"), "dw.hub");
    String open = "&asOf=2026-03-02&open=up." + closed.get("id").asText();

    assertThat(closed.get("up").isNull()).isTrue();
    assertThat(card(drawing("ads.r", open), "dw.hub").get("up").asInt()).isEqualTo(101);
  }

  @Test
  void theListHoldsEachDatasetOfACycleOnceAtItsNearest() {
    Hubs.diamondInACycle(story);
    collector.send(story);

    Document list = page("x.bottom", "&view=list&direction=up&depth=100");

    assertThat(list.select("tbody tr"))
        .extracting(row -> row.child(0).text() + " " + row.child(1).text())
        .containsExactly("x.left 1", "x.right 1", "x.top 2", "x.origin 3", "x.report 3");
  }

  @Test
  void theEdgeOfAOneOffJobIsCountedAndListedWithItsStateButNotDrawnOrFollowed() {
    story.overwrite("ods.fix").from("ods.beyond").succeeds();
    for (int day = 0; day < 10; day++) {
      story.after(Duration.ofDays(1)).as("etl").overwrite("dw.t").from("ods.a").succeeds();
      if (day == 5) {
        story.as("analyst").overwrite("dw.t").from("ods.fix").succeeds();
      }
    }
    collector.send(story);

    JsonNode drawing = drawing("dw.t", "&direction=up");

    assertThat(drawing.get("cards").findValuesAsText("name")).containsExactly("dw.t", "ods.a");
    assertThat(drawing.at("/hops/0/hidden").asInt()).isEqualTo(1);
    assertThat(Browser.rows(page("dw.t", "&view=list&depth=2"), "#upstream"))
        .hasSize(2)
        .last()
        .asString()
        .startsWith("ods.fix one-off Its job ran on one day only");
  }

  @Test
  void aCostThatIsNotKnownIsNoZero() {
    new Nightly().sentTo(collector);

    JsonNode drawing = drawing("dwd.orders", "&cost=true");

    assertThat(drawing.get("costLabel").asText()).endsWith("2026-03");
    assertThat(card(drawing, "ads.gmv").at("/cost/words").asText()).matches("[1-9].* \\w{3}");
    assertThat(card(drawing, "ods.orders").get("cost").toString())
        .isEqualTo("{\"words\":\"none seen\",\"known\":false}");
  }

  @Test
  void eachHopOfATraceLinksItsProjectFlowAndJob() {
    new Nightly().sentTo(collector);

    Document page = page("ads.gmv", "&column=id");

    assertThat(page.select("#upstream .built-by").eachText()).startsWith("shop › daily › report");
    assertThat(page.expectFirst(".built-by").select("a").eachAttr("href"))
        .hasSize(3)
        .allSatisfy(
            href -> assertThat(browser.open(href).select("main").text()).contains("report"));
  }

  @Test
  void aTraceGoesBackToMysqlWithEachExpressionAndFilterWhateverTheDepthOfTheGraph() {
    new Trade(collector);

    for (String view : List.of("&view=graph&depth=2", "&view=list&depth=1")) {
      assertThat(Browser.rows(page("ads.gmv_daily", "&column=gmv" + view), "#upstream"))
          .satisfiesExactly(
              row -> assertThat(row).contains("sum(amount)", "status = 1", "nightly › sum_gmv"),
              row -> assertThat(row).contains("cents / 100", "cents > 0", "nightly › clean"),
              row -> assertThat(row).contains(Trade.MYSQL + " pay_cents", "› import_orders"));
    }
  }

  @Test
  void aTraceThatEndsAtALoadNamesTheTableThatTheFilesComeFromButNoColumnOfIt() {
    String landing = "file:///landing/orders";
    ObjectName orders =
        new ObjectName(ObjectType.JDBC_TABLE, "shop.orders", "jdbc:mysql://shop-db:3306");
    story.create("ods.orders", "id bigint");
    story.overwrite(landing).reading(Input.newBuilder().setObject(orders)).succeeds();
    story
        .overwrite("ods.orders")
        .from(landing)
        .saying("LOAD DATA LOCAL INPATH '/landing/orders' OVERWRITE INTO TABLE ods.orders")
        .succeeds();
    collector.send(story);

    assertThat(Browser.rows(page("ods.orders", "&column=id"), "#upstream"))
        .singleElement()
        .asString()
        .contains("unknown", landing + " those files come from " + Trade.MYSQL + " |");
    assertThat(collector.trace("ods.orders", "id").get("edges")).isEmpty();
  }

  @Test
  void aTracesLinkToAColumnThatIsGoneOpensAndSaysSo() {
    story.create("ods.a", "id bigint", "x int");
    story.create("dw.t", "id bigint");
    String copy = "INSERT OVERWRITE TABLE dw.t SELECT x FROM ods.a";
    story.overwrite("dw.t").from("ods.a").saying(copy).succeeds();
    story.alter("ods.a", Story.managed("ods.a", "id bigint"));
    collector.send(story);

    Document gone =
        browser.follow(page("dw.t", "&column=id&direction=up"), "#upstream a[href$=column=x]");

    assertThat(gone.select("#trace header").text()).contains("Column x ods.a not in the schema");
  }

  @Test
  void aPastTraceOfAHubAsksItsLatestReadersAndSaysThatThereAreMore() {
    story.create("dim.d", "id bigint", "rare int");
    for (String column : List.of("rare", "id", "id", "id")) {
      String reader = "rpt.r" + story.events().size();
      story.create(reader, "id bigint");
      String copy = "INSERT OVERWRITE TABLE %s SELECT %s FROM dim.d".formatted(reader, column);
      story.overwrite(reader).from("dim.d").saying(copy).succeeds();
    }
    collector.send(story);
    String trace = "&column=rare&asOf=2026-03-02&limit=";

    assertThat(page("dim.d", trace + 3).select("#cut, #downstream .empty").eachText())
        .hasSize(2)
        .endsWith("Nothing was found before the trace was cut.");
    assertThat(Browser.rows(page("dim.d", trace + 4), "#downstream")).hasSize(1);
  }

  @Test
  void aLinkToWhatIsGoneStillOpensAndAMalformedOneIsRefusedByName() {
    story.overwrite("dw.t").from("ods.a").succeeds();
    collector.send(story);
    String path = "/lineage" + about("dw.t");

    assertThat(drawing("dw.t", "&open=up.1234").get("cards")).hasSize(2);
    for (String open : List.of("sideways.1", "up.1_".repeat(101))) {
      assertThat(
              browser
                  .expect(400, collector.request(path + "&open=" + open, TestCollector.ADMIN))
                  .text())
          .contains("open: give");
    }
  }

  @Test
  void aSpreadsheetSaysWhenItIsCutAndTakesNoExpressionForAFormula() {
    story
        .overwrite("dw.t")
        .from("ods.a")
        .saying("INSERT OVERWRITE TABLE dw.t SELECT -id FROM ods.a")
        .succeeds();
    collector.send(story);
    String path = "/api/v1/lineage" + about("dw.t") + "&format=csv";

    assertThat(csv(path + "&limit=1")).last().asString().contains("Cut at the limit");
    assertThat(csv(path + "&column=id"))
        .last()
        .asString()
        .startsWith("\"hive://default/ods.a\",\"id\",\"hive://default/dw.t\",\"id\",\"'-id\"");
  }
}
