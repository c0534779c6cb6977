package dev.wakeline.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import dev.wakeline.testbed.HiveEngine;
import dev.wakeline.testbed.HiveProcess;
import dev.wakeline.testbed.HiveSession;
import dev.wakeline.testbed.HiveSetup;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** The catalog's rules, from statements in a real Hive to the answers of the API. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class CatalogIT {
  private static final String HIVE = "hive://default/";

  private Path folder;
  private LocalCollector collector;
  private HiveProcess hive;

  /** Each test has a database of its own, and names tables without it. */
  private String database;

  private int markers;

  HiveEngine engine() {
    return HiveEngine.HIVE_4_MR;
  }

  @BeforeAll
  void start(@TempDir Path scratch) {
    folder = scratch;
    collector = new LocalCollector(folder.resolve("data"));
    hive = HiveProcess.start(collector.watch(new HiveSetup(engine(), folder.resolve("hive"))));
    database = "default";
    script(
        "CREATE DATABASE ods",
        "CREATE TABLE ods.a AS SELECT explode(array(1, 2)) AS id",
        "CREATE TABLE ods.b AS SELECT explode(array(3, 4, 5)) AS id",
        "CREATE TABLE ods.c AS SELECT 6 AS id");
  }

  @BeforeEach
  void useANewDatabase() {
    String name = "db" + markers;
    script("CREATE DATABASE " + name);
    database = name;
  }

  @AfterEach
  void nothingWasParked() {
    assertThat(collector.api().list("dead-letters")).isEmpty();
  }

  @AfterAll
  void stop() {
    hive.close();
    collector.close();
  }

  /** Runs the statements in a new session, where one that starts with ! must fail. */
  private void script(String... statements) {
    String marker = "SHOW DATABASES LIKE 'marker" + ++markers + "'";
    try (HiveSession session = hive.openSession("etl")) {
      session.run("USE " + database);
      for (String sql : statements) {
        if (sql.startsWith("!")) {
          assertThat(session.execute(sql.substring(1)).succeeded()).as(sql).isFalse();
        } else {
          session.run(sql);
        }
      }
      session.run(marker);
    }
    await().until(() -> hasArrived(marker));
  }

  private boolean hasArrived(String statement) {
    JsonNode newest = collector.api().get("runs", "limit", "1").at("/items/0");
    return newest.path("statement").asText().equals(statement)
        && newest.path("status").asText().equals("succeeded")
        && collector.api().list("sources").get(0).path("gaps").isEmpty();
  }

  private String urn(String table) {
    return HIVE + (table.contains(".") ? table : database + "." + table);
  }

  private String name(JsonNode urn) {
    return urn.asText()
        .replace(HIVE + database + ".", "")
        .replace(HIVE, "")
        .replace("file://" + folder, "");
  }

  private List<String> edgesInto(String table, String... parameters) {
    String[] all =
        Stream.concat(Stream.of("urn", urn(table), "direction", "up"), Stream.of(parameters))
            .toArray(String[]::new);
    return collector
        .api()
        .get("lineage", all)
        .path("edges")
        .valueStream()
        .map(
            edge ->
                "%s > %s %s"
                    .formatted(
                        name(edge.get("from")), name(edge.get("to")), edge.get("state").asText()))
        .map(edge -> edge.replace(" current", ""))
        .toList();
  }

  private List<String> search(String words) {
    return collector.api().list("search", "q", words).stream()
        .map(hit -> name(hit.get("urn")))
        .toList();
  }

  private List<String> tables() {
    return search(database + ".");
  }

  private JsonNode dataset(String table) {
    return collector.api().get("dataset", "urn", urn(table));
  }

  /** The oldest first. */
  private List<Long> rowsWrittenTo(String table) {
    return Lists.reverse(collector.api().list("runs", "output", urn(table))).stream()
        .map(run -> run.at("/outputs/0/rows"))
        .filter(JsonNode::isNumber)
        .map(JsonNode::asLong)
        .toList();
  }

  @Test
  void aTableThatIsBuiltAsideAndSwappedInIsOneTable() {
    script(
        "CREATE TABLE t_tmp_0309 AS SELECT id FROM ods.a",
        "DROP TABLE IF EXISTS t",
        "ALTER TABLE t_tmp_0309 RENAME TO t");
    script(
        "CREATE TABLE t_tmp_0310 AS SELECT id FROM ods.a WHERE id > 1",
        "DROP TABLE t",
        "ALTER TABLE t_tmp_0310 RENAME TO t");
    script(
        "CREATE TABLE t_new LIKE t",
        "INSERT OVERWRITE TABLE t_new SELECT id FROM ods.b",
        "ALTER TABLE t RENAME TO t_old",
        "ALTER TABLE t_new RENAME TO t",
        "DROP TABLE t_old");

    assertThat(tables()).containsExactly("t");
    assertThat(edgesInto("t")).containsExactly("ods.b > t");
    assertThat(rowsWrittenTo("t")).containsExactly(2L, 1L, 3L);
    assertThat(dataset("t").get("schemaVersions")).hasSize(1);
    assertThat(dataset("t").get("rows").asLong()).isEqualTo(3);
  }

  @Test
  void aStagingFolderThatIsLoadedOrBecomesTheLocationIsTheTable() {
    script(
        "CREATE TABLE loaded (id INT)",
        "INSERT OVERWRITE DIRECTORY '" + folder + "/staging/one' SELECT id FROM ods.a",
        "LOAD DATA INPATH '" + folder + "/staging/one' OVERWRITE INTO TABLE loaded",
        "CREATE EXTERNAL TABLE pointed (id INT)",
        "INSERT OVERWRITE DIRECTORY '" + folder + "/staging/two' SELECT id FROM ods.b",
        "ALTER TABLE pointed SET LOCATION 'file://" + folder + "/staging/two'");

    assertThat(edgesInto("loaded")).containsExactly("ods.a > loaded");
    assertThat(edgesInto("pointed")).containsExactly("ods.b > pointed");
    assertThat(search("/staging/")).isEmpty();
  }

  @Test
  void aPathIsTheTableThatLiesOnItEvenIfThatIsMadeLater() {
    script(
        "INSERT OVERWRITE DIRECTORY '" + folder + "/lake/orders/dt=1' SELECT id FROM ods.a",
        "INSERT OVERWRITE DIRECTORY '" + folder + "/lake/orders_bak' SELECT id FROM ods.b",
        "INSERT OVERWRITE DIRECTORY '" + folder + "/lake/outside' SELECT id FROM ods.c");
    assertThat(search("/lake/"))
        .containsExactlyInAnyOrder("/lake/orders", "/lake/orders_bak", "/lake/outside");

    script(
        "CREATE EXTERNAL TABLE orders (id INT) PARTITIONED BY (dt STRING) LOCATION '"
            + folder
            + "/lake/orders'",
        "ALTER TABLE orders ADD PARTITION (dt='2') LOCATION '" + folder + "/lake/outside'");

    assertThat(search("/lake/")).containsExactly("/lake/orders_bak");
    assertThat(edgesInto("orders")).containsExactlyInAnyOrder("ods.a > orders", "ods.c > orders");
  }

  @Test
  void twoExternalTablesOnOneLocationAreLinked() {
    script(
        "CREATE EXTERNAL TABLE one (id INT) LOCATION '" + folder + "/shared'",
        "CREATE EXTERNAL TABLE two (id INT) LOCATION 'file:" + folder + "/shared/'",
        "INSERT INTO one SELECT id FROM ods.a");

    assertThat(name(dataset("one").at("/sharesLocationWith/0"))).isEqualTo("two");
    assertThat(edgesInto("two")).containsExactly("ods.a > two");
  }

  @Test
  void everySpellingOfATablesNameIsOneTable() {
    script(
        "CREATE TABLE Mixed AS SELECT id FROM ODS.A",
        "INSERT INTO `" + database + "`.`MIXED` SELECT id FROM `ods`.`a`",
        "USE ods",
        "INSERT INTO " + database + ".mixed SELECT id FROM A");

    assertThat(tables()).containsExactly("mixed");
    assertThat(edgesInto("mixed")).containsExactly("ods.a > mixed");
    assertThat(rowsWrittenTo("mixed")).containsExactly(2L, 2L, 2L);
  }

  @Test
  void aRenameCarriesTheHistoryAndARecreateKeepsIt() {
    script(
        "CREATE TABLE first AS SELECT id FROM ods.a",
        "ALTER TABLE first RENAME TO renamed",
        "CREATE TABLE first (other STRING)");
    script("DROP TABLE renamed");
    assertThat(dataset("renamed").get("dropped").asBoolean()).isTrue();
    script("CREATE TABLE renamed AS SELECT id FROM ods.b");

    assertThat(rowsWrittenTo("renamed")).containsExactly(2L, 3L);
    assertThat(rowsWrittenTo("first")).isEmpty();
    assertThat(edgesInto("first", "past", "true")).isEmpty();
  }

  @Test
  void eachChangeOfColumnsIsOneSchemaVersion() {
    script(
        "CREATE TABLE t (id INT COMMENT 'key') PARTITIONED BY (dt STRING)",
        "INSERT INTO t PARTITION (dt='1') SELECT id FROM ods.a",
        "ALTER TABLE t ADD COLUMNS (note STRING)",
        "ALTER TABLE t SET TBLPROPERTIES ('comment'='described')",
        "SELECT * FROM t",
        "ALTER TABLE t CHANGE id id BIGINT COMMENT 'key'");

    assertThat(dataset("t").get("schemaVersions")).hasSize(3);
    assertThat(dataset("t").get("comment").asText()).isEqualTo("described");
    assertThat(dataset("t").get("columns"))
        .extracting(column -> column.get("name").asText() + " " + column.get("type").asText())
        .containsExactly("id bigint", "note string", "dt string");
  }

  @Test
  void aJobsLatestSuccessDecidesItsEdges() {
    String fromAAnd =
        "INSERT OVERWRITE TABLE t SELECT id FROM (SELECT id FROM ods.a UNION ALL SELECT id FROM ods.%s) u";
    script("CREATE TABLE t (id INT)", fromAAnd.formatted("b"));
    String before = Instant.now().toString();

    script("!" + fromAAnd.formatted("c") + " WHERE assert_true(id < 0) IS NULL");
    assertThat(edgesInto("t", "past", "true"))
        .containsExactlyInAnyOrder("ods.a > t", "ods.b > t", "ods.c > t attempted");

    script(fromAAnd.formatted("c"));
    assertThat(edgesInto("t")).containsExactlyInAnyOrder("ods.a > t", "ods.c > t");
    assertThat(edgesInto("t", "asOf", before)).containsExactlyInAnyOrder("ods.a > t", "ods.b > t");
  }

  @Test
  void appendsOfOtherJobsAndOfTheSameRunAllStayCurrent() {
    script(
        "CREATE TABLE t (id INT)",
        "SET wakeline.job=j1",
        "INSERT OVERWRITE TABLE t SELECT id FROM ods.a",
        "INSERT INTO t SELECT id FROM ods.b");
    script("SET wakeline.job=j2", "INSERT INTO t SELECT id FROM ods.c");

    assertThat(edgesInto("t")).containsExactlyInAnyOrder("ods.a > t", "ods.b > t", "ods.c > t");
  }

  @Test
  void aViewStandsBetweenTablesUntilItIsRedefinedOrDropped() {
    script("CREATE VIEW v AS SELECT * FROM ods.a", "CREATE TABLE t AS SELECT * FROM v");
    assertThat(edgesInto("t")).containsExactlyInAnyOrder("ods.a > v", "v > t");

    script("ALTER VIEW v AS SELECT * FROM ods.b", "SELECT * FROM v");
    assertThat(edgesInto("t")).containsExactlyInAnyOrder("ods.b > v", "v > t");
    assertThat(dataset("v").get("schemaVersions")).hasSize(1);

    script("DROP VIEW v");
    assertThat(edgesInto("t")).isEmpty();
  }

  @Test
  void lineagePassesThroughTemporaryTablesAndSurvivesATableThatReadsItself() {
    script(
        "CREATE TEMPORARY TABLE tmp AS SELECT id FROM ods.a",
        "INSERT INTO tmp SELECT id FROM ods.b",
        "CREATE TABLE t (id INT)",
        "INSERT OVERWRITE TABLE t SELECT id FROM (SELECT id FROM t UNION ALL SELECT id FROM tmp) u");

    assertThat(tables()).containsExactly("t");
    assertThat(edgesInto("t")).containsExactlyInAnyOrder("ods.a > t", "ods.b > t");
    assertThat(rowsWrittenTo("t")).containsExactly(5L);
  }

  @Test
  void droppingADatabaseDropsItsTables() {
    script(
        "CREATE TABLE t AS SELECT id FROM ods.a",
        "CREATE VIEW v AS SELECT * FROM t",
        "USE ods",
        "DROP DATABASE " + database + " CASCADE");

    assertThat(tables()).isEmpty();
    assertThat(dataset("v").get("dropped").asBoolean()).isTrue();
    database = "default";
  }
}
