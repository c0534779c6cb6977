package dev.wakeline.collector.merging;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.Bill;
import dev.wakeline.collector.Declared;
import dev.wakeline.collector.Identities;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.Yarn;
import dev.wakeline.events.WriteMode;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class MergedHistoryTest {
  private static final String OLD = "mysql://old:3306/shop.item";
  private static final String NEW = "mysql://new:3306/shop.item";

  @AutoClose private final TestCollector collector = new TestCollector();
  private final Identities rules = new Identities(collector);
  private final Story story = new Story();

  @Test
  void aLateAliasMergesPathsLocationsStagingAndCostAndItsRemovalUndoesThat() {
    Yarn yarn = new Yarn();
    Bill bill = new Bill(collector).withPrices();
    story.createExternal("ods.orders", "hdfs://nn1:8020/x");
    yarn.runs(story, Identities.copy(story, List.of(OLD), "hdfs://ns1/x/dt=1"), 5);
    yarn.runs(story, Identities.copy(story, List.of(OLD), "hdfs://nn2:8020/x/"), 10);
    story.overwrite("dw.a").from("viewfs://c/data/x", "hdfs://ns2/x").succeeds();
    story.overwrite("hdfs://nn2:8020/stage").from("ods.b").succeeds();
    story.load("hdfs://ns1/stage/part-0", "dw.b", WriteMode.OVERWRITE).succeeds();
    new Declared(collector).after(story, "{script: s, inputs: 'hdfs://nn2:8020/x', outputs: dw.c}");
    collector.send(yarn.story());
    setOwner("hdfs://nn2:8020/x", "ana");
    Supplier<List<Object>> catalog =
        () ->
            List.of(
                collector.get("runs"),
                collector.search("/x"),
                collector.edges("dw.a"),
                collector.edges("dw.b"),
                collector.edges("dw.c"),
                bill.tablesInMarch());
    List<Object> before = catalog.get();

    JsonNode preview =
        rules.send(
            200,
            "POST",
            "identity-rules?preview=true",
            "alias",
            "hdfs://nn{1,2}:8020",
            "hdfs://ns1");
    assertThat(preview.get("merges").findValuesAsText("into"))
        .containsExactly("hdfs://ns1/stage", "hive://default/ods.orders");
    assertThat(catalog.get()).isEqualTo(before);
    long nodes = rules.add("alias", "hdfs://nn{1,2}:8020", "hdfs://ns1");
    long mount = rules.add("alias", "viewfs://c/data", "hdfs://nn1:8020");

    assertThat(collector.edges("ods.orders", "direction", "up"))
        .containsExactly(OLD + " > ods.orders");
    assertThat(collector.edges("dw.a", "direction", "up", "depth", "1"))
        .containsExactlyInAnyOrder("ods.orders > dw.a", "hdfs://ns2/x > dw.a");
    assertThat(collector.edges("dw.b")).containsExactly("ods.b > dw.b");
    assertThat(collector.edges("dw.c", "depth", "1")).containsExactly("ods.orders > dw.c");
    assertThat(bill.tablesInMarch()).containsExactly("ods.orders 3.00");
    assertThat(collector.search("nn2")).isEmpty();
    JsonNode orders = collector.dataset("viewfs://c/data/x");
    assertThat(List.of("urn", "location", "owner"))
        .map(field -> orders.get(field).asText())
        .containsExactly("hive://default/ods.orders", "hdfs://ns1/x", "ana");
    assertThat(collector.runs("output", "ods.orders").get(0).at("/outputs/0/reportedAs").asText())
        .isEqualTo("hdfs://nn2:8020/x");

    rules.remove(nodes);
    rules.remove(mount);
    assertThat(catalog.get()).isEqualTo(before);
  }

  @Test
  void aThousandShardsAtThreeAddressesAreOneTableAndARunThatMissesOneIsFlagged() {
    Identities.copy(story, Identities.shards("-r1"), "ods.orders").succeeds();
    String whole = Identities.copy(story.nextDay(), Identities.shards(""), "ods.orders").succeeds();
    List<String> most = Identities.shards("-r2").subList(0, 1023);
    String partial = Identities.copy(story.nextDay(), most, "ods.orders").succeeds();
    collector.send(story);

    rules.add("shards", Identities.SHARDS, Identities.ORDERS);
    rules.add("alias", "mysql://db{n=00..15}-r{1,2}", "mysql://db{n}");

    assertThat(collector.edges("ods.orders", "past", "true"))
        .containsExactly(Identities.ORDERS + " > ods.orders");
    assertThat(collector.columnEdges("ods.orders", "id"))
        .containsExactly(Identities.ORDERS + ".id > ods.orders.id");
    assertThat(collector.search("mysql")).containsExactly(Identities.ORDERS);
    assertThat(collector.runs("input", most.get(7))).hasSize(3);
    assertThat(collector.dataset(most.get(7)).get("shards").asInt()).isEqualTo(1024);
    assertThat(collector.get("dataset/shards", "urn", Identities.ORDERS).at("/items/0/addresses"))
        .hasSize(2);
    assertThat(collector.get("run", "id", whole).at("/inputs/0/shards"))
        .hasToString("{\"read\":1024,\"expected\":1024,\"missing\":[]}");
    assertThat(collector.get("run", "id", partial).at("/inputs/0/shards"))
        .hasToString(
            "{\"read\":1023,\"expected\":1024,\"missing\":[\"mysql://db15:3306/shop_15.orders_63\"]}");
  }

  @Test
  void tablesOfTheWarehouseAreShardsOnlyByARuleAndLaterOnesAreExpectedFromTheirDate() {
    story.create("ods.t_0", "id bigint", "x int");
    story.create("ods.t_1", "id bigint", "x int");
    story.overwrite("ods.t_0").from("src.a").succeeds();
    story.nextDay().overwrite("ods.t_1").from("src.b").succeeds();
    String early = story.overwrite("dw.all").from("ods.t_0", "ods.t_1").succeeds();
    String grown = story.now().toString();
    String late = story.nextDay().overwrite("dw.all").from("ods.t_0", "ods.t_1").succeeds();
    collector.send(story);
    assertThat(collector.search("ods.t")).containsExactly("ods.t_0", "ods.t_1");

    rules.add("shards", "ods.t_{0..1}", "ods.t");
    rules.add("shards", "ods.t_2", "ods.t", grown);

    assertThat(collector.search("ods.t")).containsExactly("ods.t");
    assertThat(collector.dataset("ods.t_1").get("columns").findValuesAsText("name"))
        .containsExactly("id", "x");
    assertThat(collector.edges("ods.t"))
        .containsExactlyInAnyOrder("src.a > ods.t", "src.b > ods.t", "ods.t > dw.all");
    assertThat(Stream.of(early, late))
        .map(id -> collector.get("run", "id", id).at("/inputs/0/shards/missing").size())
        .containsExactly(0, 1);
  }

  @Test
  void historyAndWhatWasTypedFollowAMoveAndTheOldNameIsFreeAfterItsDate() {
    Identities.copy(story, List.of(OLD), "ods.item").succeeds();
    new Declared(collector).after(story, "{script: s, inputs: '" + OLD + "', outputs: dw.c}");
    String movedAt = story.now().toString();
    Identities.copy(story.nextDay(), List.of(NEW), "ods.item").succeeds();
    collector.setTime(story.now());
    collector.send(story);
    setOwner(OLD, "ana");
    Bill api = new Bill(collector);
    api.expect(
        200,
        "POST",
        "channels",
        Map.of(
            "name",
            "c",
            "kind",
            "webhook",
            "secret",
            "a-secret-for-this-test",
            "url",
            collector.collector().url() + "/none"));
    api.expect(
        200, "POST", "subscriptions", Map.of("channel", "c", "kind", "table", "target", OLD));

    rules.add("move", "mysql://old", "mysql://new", movedAt);

    assertThat(collector.runs("input", NEW)).hasSize(2);
    assertThat(collector.edges(OLD, "past", "true"))
        .containsExactlyInAnyOrder(NEW + " > ods.item", NEW + " > dw.c");
    assertThat(collector.dataset(NEW).get("owner").asText()).isEqualTo("ana");
    assertThat(collector.dataset(NEW).at("/otherAddresses/0").asText()).isEqualTo(OLD);
    assertThat(collector.get("subscriptions").at("/items/0/target").asText()).isEqualTo(NEW);

    Identities.copy(story.nextDay(), List.of(OLD), "ods.other").succeeds();
    collector.setTime(story.now());
    collector.send(story);
    assertThat(collector.edges(OLD)).containsExactly(OLD + " > ods.other");
    assertThat(collector.runs("input", NEW)).hasSize(2);
  }

  @Test
  void letterCaseIsASettingOfAServerAndARuleCanBeChanged() {
    Identities.copy(story, List.of(OLD, "mysql://old/Shop.ITEM"), "ods.item").succeeds();
    collector.send(story);
    setOwner("mysql://old/Shop.ITEM", "ana");

    long id = rules.add("ignore_case", "mysql://old");
    assertThat(rules.add("ignore_case", "mysql://old")).isEqualTo(id);
    assertThat(collector.edges("ods.item")).containsExactly(OLD + " > ods.item");
    assertThat(collector.dataset(OLD).get("owner").asText()).isEqualTo("ana");

    story.tell(Identities.alter("mysql://old/Shop.FRESH", List.of("a int"), List.of("b int")));
    collector.send(story);
    assertThat(collector.dataset("mysql://old/shop.fresh").at("/columns/0/name").asText())
        .isEqualTo("b");

    rules.send(200, "PUT", "identity-rule?id=" + id, "ignore_case", "mysql://new");
    assertThat(collector.edges("ods.item")).hasSize(2);
    assertThat(collector.dataset(OLD).get("owner").isNull()).isTrue();
    rules.send(404, "PUT", "identity-rule?id=9", "ignore_case", "mysql://new");
    rules.send(400, "POST", "identity-rules", "merge", "a.b", "a.c");
  }

  @Test
  void twoTablesOnOneLocationUnderTwoSpellingsStayTwoAndAWriteToBothIsPaidOnce() {
    Yarn yarn = new Yarn();
    Bill bill = new Bill(collector).withPrices();
    story.createExternal("ods.a", "hdfs://nn1:8020/x");
    story.createExternal("ods.b", "hdfs://ns1/x");
    yarn.runs(story, story.overwrite("ods.a").from("src.s"), 5);
    collector.send(story);
    collector.send(yarn.story());

    rules.add("alias", "hdfs://nn1:8020", "hdfs://ns1");

    assertThat(collector.edges("src.s"))
        .containsExactlyInAnyOrder("src.s > ods.a", "src.s > ods.b");
    assertThat(collector.dataset("ods.a").at("/sharesLocationWith/0").asText()).endsWith("ods.b");
    assertThat(bill.tablesInMarch()).containsExactly("ods.a 1.00");
  }

  private void setOwner(String urn, String owner) {
    new Bill(collector)
        .expect(200, "POST", "dataset/owner?urn=" + urn + "&owner=" + owner, Map.of());
  }
}
