package dev.wakeline.endtoend;

import static dev.wakeline.endtoend.MeasuredFiles.count;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.testbed.HiveEngine;
import dev.wakeline.testbed.HiveProcess;
import dev.wakeline.testbed.HiveSession;
import dev.wakeline.testbed.HiveSetup;
import dev.wakeline.testbed.SparkEngine;
import dev.wakeline.testbed.SparkProcess;
import dev.wakeline.testbed.SparkSession;
import dev.wakeline.testbed.SparkSetup;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tables whose files hold other rows than a query counts. */
@Tag("full")
class TransactionalFilesIT {
  private static final String TABLE = "hive://default/default.";

  @TempDir Path folder;

  @Test
  void hivesTablesWithDeltasHaveNoCount() throws Exception {
    try (LocalCollector collector = new LocalCollector(folder.resolve("collector"));
        HiveProcess process =
            HiveProcess.start(
                collector.watch(
                    new HiveSetup(HiveEngine.HIVE_4_TEZ, folder.resolve("hive")).transactions()));
        HiveSession hive = process.openSession()) {
      MeasuredFiles files = new MeasuredFiles(collector, folder.resolve("state"));
      hive.runScript(
          """
          CREATE TABLE acid (id INT) STORED AS ORC TBLPROPERTIES ('transactional'='true');
          INSERT INTO acid VALUES (1), (2), (3);
          DELETE FROM acid WHERE id = 1;
          CREATE TABLE appended (id INT) STORED AS PARQUET TBLPROPERTIES ('transactional'='true', 'transactional_properties'='insert_only');
          INSERT INTO appended VALUES (1), (2);
          CREATE TABLE replaced (id INT) STORED AS ORC TBLPROPERTIES ('transactional'='true');
          INSERT OVERWRITE TABLE replaced SELECT id FROM acid;
          CREATE TABLE snappy STORED AS ORC TBLPROPERTIES ('orc.compress'='SNAPPY') AS SELECT * FROM acid;
          """);
      files.awaitRunsOf(hive);

      files.collect(Map.of(), "--from", "file://" + folder.resolve("hive/warehouse"));

      assertThat(files.rows(TABLE + "acid")).isEqualTo("it is transactional and has deltas");
      assertThat(files.dataset(TABLE + "acid").at("/size/files").asInt()).isEqualTo(2);
      assertThat(files.rows(TABLE + "appended")).isEqualTo("it is transactional and has deltas");
      assertThat(files.dataset(TABLE + "replaced").at("/size/rowsUnknown").asText())
          .endsWith("whether base_0000001 was committed");
      assertThat(files.rows(TABLE + "snappy")).isEqualTo(count(hive, "snappy")).isEqualTo("2");
    }
  }

  @Test
  void anIcebergTableHasNoCount() throws Exception {
    try (SparkProcess process =
            SparkProcess.start(
                new SparkSetup(SparkEngine.SPARK_3, folder)
                    .listeners()
                    .iceberg()
                    .conf("spark.sql.catalogImplementation", "in-memory"));
        SparkSession spark = process.openSession();
        LocalCollector collector = new LocalCollector(folder.resolve("collector"))) {
      MeasuredFiles files = new MeasuredFiles(collector, folder.resolve("state"));
      spark.run("CREATE TABLE lake.db.t USING iceberg AS SELECT id FROM range(10)");
      spark.run("DELETE FROM lake.db.t WHERE id = 3");

      files.collect(Map.of(), "--from", "file://" + folder.resolve("lake"));

      assertThat(files.rows("file://" + folder.resolve("lake/db/t")))
          .isEqualTo("an Iceberg table's files may hold deleted rows");
    }
  }
}
