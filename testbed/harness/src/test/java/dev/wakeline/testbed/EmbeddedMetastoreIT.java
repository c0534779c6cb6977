package dev.wakeline.testbed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.events.ChangeType;
import dev.wakeline.events.Ddl;
import dev.wakeline.events.TableChange;
import dev.wakeline.events.TableDefinition;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The packaged listener in an engine's own metastore, beside Wakeline's jar for that engine. */
class EmbeddedMetastoreIT {
  private static final Path LISTENER = MetastoreSetup.packagedListener();

  @TempDir Path folder;

  @Test
  void besideTheHookInHive4() {
    agreesWithTheHook(hive(HiveEngine.HIVE_4_MR).extraJar(LISTENER));
  }

  @Tag("full")
  @ParameterizedTest
  @EnumSource(names = {"HIVE_2_MR", "HIVE_3_MR"})
  void afterTheHookOnTheClassPath(HiveEngine engine) {
    Path hook = Checkout.built("hive-hook/target/wakeline-hive-hook.jar");
    agreesWithTheHook(hive(engine).extraJar(hook).extraJar(LISTENER));
  }

  @Tag("full")
  @Test
  void besideAHookThatEachSessionLoadsAnew() {
    agreesWithTheHook(hive(HiveEngine.HIVE_4_MR).extraJar(LISTENER).auxiliaryHook());
  }

  private HiveSetup hive(HiveEngine engine) {
    return new HiveSetup(engine, folder)
        .site(MetastoreSetup.LISTENERS, MetastoreSetup.LISTENER_CLASS);
  }

  private static void agreesWithTheHook(HiveSetup setup) {
    try (RecordingCollector elsewhere = new RecordingCollector()) {
      WatchedHive hive = new WatchedHive(setup);
      try (hive) {
        HiveSession first = hive.process.openSession("analyst");
        first.runScript(
            """
            CREATE TABLE Orders (Id INT COMMENT 'key', Tags MAP<STRING,DECIMAL>) COMMENT 'sold' STORED AS ORC;
            CREATE VIEW big AS SELECT id FROM orders WHERE id > 1;
            INSERT INTO orders (id) VALUES (1);
            """);
        HiveSession second =
            hive.process.openSession("analyst", Map.of("wakeline.url", elsewhere.url()));
        second.run("SET wakeline.url=" + elsewhere.url());
        // A change of the metastore's settings makes Hive start another, with the session's.
        second.runScript(
            """
            SET hive.metastore.batch.retrieve.max=17;
            CREATE TEMPORARY TABLE unseen (id INT);
            ALTER TABLE orders ADD COLUMNS (Note VARCHAR(9));
            ALTER TABLE orders RENAME TO sales;
            DROP TABLE sales;
            """);
      }
      assertThat(hive.warnings()).isEmpty();
      assertThat(elsewhere.events()).isEmpty();
      assertThat(MetastoreEvents.sourceIds(hive.collector)).hasSize(1);
      List<Ddl> heard = MetastoreEvents.of(hive.collector, MetastoreEvents.SOURCE_TYPE);
      List<TableChange> byHook =
          MetastoreEvents.changes(MetastoreEvents.of(hive.collector, "hive-hook"));
      List<TableChange> byListener = definitionChanges(heard);
      assertThat(heard)
          .filteredOn(ddl -> !ddl.getChanges().isEmpty())
          .map(Ddl::getUser)
          .containsOnly(Optional.of("analyst"));
      assertThat(byListener).hasSize(5);
      // Only the metastore knows where it moves a table's data to.
      byListener.get(3).getAfter().orElseThrow().setLocation(null);
      assertThat(byListener).isEqualTo(byHook);
    }
  }

  /**
   * Its jar is before or after Spark's listener, or only among those of the isolated Hive client.
   */
  @Tag("full")
  @ParameterizedTest
  @CsvSource({"SPARK_4,isolated", "SPARK_4,first", "SPARK_3,last"})
  void besideSparksListener(SparkEngine engine, String place) throws IOException {
    RecordingCollector collector = new RecordingCollector();
    SparkSetup setup =
        new SparkSetup(engine, folder)
            .wakeline("wakeline.url", collector.url())
            .site("wakeline.url", collector.url())
            .site("wakeline.spool.dir", folder.resolve("spool").toString())
            .site(MetastoreSetup.LISTENERS, MetastoreSetup.LISTENER_CLASS);
    switch (place) {
      case "first" -> setup.extraJar(LISTENER);
      case "last" -> setup.extraJar(SparkSetup.packagedListener()).extraJar(LISTENER);
      default ->
          setup
              .conf("spark.sql.hive.metastore.jars", "path")
              .conf(
                  "spark.sql.hive.metastore.jars.path",
                  "file://" + Jvm.join(engine.classPath(), ",file://") + ",file://" + LISTENER);
    }
    SparkProcess spark = SparkProcess.start(setup);
    try (collector;
        spark) {
      spark
          .openSession()
          .runScript(
              """
              CREATE TABLE placeholder (Id BIGINT COMMENT 'key', Dt STRING, Code VARCHAR(3), Tags MAP<STRING,ARRAY<SMALLINT>>, Device STRUCT<Os:STRING,N:DECIMAL(5,2)>) USING json PARTITIONED BY (Dt);
              CREATE TABLE located (id TINYINT) USING csv LOCATION '%s';
              CREATE TABLE compatible USING parquet AS SELECT 1 AS Id;
              CREATE TABLE of_hive (id INT) STORED AS ORC;
              """
                  .formatted(folder.resolve("with space")));
    }
    assertThat(spark.log()).doesNotContainPattern("WARN .* dev.wakeline");
    assertThat(MetastoreEvents.sourceIds(collector)).hasSize(1);
    List<TableChange> byListener =
        definitionChanges(MetastoreEvents.of(collector, MetastoreEvents.SOURCE_TYPE));
    List<TableChange> bySpark =
        MetastoreEvents.changes(MetastoreEvents.of(collector, "spark-listener"));
    // Spark's plan has no owner, and often no location yet.
    for (TableChange change : bySpark) {
      TableDefinition table = change.getAfter().orElseThrow();
      String usual = "file:" + folder.resolve(change.getTable().replace("default.", "warehouse/"));
      table.setOwner(System.getProperty("user.name"));
      table.setLocation(table.getLocation().orElse(usual));
    }
    // Only the metastore tells of layouts, which the catalog keeps apart from the schema.
    for (TableChange change : byListener) {
      TableDefinition table = change.getAfter().orElseThrow();
      assertThat(table.getLayout()).isPresent();
      table.setLayout(null);
    }
    assertThat(byListener).hasSize(4).isEqualTo(bySpark);
  }

  private static List<TableChange> definitionChanges(List<Ddl> events) {
    return MetastoreEvents.changes(events).stream()
        .filter(change -> change.getType() != ChangeType.SET_PROPERTIES)
        .toList();
  }
}
