package dev.wakeline.collector.columns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.events.WriteMode;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Hive sends only text and schemas, and the collector works out the columns. */
class HiveColumnsTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Story story = new Story();

  @BeforeEach
  void makeTables() {
    story.create("ods.orders", "id bigint", "amount int", "discount int", "shop bigint");
    story.create("ods.shops", "id bigint", "name string");
    story.create("dw.t", "id bigint", "net int");
  }

  @Test
  void aRunListsDirectSourcesApartFromIndirectOnesAndAllThatItNeeds() {
    story
        .overwrite("dw.t")
        .from("ods.orders", "ods.shops")
        .saying(
            "INSERT OVERWRITE TABLE dw.t SELECT 7, amount - discount FROM ods.orders o JOIN ods.shops s ON o.shop = s.id")
        .succeeds();
    collector.send(story);

    JsonNode run = collector.runs("output", "dw.t").get(0);
    assertThat(collector.columnsWritten("dw.t"))
        .containsExactly("id <", "net < ods.orders.amount, ods.orders.discount");
    assertThat(run.at("/outputs/0/columns/1/expression").asText()).isEqualTo("amount - discount");
    assertThat(run.at("/outputs/0/clauses/0/kind").asText()).isEqualTo("join");
    assertThat(TestCollector.sources(run.at("/outputs/0/clauses/0/sources")))
        .isEqualTo(" < ods.orders.shop, ods.shops.id");
    assertThat(run.at("/inputs/0/columns"))
        .extracting(JsonNode::asText)
        .containsExactlyInAnyOrder("amount", "discount", "shop");
    assertThat(run.at("/outputs/0/columnsUnknown").isNull()).isTrue();
  }

  @Test
  void aRunSeesThroughViewsWhileTheTraceStopsAtEach() {
    story.createView(
        "dw.v",
        "SELECT `orders`.`id`, `orders`.`amount` - `orders`.`discount` AS `net` FROM `ods`.`orders`",
        List.of("id bigint", "net int"),
        "ods.orders");
    story
        .overwrite("dw.t")
        .from("dw.v")
        .saying("INSERT OVERWRITE TABLE dw.t SELECT id, abs(net) FROM dw.v")
        .succeeds();
    collector.send(story);

    assertThat(collector.columnsWritten("dw.t"))
        .containsExactly("id < ods.orders.id", "net < ods.orders.amount, ods.orders.discount");
    assertThat(collector.columnEdges("dw.t", "net"))
        .containsExactly(
            "dw.v.net > dw.t.net",
            "ods.orders.amount > dw.v.net",
            "ods.orders.discount > dw.v.net");
    assertThat(collector.trace("dw.t", "net").findValuesAsText("expression"))
        .containsExactly("abs(net)", "orders.amount - orders.discount");
  }

  @Test
  void eachTargetOfAMultiInsertHasOnlyItsOwnBranch() {
    story.create("dw.u", "id bigint");
    story
        .overwrite("dw.t")
        .writing("dw.u", WriteMode.OVERWRITE)
        .from("ods.orders", "ods.shops")
        .saying(
            """
            FROM ods.orders o INSERT OVERWRITE TABLE dw.t SELECT id, amount
            INSERT OVERWRITE TABLE dw.u SELECT shop WHERE shop IN (SELECT id FROM ods.shops)""")
        .succeeds();
    collector.send(story);

    assertThat(collector.edges("dw.t", "direction", "up")).containsExactly("ods.orders > dw.t");
    assertThat(collector.edges("dw.u", "direction", "up"))
        .containsExactlyInAnyOrder("ods.orders > dw.u", "ods.shops > dw.u");
    assertThat(collector.columnsWritten("dw.u")).containsExactly("id < ods.orders.shop");
  }

  @Test
  void columnsPassThroughTemporaryTablesFromEveryStatementThatFilledThem() {
    story
        .ctas("temp.x", "k bigint", "v int")
        .from("ods.orders")
        .saying("CREATE TEMPORARY TABLE temp.x AS SELECT id k, amount * 2 v FROM ods.orders")
        .succeeds();
    story.existing("temp.x", Story.managed("temp.x", "k bigint", "v int"));
    story
        .append("temp.x")
        .from("ods.shops")
        .saying("INSERT INTO temp.x SELECT id, 0 FROM ods.shops")
        .succeeds();
    story
        .overwrite("dw.t")
        .from("temp.x")
        .saying("INSERT OVERWRITE TABLE dw.t SELECT k, sum(v) FROM temp.x GROUP BY k")
        .succeeds();
    collector.send(story);

    assertThat(collector.columnsWritten("dw.t"))
        .containsExactly("id < ods.orders.id, ods.shops.id", "net < ods.orders.amount");
    assertThat(collector.trace("dw.t", "net").at("/hops/0/expression").asText())
        .isEqualTo("sum(v)\n-- v is amount * 2 UNION 0");
  }

  @Test
  void aChainOfHundredsOfTemporaryTablesIsFollowedToItsStart() {
    story
        .ctas("temp.x0")
        .from("ods.shops")
        .saying("CREATE TEMPORARY TABLE temp.x0 AS SELECT id FROM ods.shops")
        .succeeds();
    for (int link = 1; link <= 300; link++) {
      String before = "temp.x" + (link - 1);
      String next = link == 300 ? "dw.last" : "temp.x" + link;
      story
          .ctas(next)
          .from(before)
          .saying("CREATE TABLE " + next + " AS SELECT id + 1 id FROM " + before)
          .succeeds();
    }
    collector.send(story);

    await()
        .untilAsserted(
            () -> assertThat(collector.get("status").get("pendingEvents").asInt()).isZero());
    assertThat(collector.columnsWritten("dw.last")).containsExactly("id < ods.shops.id");
  }

  @Test
  void aTemporaryTableWhoseFillingWasNotSeenLeavesOnlyItsOwnColumnsUnknown() {
    story
        .overwrite("dw.t")
        .from("temp.x", "ods.orders")
        .saying("INSERT OVERWRITE TABLE dw.t SELECT x.id, amount FROM temp.x, ods.orders")
        .succeeds();
    collector.send(story);

    assertThat(collector.columnsWritten("dw.t"))
        .containsExactly("id unknown", "net < ods.orders.amount");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          INSERT OVERWRITE TABLE dw.t SELECT id, gone FROM ods.orders | at line 1, column 40
          INSERT OVERWRITE TABLE dw.t SELEKT                          | could not be resolved
          INSERT OVERWRITE TABLE dw.t SELECT id, net FROM dw.t        | does not fit the tables
                                                                      | was left out
          """)
  void aStatementThatCannotBeResolvedKeepsItsTablesAndSaysWhy(String sql, String reason) {
    story.overwrite("dw.t").from("ods.orders").saying(sql).succeeds();
    collector.send(story);

    JsonNode run = collector.runs("output", "dw.t").get(0);
    assertThat(collector.edges("dw.t")).containsExactly("ods.orders > dw.t");
    assertThat(collector.columnsWritten("dw.t")).containsExactly("id unknown", "net unknown");
    assertThat(run.at("/outputs/0/columnsUnknown").asText()).contains(reason);
    assertThat(run.at("/inputs/0/columns").isNull()).isTrue();
  }

  @Test
  void aStatementNestedPastTheLimitKeepsItsTables() {
    String nested = "(".repeat(5000) + "amount" + ")".repeat(5000);
    story
        .overwrite("dw.t")
        .from("ods.orders")
        .saying("INSERT OVERWRITE TABLE dw.t SELECT id, " + nested + " FROM ods.orders")
        .succeeds();
    collector.send(story);

    assertThat(collector.edges("dw.t")).containsExactly("ods.orders > dw.t");
    assertThat(collector.columnsWritten("dw.t")).containsExactly("id unknown", "net unknown");
  }

  @Test
  void eachFolderOfAMultiInsertGetsItsOwnColumns() {
    story
        .overwrite("hdfs://ns1/out/a")
        .writing("hdfs://ns1/out/aa", WriteMode.OVERWRITE)
        .from("ods.shops")
        .saying(
            "FROM ods.shops INSERT OVERWRITE DIRECTORY '/out/a/' SELECT id INSERT OVERWRITE DIRECTORY 'hdfs://ns1/out/aa' SELECT name")
        .succeeds();
    collector.send(story);

    assertThat(collector.columnsWritten("hdfs://ns1/out/a")).containsExactly("id < ods.shops.id");
    assertThat(collector.columnsWritten("hdfs://ns1/out/aa"))
        .containsExactly("name < ods.shops.name");
  }

  @Test
  void twoFoldersOfOneDatasetAddTheirSources() {
    story
        .overwrite("hdfs://ns1/out/dt=20260301")
        .writing("hdfs://ns1/out/dt=20260302", WriteMode.OVERWRITE)
        .from("ods.orders", "ods.shops")
        .saying(
            """
   FROM ods.orders INSERT OVERWRITE DIRECTORY '/out/dt=20260301' SELECT id
   INSERT OVERWRITE DIRECTORY '/out/dt=20260302' SELECT shop AS id WHERE shop IN (SELECT id FROM ods.shops)""")
        .succeeds();
    collector.send(story);

    assertThat(collector.edges("hdfs://ns1/out")).hasSize(2);
    assertThat(collector.columnEdges("hdfs://ns1/out", "id"))
        .containsExactly(
            "ods.orders.id > hdfs://ns1/out.id", "ods.orders.shop > hdfs://ns1/out.id");
  }

  @Test
  void aTemporaryTableOfAMultiInsertPassesOnOnlyItsOwnBranch() {
    story
        .overwrite("temp.x")
        .writing("temp.y", WriteMode.OVERWRITE)
        .from("ods.orders", "ods.shops")
        .saying(
            """
   FROM ods.orders INSERT OVERWRITE TABLE temp.x SELECT id
   INSERT OVERWRITE TABLE temp.y SELECT shop WHERE shop IN (SELECT id FROM ods.shops)""")
        .succeeds();
    story
        .overwrite("dw.t")
        .from("temp.x")
        .saying("INSERT OVERWRITE TABLE dw.t SELECT id, 0 FROM temp.x")
        .succeeds();
    collector.send(story);

    assertThat(collector.edges("dw.t")).containsExactly("ods.orders > dw.t");
  }

  @Test
  void aTableThatHiveReadThoughTheTextDoesNotNameItKeepsItsEdge() {
    story
        .overwrite("dw.t")
        .from("ods.orders", "ods.shops")
        .saying("INSERT OVERWRITE TABLE dw.t SELECT id, amount FROM ods.orders")
        .succeeds();
    collector.send(story);

    assertThat(collector.edges("dw.t"))
        .containsExactlyInAnyOrder("ods.orders > dw.t", "ods.shops > dw.t");
    assertThat(collector.trace("ods.shops", "name").get("gaps")).hasSize(1);
  }

  @Test
  void aViewThatCannotBeResolvedIsAGapForItsTables() {
    story.existingView("dw.v", "ods.shops");
    story.select().from("dw.v").succeeds();
    collector.send(story);

    assertThat(collector.trace("ods.shops", "name").at("/gaps/0/urn").asText())
        .isEqualTo("hive://default/dw.v");
  }

  @Test
  void aMultiInsertIntoHundredsOfTablesGivesEachItsColumns() {
    Story.Statement statement = story.statement("").from("ods.shops");
    StringBuilder sql = new StringBuilder("FROM ods.shops");
    for (int target = 0; target < 500; target++) {
      statement.writing("dw.t" + target, WriteMode.OVERWRITE);
      sql.append(" INSERT OVERWRITE TABLE dw.t" + target + " SELECT id");
    }
    statement.saying(sql.toString()).succeeds();
    collector.send(story);

    await()
        .untilAsserted(
            () ->
                assertThat(collector.columnEdges("ods.shops", "id", "limit", "501")).hasSize(500));
  }

  @Test
  void filesThatALoadBringsInHaveUnknownColumns() {
    story
        .overwrite("hdfs://ns1/stage")
        .from("ods.shops")
        .saying("INSERT OVERWRITE DIRECTORY '/stage' SELECT name, id FROM ods.shops")
        .succeeds();
    story.load("hdfs://ns1/stage", "dw.t", WriteMode.OVERWRITE).succeeds();
    collector.send(story);

    assertThat(collector.edges("dw.t")).containsExactly("ods.shops > dw.t");
    assertThat(collector.columnEdges("dw.t", "id")).isEmpty();
    assertThat(collector.trace("dw.t", "id").get("gaps")).hasSize(1);
  }
}
