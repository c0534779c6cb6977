package dev.wakeline.endtoend;

import static dev.wakeline.endtoend.MetastoreImport.eventually;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** What the import of a real metastore must do, on every version of Hive. */
abstract class InventoryContract {
  private static final List<String> DEFINITION =
      List.of("type", "comment", "owner", "location", "format", "viewText", "columns");

  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  Path scratch;

  private final LocalCollector listened;
  private final DrilledMetastore server;
  private final DrilledHive engine;

  /** The listener and the hook report to that collector. */
  InventoryContract(LocalCollector listened, DrilledMetastore server, DrilledHive engine) {
    this.listened = listened;
    this.server = server;
    this.engine = engine;
  }

  @Test
  void theImportSpellsEachTableAsTheListenerDoesAndAddsNothingToAnAlertOfTheirs() throws Exception {
    List<String> tables = createTablesOfEveryKind();
    MetastoreImport beside = source(listened, "beside", "kinds");
    eventually(() -> assertThat(beside.columns("kinds.last")).isNotEmpty());
    Map<String, JsonNode> heard = definitions(beside, tables);

    try (LocalCollector alone = new LocalCollector(scratch.resolve("data"))) {
      MetastoreImport imported = source(alone, "alone", "kinds");
      imported.once();
      assertThat(definitions(imported, tables)).isEqualTo(heard);
      assertThat(imported.columns("kinds.spark")).containsExactly("id", "tags");
      assertThat(imported.columns("kinds.avro")).containsExactly("userid");
      assertThat(List.of(imported, beside))
          .allSatisfy(
              source ->
                  assertThat(fileSettings(source, "kinds.tabbed"))
                      .containsEntry("fieldDelimiter", "\t")
                      .containsEntry("nullFormat", "nil"));
      assertThat(StoredEvents.texts(scratch.resolve("data")).toString())
          .contains("dt=2026-03-09/at=10%3A00", scratch.resolve("far").toString())
          .doesNotContain("canary", "days/dt=");
    }

    try (AutoCloseable polling = beside.every("1s")) {
      awaitPoll(beside);
      String statement = engine.run("ALTER TABLE kinds.plain CHANGE amount cents DECIMAL(10,2)");
      eventually(() -> assertThat(beside.alerts("kinds")).hasSize(1));
      awaitPoll(beside);

      assertThat(beside.alerts("kinds"))
          .singleElement()
          .satisfies(
              alert -> {
                assertThat(alert.get("user").asText()).isEqualTo("analyst");
                assertThat(alert.get("statement").asText()).isEqualTo(statement);
                assertThat(alert.get("confirmed").asBoolean()).isTrue();
              });
      assertThat(beside.changes("kinds.plain")).hasSize(2);
      assertThat(List.of("kinds.orc", "kinds.avro", "kinds.named", "kinds.copy", "kinds.spark"))
          .allSatisfy(table -> assertThat(beside.changes(table)).hasSize(1));
    }
  }

  @Test
  void withNoListenerTheFirstImportIsSilentAndLaterChangesAlertOnce() throws Exception {
    server.session.call("createDatabase", "bare");
    server.session.call("createOldTables", "bare.t", "3", "id int, note string");

    try (LocalCollector alone = new LocalCollector(scratch.resolve("data"))) {
      MetastoreImport source = source(alone, "state", "bare");
      assertThat(source.once()).contains("Collected 2 events");
      JsonNode imported = source.dataset("bare.t0");
      assertThat(source.columns("bare.t0")).containsExactly("id", "note");
      assertThat(source.once()).contains("Collected 1 event,");
      assertThat(definition(source.dataset("bare.t0"))).isEqualTo(definition(imported));
      assertThat(source.changes("bare.t0")).isEmpty();
      assertThat(source.alerts("bare")).isEmpty();

      try (AutoCloseable polling = source.every("1s")) {
        server.session.call("setColumns", "bare.t0", "id int");
        server.session.call("dropTable", "bare.t1");
        eventually(() -> assertThat(source.alerts("bare")).hasSize(2));
        assertThat(source.attempt().output()).contains("Another process is already collecting");
      }

      assertThat(source.alerts("bare")).hasSize(2);
      assertThat(source.changes("bare.t0"))
          .singleElement()
          .satisfies(
              change -> assertThat(change.findValuesAsText("kind")).contains("column_removed"));
      assertThat(source.dataset("bare.t1").get("dropped").asBoolean()).isTrue();
      assertThat(source.dataset("bare.t2").get("dropped").asBoolean()).isFalse();
    }
  }

  private List<String> createTablesOfEveryKind() {
    String spark =
        """
        {"type":"struct","fields":[{"name":"Id","type":"long"},\
        {"name":"tags","type":{"type":"array","elementType":"string"}}]}""";
    String avro =
        "{\"type\":\"record\",\"name\":\"r\",\"fields\":[{\"name\":\"userId\",\"type\":\"long\"}]}";
    Stream.of(
            "CREATE DATABASE kinds",
            "CREATE TABLE Kinds.Plain (Id INT COMMENT 'the key', amount DECIMAL(10,2)) COMMENT 'Plain'",
            "CREATE EXTERNAL TABLE kinds.orc (s STRUCT<Inner1:INT>) STORED AS ORC LOCATION '"
                + scratch.resolve("orc")
                + "/'",
            "CREATE TABLE kinds.avro STORED AS AVRO TBLPROPERTIES ('avro.schema.literal'='"
                + avro
                + "')",
            "CREATE TABLE kinds.spark (col ARRAY<STRING>) TBLPROPERTIES ('spark.sql.sources.provider'='parquet',"
                + " 'spark.sql.sources.schema'='"
                + spark
                + "')",
            "CREATE VIEW kinds.named AS SELECT id FROM kinds.plain WHERE 'password=canary' <> ''",
            "CREATE TABLE kinds.copy LIKE kinds.plain",
            "CREATE TABLE kinds.days (id INT) PARTITIONED BY (dt STRING, `At` STRING)",
            "ALTER TABLE kinds.days ADD PARTITION (dt='2026-03-09', `at`='10:00') LOCATION '"
                + scratch.resolve("far")
                + "'"
                + " PARTITION (dt='2026-03-10', `at`='0')",
            "CREATE EXTERNAL TABLE kinds.tabbed (id INT) ROW FORMAT DELIMITED FIELDS TERMINATED BY '\\t' NULL DEFINED AS 'nil'",
            "CREATE TABLE kinds.last (id INT)")
        .forEach(engine::run);
    return Stream.of("plain", "orc", "avro", "spark", "named", "copy", "days")
        .map(table -> "kinds." + table)
        .toList();
  }

  /** How a sync job would read the table's files. */
  private static Map<String, String> fileSettings(MetastoreImport source, String table) {
    return source
        .collector()
        .api()
        .get("sync-job", "from", Lineage.HIVE + table, "to", "mysql://db/report.copy")
        .at("/job/content/0/reader/parameter")
        .propertyStream()
        .collect(toMap(Map.Entry::getKey, setting -> setting.getValue().asText()));
  }

  /** Its first server is down. */
  private MetastoreImport source(LocalCollector collector, String state, String database) {
    String from = "thrift://127.0.0.1:" + LocalCollector.freePort() + "," + server.process.uri();
    return new MetastoreImport(
        collector, scratch.resolve(state), "--from", from, "--include", database);
  }

  /** So many more events of the source hold the report of a poll that began after now. */
  private static void awaitPoll(MetastoreImport source) {
    long before = eventsOf(source);
    eventually(() -> assertThat(eventsOf(source)).isGreaterThan(before + 3));
    source.awaitApplied();
  }

  private static long eventsOf(MetastoreImport source) {
    return source.collector().api().list("sources").stream()
        .filter(one -> one.get("type").asText().equals("inventory-collector"))
        .mapToLong(one -> one.get("eventsReceived").asLong())
        .sum();
  }

  private static Map<String, JsonNode> definitions(MetastoreImport source, List<String> tables) {
    return tables.stream()
        .collect(toMap(table -> table, table -> definition(source.dataset(table))));
  }

  private static JsonNode definition(JsonNode dataset) {
    return dataset.<ObjectNode>deepCopy().retain(DEFINITION);
  }
}
