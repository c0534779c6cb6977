package dev.wakeline.collector.impact;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ObjectArrays;
import dev.wakeline.collector.Scheduler;
import dev.wakeline.collector.Shop;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.events.ColumnRef;
import dev.wakeline.events.Derivation;
import dev.wakeline.events.DerivedColumn;
import dev.wakeline.events.Input;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.Output;
import dev.wakeline.events.WriteMode;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The runs are shaped as the agent reports them. */
class DataxImpactTest {
  private static final String SERVER = "jdbc:mysql://db1/shop";
  private static final String ORDERS = "mysql://db1:3306/shop.orders";

  @AutoClose private final TestCollector collector = new TestCollector();
  private final Shop shop = new Shop(collector);
  private final Scheduler scheduler = new Scheduler();
  private final Instant tonight = collector.now().plusSeconds(3600);

  @BeforeEach
  void copyOrders() {
    scheduler
        .flow("shop/daily", "import")
        .scheduled(collector.now(), tonight)
        .starts(shop.story.now())
        .runs(
            "import",
            shop.story,
            copy(
                "hdfs://default/warehouse/ods.db/orders",
                table(),
                "id",
                "user_id",
                "amount",
                "coupon_id"));
    copy("hdfs://ns1/ids", table().setUsedColumns(List.of("id")), "id").succeeds();
    copy("hdfs://ns1/discounted", query("SELECT id FROM orders WHERE coupon_id > 0"), "id")
        .succeeds();
    copy("hdfs://ns1/unread", query("SELECT id FROM orders PROCEDURE what ((("), "id")
        .reading(table())
        .succeeds();
    shop.job("INSERT OVERWRITE TABLE dw.t SELECT coupon_id, amount FROM ods.orders");
    shop.job("INSERT OVERWRITE TABLE ads.r SELECT id FROM ods.orders");
    collector.send(shop.story);
    collector.send(scheduler.story());
  }

  private static Input.Builder table() {
    return Input.newBuilder().setObject(new ObjectName(ObjectType.JDBC_TABLE, "orders", SERVER));
  }

  private static Input.Builder query(String sql) {
    return Input.newBuilder()
        .setObject(new ObjectName(ObjectType.JDBC_QUERY, sql, SERVER))
        .setResultColumns(List.of("id"));
  }

  private Story.Statement copy(String path, Input.Builder input, String... columns) {
    return shop.story
        .statement("")
        .writing(
            Output.newBuilder()
                .setObject(new ObjectName(ObjectType.PATH, path, null))
                .setMode(WriteMode.OVERWRITE)
                .setFormat("orc"))
        .reading(input)
        .deriving(
            new Derivation(
                List.of(0),
                Stream.of(columns)
                    .map(name -> new DerivedColumn(name, List.of(new ColumnRef(0, name)), name))
                    .toList(),
                List.of()))
        .with(run -> run.setEngine("datax"));
  }

  private JsonNode ask(String... question) {
    return collector.get(
        "impact",
        ObjectArrays.concat(new String[] {"urn", ORDERS, "change"}, question, String.class));
  }

  @Test
  void aDroppedColumnBreaksTheCopiesThatUseItAndReachesWhatDerivesFromIt() {
    JsonNode answer = ask("drop_column", "column", "coupon_id");

    assertThat(Shop.outcomesOf(answer.get("jobs")))
        .containsExactly(
            "will_break hdfs://ns1/discounted",
            "will_break ods.orders",
            "may_break hdfs://ns1/unread",
            "may_break dw.t",
            "not_affected hdfs://ns1/ids",
            "not_affected ads.r");
    JsonNode copy = answer.at("/jobs/1");
    assertThat(copy.get("label").asText()).isEqualTo("job azkaban:shop/daily/import");
    assertThat(copy.get("owner").asText()).isEqualTo("etl");
    assertThat(copy.get("nextRunAround").asText()).isEqualTo(tonight.toString());
    assertThat(copy.get("nextRunScheduled").asBoolean()).isTrue();
    assertThat(answer.get("note").isNull()).isTrue();
    assertThat(
            collector
                .call(
                    collector.request(
                        "/impact?change=drop_column&column=coupon_id&urn=" + ORDERS,
                        TestCollector.ADMIN))
                .body())
        .contains("scheduled for", "flow of etl");
  }

  @Test
  void aColumnThatNoJobUsesBreaksNoneAndANewOneMayBreakACopyOfEverything() {
    JsonNode answer = ask("drop_column", "column", "cuopon_id");
    assertThat(answer.get("note").asText()).contains("cuopon_id", "Check the spelling");
    assertThat(answer.findValuesAsText("outcome")).doesNotContain("will_break");

    assertThat(Shop.outcomesOf(ask("add_column", "column", "note", "type", "string").get("jobs")))
        .contains("may_break ods.orders", "not_affected hdfs://ns1/ids");
    assertThat(Shop.outcomesOf(ask("rename_table", "to", "orders_old").get("jobs")))
        .contains("will_break hdfs://ns1/ids");
  }
}
