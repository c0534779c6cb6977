package dev.wakeline.collector.unused;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.Declared;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.events.Input;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.TableDefinition;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ColumnsAndPartitionsTest {
  @AutoClose private final Watched site = new Watched();
  private final Story hive = site.hive;

  private List<String> columns(String table) {
    return site.use(table, "columns", "true")
        .at("/columns/items")
        .valueStream()
        .map(
            column ->
                column.get("name").asText()
                    + " "
                    + column.get("verdict").asText()
                    + " "
                    + column.get("reads"))
        .toList();
  }

  @Test
  void aColumnInAWhereIsUsedAndOneReadWithoutDetailMakesTheRestUnknown() {
    hive.create("dw.wide", "id bigint", "city string", "age int", "idle string");
    hive.select().from("dw.wide").saying("SELECT idle FROM dw.wide").succeeds();
    site.days(100);
    hive.select().from("dw.wide").saying("SELECT id FROM dw.wide WHERE city = 'a'").succeeds();
    hive.select().from("dw.wide").saying("SELECT id FROM dw.wide WHERE city = 'b'").succeeds();
    hive.ctas("temp.x", "n bigint")
        .from("dw.wide")
        .saying("CREATE TEMPORARY TABLE temp.x AS SELECT count(*) n FROM dw.wide GROUP BY age")
        .succeeds();
    hive.select().from("temp.x").succeeds();
    hive.alter(
        "dw.wide",
        Story.managed(
            "dw.wide", "id bigint", "city string", "age int", "idle string", "fresh int"));
    site.deliver();
    assertThat(columns("dw.wide"))
        .containsExactly(
            "id used 2", "city used 2", "age used 1", "idle unused 0", "fresh too_new 0");

    hive.select().from("dw.wide").saying(null).succeeds();
    site.deliver();

    assertThat(columns("dw.wide")).contains("city used 2", "idle unknown 0");
    assertThat(site.use("dw.wide", "columns", "true").at("/columns/doubt").asText())
        .isEqualTo("1 of 4 reads had no column detail.");
  }

  @Test
  void itsOwnJobNeedsTheColumnsThatItWorksWithAndNotThoseThatItCarriesOver() {
    hive.create("dw.wide", "total int", "step int", "expires string", "idle string");
    site.days(100)
        .overwrite("dw.wide")
        .from("dw.wide")
        .saying(
            "INSERT OVERWRITE TABLE dw.wide SELECT total + step, step, expires, idle FROM dw.wide WHERE expires > '2026'")
        .succeeds();
    hive.select().from("dw.wide").saying("SELECT total FROM dw.wide").succeeds();
    hive.select().from("dw.wide").saying("SELECT count(*) FROM dw.wide").succeeds();
    site.deliver();
    assertThat(columns("dw.wide"))
        .containsExactly("total used 1", "step used 1", "expires used 1", "idle unused 0");

    hive.select().from("dw.wide").succeeds();
    site.deliver();
    assertThat(columns("dw.wide")).contains("idle used 1");
  }

  @Test
  void aPathThatNamesAPartitionUsesItsKey() {
    hive.create("dw.p", Story.partitioned("dw.p", "dt"));
    site.days(100)
        .select()
        .reading(
            Input.newBuilder()
                .setObject(
                    new ObjectName(ObjectType.PATH, Story.locationOf("dw.p") + "/dt=1", null))
                .setUsedColumns(List.of()))
        .with(run -> run.setEngine("spark"))
        .succeeds();
    site.deliver();

    assertThat(columns("dw.p")).containsExactly("id unused 0", "dt used 1");
  }

  @Test
  void viewsReportsAndSparkTellTheirColumnsToo() {
    hive.create("dw.wide", "a int", "b int", "c int", "d int");
    hive.createView("dw.v", "SELECT a FROM dw.wide", List.of("a int"), "dw.wide");
    site.days(100);
    hive.select().from("dw.v").succeeds();
    hive.select()
        .reading(
            Input.newBuilder()
                .setObject(new ObjectName(ObjectType.PATH, Story.locationOf("dw.wide"), null))
                .setUsedColumns(List.of("B")))
        .with(run -> run.setEngine("spark"))
        .succeeds();
    site.deliver();
    new Declared(site.collector)
        .apply("{report: bi/r, dialect: hive, sql: 'SELECT 1 FROM dw.wide WHERE c > 0'}");

    assertThat(columns("dw.wide"))
        .containsExactly("a used 1", "b used 1", "c used 1", "d unused 0");
  }

  @Test
  void theOldestPartitionReadIsABasisForRetentionOnlyIfEveryReadNamesItsOwn() {
    hive.create("dw.p", Story.partitioned("dw.p", "dt"));
    site.days(100);
    hive.select().fromPartition("dw.p", "dt=2026-06-08", null).succeeds();
    hive.overwrite("dw.p")
        .partition("dt=2026-06-09")
        .fromPartition("dw.p", "dt=2026-05-10", null)
        .succeeds();
    site.measure("dw.p", Map.of("dt=2026-04-01", 5L, "dt=2026-05-09", 7L, "dt=2026-05-10", 100L));

    JsonNode reach = site.use("dw.p", "partitions", "true").get("partitions");
    assertThat(
            Stream.of("oldest", "longestReachDays", "olderPartitions", "olderBytes", "doubt")
                .map(name -> reach.get(name).asText()))
        .containsExactly("dt=2026-05-10", "30", "2", "12", "null");

    hive.select().from("dw.p").with(run -> run.setEngine("spark")).succeeds();
    site.deliver();
    JsonNode doubtful = site.use("dw.p", "partitions", "true").get("partitions");
    assertThat(doubtful.get("doubt").asText()).startsWith("1 of 3 reads");
    assertThat(doubtful.get("olderBytes").isNull()).isTrue();
  }

  @Test
  void missingCommentsComeByDatabaseAndOwnerWithTheMostReadFirst() {
    hive.create(
        "dw.whole",
        TableDefinition.newBuilder(Story.managed("dw.whole", "id bigint The key"))
            .setComment("Fine")
            .build());
    hive.create("dw.quiet", "id bigint The key");
    hive.create(
        "ods.busy",
        TableDefinition.newBuilder(
                Story.managed("ods.busy", "id bigint The key", "x int", "y int from deserializer"))
            .setComment("Orders")
            .setOwner("li")
            .build());
    hive.create("dw.gone");
    hive.drop("dw.gone");
    Stream.of("dw.quiet", "dw.quiet", "dw.quiet")
        .forEach(table -> hive.select().from(table).succeeds());
    site.days(40);
    Stream.of("ods.busy", "ods.busy", "dw.quiet")
        .forEach(table -> hive.select().from(table).succeeds());
    site.deliver();

    JsonNode report = site.collector.get("missing-comments");
    assertThat(
            report
                .get("items")
                .valueStream()
                .map(
                    item ->
                        TestCollector.shortName(item.get("urn"))
                            + " "
                            + item.get("reads")
                            + " "
                            + item.get("columnsWithout")))
        .containsExactly("ods.busy 2 [\"x\",\"y\"]", "dw.quiet 1 []");
    assertThat(report.get("databases").findValuesAsText("name"))
        .containsExactly("hive://default/ods", "hive://default/dw");
    assertThat(report.get("owners").findValuesAsText("name")).containsExactly("li", "(none)");
    assertThat(
            TestCollector.names(
                site.collector.get("missing-comments", "database", "DW").get("items")))
        .containsExactly("dw.quiet");
    assertThat(
            TestCollector.names(site.collector.get("missing-comments", "owner", "li").get("items")))
        .containsExactly("ods.busy");
  }
}
