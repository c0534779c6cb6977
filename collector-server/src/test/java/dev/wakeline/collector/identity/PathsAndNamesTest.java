package dev.wakeline.collector.identity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.events.ChangeType;
import dev.wakeline.events.TableType;
import dev.wakeline.events.WriteMode;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathsAndNamesTest {
  private static final String ORDERS = Story.locationOf("ods.orders");

  @AutoClose private final TestCollector collector = new TestCollector();
  private final Story story = new Story();

  private List<String> outputsOf(String run) {
    collector.send(story);
    return TestCollector.names(collector.get("run", "id", run).get("outputs"));
  }

  private String write(String path) {
    return story.overwrite(path).from("src.s").succeeds();
  }

  @Test
  void aPathUnderATableIsThatTableAndPartition() {
    story.create("ods.orders");
    String run = write(ORDERS + "/dt=2026-03-09");
    story.overwrite("dw.t").from("ods.orders").succeeds();

    assertThat(outputsOf(run)).containsExactly("ods.orders");
    assertThat(collector.get("run", "id", run).at("/outputs/0/partitions/0").asText())
        .isEqualTo("dt=2026-03-09");
    assertThat(collector.edges("dw.t"))
        .containsExactlyInAnyOrder("src.s > ods.orders", "ods.orders > dw.t");
    assertThat(collector.dataset(ORDERS + "/dt=1/part-0").get("name").asText())
        .isEqualTo("ods.orders");
  }

  @Test
  void theLongestLocationWinsAndOnlyWholeSegmentsMatch() {
    story.create("ods.orders");
    story.createExternal("ods.nested", ORDERS + "/nested");

    assertThat(outputsOf(write(ORDERS + "/nested/x"))).containsExactly("ods.nested");
    assertThat(outputsOf(write(ORDERS + "_bak"))).containsExactly(ORDERS + "_bak");
  }

  @Test
  void aTableMayLieAtTheRootOfABucket() {
    String run = write("s3a://bucket/dt=1");
    assertThat(outputsOf(run)).containsExactly("s3a://bucket/");

    story.createExternal("ods.orders", "s3a://bucket");

    assertThat(outputsOf(run)).containsExactly("ods.orders");
  }

  @Test
  void aPathSeenBeforeItsTableIsMergedLater() {
    String run = write(ORDERS + "/dt=1");
    assertThat(outputsOf(run)).containsExactly(ORDERS);

    story.after(Duration.ofDays(40)).select().from("ods.orders").succeeds();

    assertThat(outputsOf(run)).containsExactly("ods.orders");
    assertThat(collector.search("orders")).containsExactly("ods.orders");
    assertThat(collector.edges("src.s", "past", "true")).containsExactly("src.s > ods.orders");
  }

  @Test
  void locationsCountAsTheyStoodWhenTheRunBegan() {
    story.createExternal("ods.first", "hdfs://ns1/shared");
    String early = write("hdfs://ns1/shared");
    story.alter("ods.first", Story.definition(TableType.EXTERNAL, "hdfs://ns1/moved"));
    story.createExternal("ods.second", "hdfs://ns1/shared");
    String late = write("hdfs://ns1/shared");

    assertThat(outputsOf(early)).containsExactly("ods.first");
    assertThat(outputsOf(late)).containsExactly("ods.second");
  }

  @Test
  void aPartitionOutsideItsTableBelongsToItUntilItIsDropped() {
    story.setPartition(ChangeType.SET_PARTITIONS, "ods.orders", "dt=1", "hdfs://ns1/landing/0301");
    String during = write("hdfs://ns1/landing/0301/part-0");
    story.rename("ods.orders", "ods.sales");
    story.setPartition(ChangeType.DROP_PARTITIONS, "ods.sales", "dt=1", null);
    String after = write("hdfs://ns1/landing/0301");

    assertThat(outputsOf(during)).containsExactly("ods.sales");
    assertThat(collector.get("run", "id", during).at("/outputs/0/partitions/0").asText())
        .isEqualTo("dt=1");
    assertThat(outputsOf(after)).containsExactly("hdfs://ns1/landing/0301");
  }

  @Test
  void aPartitionFromBeforeTheHookIsLearnedFromItsReader() {
    String run = write("hdfs://ns1/landing/0301");
    story.select().fromPartition("ods.orders", "dt=1", "hdfs://ns1/landing/0301").succeeds();

    assertThat(outputsOf(run)).containsExactly("ods.orders");
  }

  @Test
  void twoTablesOnOneLocationStayTwoAndAWriteReachesBoth() {
    story.createExternal("ods.one", "hdfs://ns1/shared");
    story.createExternal("ods.two", "hdfs://ns1/shared/");

    assertThat(outputsOf(write("hdfs://ns1/shared")))
        .containsExactlyInAnyOrder("ods.one", "ods.two");
    assertThat(outputsOf(story.append("ods.one").from("src.other").succeeds()))
        .containsExactly("ods.one", "ods.two");
    assertThat(collector.edges("ods.two"))
        .containsExactlyInAnyOrder("src.s > ods.two", "src.other > ods.two");
    assertThat(collector.dataset("ods.one").at("/sharesLocationWith/0").asText())
        .endsWith("ods.two");
  }

  @Test
  void filesThatNoRunWroteAreASourceOfTheTableThatLoadsThem() {
    story.load("hdfs://ns1/drop/orders.csv", "ods.orders", WriteMode.APPEND).succeeds();
    collector.send(story);

    assertThat(collector.edges("ods.orders"))
        .containsExactly("hdfs://ns1/drop/orders.csv > ods.orders");
  }

  @Test
  void oneMetastoreGivesOneTableAndTwoClustersGiveTwo() {
    Story otherServer = new Story("hs2-b", "default");
    Story otherCluster = new Story("hs2-c", "test");
    story.select().from("ODS.Orders").succeeds();
    otherServer.select().from("`ods`.`orders`").succeeds();
    otherCluster.select().from("ods.orders").succeeds();
    Stream.of(story, otherServer, otherCluster).forEach(collector::send);

    assertThat(collector.search("orders"))
        .containsExactlyInAnyOrder("ods.orders", "hive://test/ods.orders");
    assertThat(collector.runs("input", "HIVE://Default/ODS.ORDERS")).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource({
    "HIVE://Default/ODS.Items, hive://default/ods.items",
    "hdfs://NS1//data/A/, hdfs://ns1/data/A",
    "file:/tmp/x, file:///tmp/x",
    "s3a://key:secret@bucket/x, s3a://bucket/x",
    "abfs://box@account/x, abfs://box@account/x",
    "hdfs://ns1/t/.hive-staging_hive_2026/-ext-10000, hdfs://ns1/t",
    "hdfs://ns1/t/dt=1__0a1b2c3d_0a1b_0a1b_0a1b_0a1b2c3d4e5f/part, hdfs://ns1/t/dt=1/part",
    "hdfs://ns1, hdfs://ns1/"
  })
  void everySpellingOfANameGivesOneUrn(String spelling, String urn) {
    assertThat(Urn.parse(spelling)).hasToString(urn);
  }
}
