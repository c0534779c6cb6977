package dev.wakeline.collector.merging;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.Declared;
import dev.wakeline.collector.Identities;
import dev.wakeline.collector.Shop;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.events.Input;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.WriteMode;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Rules as people type them, and what the rest of the catalog makes of them. */
class RulesInUseTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Identities rules = new Identities(collector);
  private final Story story = new Story();

  @Test
  void aPastedAddressMeansWhatItDoesToAJobAndIsKeptWithoutItsParameters() {
    Identities.copy(story, List.of("mysql://r/shop.item", "sqlserver://r/shop.dbo.item"), "ods.a")
        .reading(Input.newBuilder().setObject(new ObjectName(ObjectType.TOPIC, "t", "r:9092")))
        .succeeds();
    collector.send(story);

    assertThat(
            List.of(
                "alias JDBC:MySQL://R:3306/shop?useSSL=false jdbc:mysql://p/shop/",
                "alias mariadb://r/ mariadb://p",
                "move mysql://r/shop mysql://p/shop",
                "move mysql://r/`shop`.`item`/ mysql://p/shop.item",
                "move sqlserver://r/Shop.dbo.Item mysql://p/shop.item",
                "alias kafka://r kafka://p"))
        .map(rule -> rules.send(200, "POST", "identity-rules?preview=true", rule.split(" ", -1)))
        .map(preview -> preview.at("/merges/0/into").asText())
        .containsExactly(
            "mysql://p:3306/shop.item",
            "mysql://p:3306/shop.item",
            "mysql://p:3306/shop.item",
            "mysql://p:3306/shop.item",
            "mysql://p:3306/shop.item",
            "kafka://p:9092/t");

    rules.add("alias", "jdbc:mysql://r/shop?user=me&password=hunter2", "mysql://p/shop");
    assertThat(collector.get("identity-rules").findValuesAsText("from"))
        .containsExactly("mysql://r/shop");
  }

  @Test
  void aRuleOnADatabaseReachesNamesThatWereOnlyUsedInAnotherLetterCase() {
    Identities.copy(story, List.of("mysql://p/Shop.ITEM", "mysql://p/COPY.t"), "ods.a").succeeds();
    collector.send(story);
    rules.add("ignore_case", "mysql://p");
    List<String> before = collector.edges("ods.a");

    long move = rules.add("move", "mysql://p/shop.*", "mysql://q/shop.*");
    long alias = rules.add("alias", "mysql://p/Copy.*", "mysql://q/main.*");
    assertThat(collector.edges("ods.a"))
        .containsExactlyInAnyOrder(
            "mysql://q:3306/shop.item > ods.a", "mysql://q:3306/main.t > ods.a");

    rules.remove(move);
    rules.remove(alias);
    assertThat(collector.edges("ods.a")).isEqualTo(before);
  }

  @Test
  void theLastWriteHasTheRowsOfAllTheShardsThatItFilled() {
    story.overwrite("ods.t0").writing("ods.t1", WriteMode.OVERWRITE).rowsOfEach(3L, 4L).succeeds();
    story
        .overwrite("ods.u0")
        .writing("ods.u1", WriteMode.OVERWRITE)
        .rowsOfEach(3L, null)
        .succeeds();
    collector.send(story);
    rules.add("shards", "ods.t{0..2}", "ods.t");
    rules.add("shards", "ods.u{0..1}", "ods.u");

    assertThat(collector.dataset("ods.t").at("/lastWrite/rows").asLong()).isEqualTo(7);
    assertThat(collector.dataset("ods.t").get("rows").isNull()).isTrue();
    assertThat(collector.dataset("ods.u").at("/lastWrite/rows").isNull()).isTrue();
  }

  @Test
  void aShardThatTwoRulesNameIsExpectedFromTheEarlierDate() {
    String run = Identities.copy(story, List.of("mysql://p/s.t0"), "ods.a").succeeds();
    collector.send(story);

    rules.add("shards", "mysql://p/s.t{0..3}", "mysql://p/s.t", "2026-06-01");
    rules.add("shards", "mysql://p/s.t{0..1}", "mysql://p/s.t");

    assertThat(collector.get("run", "id", run).at("/inputs/0/shards/expected").asInt())
        .isEqualTo(2);
  }

  @Test
  void runsThatFillOtherShardsDoNotReplaceOneAnothersEdges() {
    for (String table : List.of("ods.t0", "ods.t1", "ods.t2", "ods.t3")) {
      story.create(table, "id bigint");
    }
    story
        .overwrite("ods.t0")
        .writing("ods.t1", WriteMode.OVERWRITE)
        .from("src.a")
        .derivingId("id")
        .succeeds();
    story
        .nextDay()
        .overwrite("ods.t2")
        .writing("ods.t3", WriteMode.OVERWRITE)
        .from("src.b")
        .derivingId("id")
        .succeeds();
    collector.send(story);

    rules.add("shards", "ods.t{0..3}", "ods.t");

    assertThat(collector.edges("ods.t"))
        .containsExactlyInAnyOrder("src.a > ods.t", "src.b > ods.t");
  }

  @Test
  void aReportOnAShardOrAnOldNameKeepsItsColumnsAndSearchFindsThoseNames() {
    story.create("ods.t_0", "id bigint");
    story.create("old.a", "id bigint");
    story.create("dw.b", "id bigint");
    new Declared(collector)
        .after(
            story,
            "{report: bi/r, dialect: hive, sql: 'SELECT t.id + a.id AS n FROM ods.t_0 t, old.a a'}");
    String movedAt = story.now().toString();
    story.nextDay().drop("old.a");
    collector.send(story);

    rules.add("shards", "ods.t_{0..1}", "ods.t");
    rules.add("move", "old.a", "dw.b", movedAt);

    assertThat(collector.columnEdges("report://bi/r", "n"))
        .containsExactlyInAnyOrder("ods.t.id > report://bi/r.n", "dw.b.id > report://bi/r.n");
    assertThat(collector.search("ODS.t_0")).containsExactly("ods.t");
  }

  @Test
  void aCopyOfAThousandShardsIsJudgedOnceAndAQueryOnAnyOfThemCounts() {
    Identities.copy(story, Identities.shards(""), "ods.orders").succeeds();
    story
        .overwrite("ods.discounted")
        .reading(
            Input.newBuilder()
                .setObject(
                    new ObjectName(
                        ObjectType.JDBC_QUERY,
                        "SELECT x AS id FROM orders_00 UNION ALL SELECT x FROM orders_01 WHERE id > 0",
                        "jdbc:mysql://db00/shop_00"))
                .setResultColumns(List.of("id")))
        .derivingId("id")
        .succeeds();
    collector.send(story);
    rules.add("shards", Identities.SHARDS, Identities.ORDERS);

    JsonNode jobs =
        collector
            .get("impact", "urn", Identities.ORDERS, "change", "drop_column", "column", "id")
            .get("jobs");

    assertThat(Shop.outcomesOf(jobs))
        .containsExactlyInAnyOrder("will_break ods.orders", "will_break ods.discounted");
    assertThat(jobs.findValuesAsText("reason"))
        .containsExactlyInAnyOrder(
            "It uses " + Identities.ORDERS + ".id, which is removed.",
            "It filters on " + Identities.ORDERS + ".id, which is removed.");
  }
}
