package dev.wakeline.endtoend;

import static dev.wakeline.endtoend.MeasuredFiles.count;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.testbed.HadoopCluster;
import dev.wakeline.testbed.HiveEngine;
import dev.wakeline.testbed.HiveProcess;
import dev.wakeline.testbed.HiveSession;
import dev.wakeline.testbed.HiveSetup;
import dev.wakeline.testbed.SparkEngine;
import dev.wakeline.testbed.SparkProcess;
import dev.wakeline.testbed.SparkSession;
import dev.wakeline.testbed.SparkSetup;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** What Hive and Spark wrote to a real HDFS, as the packaged source finds and measures it. */
class FilesIT {
  private static final String TABLE = "hive://default/default.";
  private static final List<String> CODECS =
      List.of(
          "orc/zlib", "orc/snappy", "orc/zstd", "orc/lz4", "orc/lzo", "orc/none", "parquet/zstd");

  /** Wide enough for ORC to compress the footer. */
  private static final String TYPES =
      "id, CAST(1 AS TINYINT) t, CAST(1 AS SMALLINT) s, 1.25 d, 1D f, 'x' str, X'00' bin, true b, DATE'2026-03-09' day,"
          + " TIMESTAMP'2026-03-09 10:00:00' at, TIMESTAMP_NTZ'2026-03-09 10:00:00' wall, map('k', array(named_struct('n', 1))) nested";

  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  static Path folder;

  @AutoClose private static HadoopCluster cluster;
  @AutoClose private static LocalCollector collector;
  private static MeasuredFiles files;
  private static String lake;
  private static final Map<String, String> counts = new ConcurrentHashMap<>();

  @BeforeAll
  static void writeAndCollect() throws Exception {
    cluster = HadoopCluster.start(folder.resolve("cluster"));
    collector = new LocalCollector(folder.resolve("collector"));
    files = new MeasuredFiles(collector, folder.resolve("state"));
    lake = cluster.fileSystem() + "/lake/";
    CompletableFuture<Void> spark = CompletableFuture.runAsync(FilesIT::writeWithSpark);
    try {
      writeWithHive();
    } finally {
      spark.join();
    }
    files.collect(
        Map.of(),
        "--from",
        cluster.fileSystem() + "/warehouse," + lake,
        "--label",
        "/lake/shop/*=Shop");
  }

  private static void writeWithHive() {
    HiveSetup setup =
        new HiveSetup(HiveEngine.HIVE_4_TEZ, folder.resolve("hive"))
            .site("hive.metastore.warehouse.dir", cluster.fileSystem() + "/warehouse")
            .site("hive.compute.query.using.stats", "false");
    try (HiveProcess process = HiveProcess.start(collector.watch(setup));
        HiveSession hive = process.openSession()) {
      hive.runScript(
          """
          CREATE TABLE plain AS SELECT explode(array(1, 2, 3, 4, 5)) AS id;
          CREATE TABLE united STORED AS PARQUET AS SELECT id FROM plain UNION ALL SELECT max(id) FROM plain;
          CREATE TABLE parted (id INT) PARTITIONED BY (Slot STRING) STORED AS ORC;
          INSERT INTO parted PARTITION (slot) SELECT id, CASE id WHEN 1 THEN NULL WHEN 2 THEN '10:00' ELSE 'a/b 5%' END FROM plain;
          """);
      for (String table : List.of("united", "parted")) {
        counts.put(TABLE + table, count(hive, table));
      }
      files.awaitRunsOf(hive);
    }
  }

  private static void writeWithSpark() {
    SparkSetup setup =
        new SparkSetup(SparkEngine.SPARK_4, folder.resolve("spark"))
            .listeners()
            .conf("spark.sql.catalogImplementation", "in-memory");
    try (SparkProcess process = SparkProcess.start(setup);
        SparkSession spark = process.openSession()) {
      for (String codec : CODECS) {
        String[] kind = codec.split("/", -1);
        spark.run(
            "INSERT OVERWRITE DIRECTORY '%s' USING %s OPTIONS (compression '%s') SELECT %s FROM range(0, %d, 1, 1)"
                .formatted(lake + codec, kind[0], kind[1], TYPES, 100 + CODECS.indexOf(codec)));
        counts.put(lake + codec, count(spark, kind[0] + ".`" + lake + codec + "`"));
      }
      spark.run(
          "CREATE TABLE orders (id BIGINT COMMENT 'The order', dt STRING) USING parquet PARTITIONED BY (dt) LOCATION '"
              + lake
              + "shop/orders'");
      spark.run(
          "INSERT INTO orders SELECT id, '2026-03-0' || (id % 3 + 1) FROM range(0, 1000, 1, 2)");
      counts.put(lake + "shop/orders", count(spark, "orders"));
    }
  }

  @Test
  void footersGiveWhatTheEnginesCount() {
    assertThat(counts).hasSize(CODECS.size() + 3).doesNotContainValue("0");
    counts.forEach((urn, count) -> assertThat(files.rows(urn)).as(urn).isEqualTo(count));
    assertThat(collector.api().list("dead-letters")).isEmpty();
  }

  @Test
  void aTextTableHasItsSizeAndNoCount() {
    JsonNode size = files.dataset(TABLE + "plain").get("size");

    assertThat(size.get("bytes").asLong()).isEqualTo("1\n2\n3\n4\n5\n".length());
    assertThat(size.get("rowsUnknown").asText())
        .isEqualTo("text files hold no count of their rows");
  }

  @Test
  void theFoldersOfPartitionsHaveTheNamesThatTheHookGave() {
    JsonNode size = files.dataset(TABLE + "parted").get("size");

    assertThat(size.get("partitions").asInt()).isEqualTo(3);
    assertThat(size.get("strayFolders").asInt()).isZero();
  }

  @ParameterizedTest
  @FieldSource("CODECS")
  void aFoldersColumnsHaveHivesTypes(String codec) {
    assertThat(files.columns(lake + codec))
        .containsExactly(
            "id bigint",
            "t tinyint",
            "s smallint",
            "d decimal(3,2)",
            "f double",
            "str string",
            "bin binary",
            "b boolean",
            "day date",
            "at timestamp",
            "wall timestamp",
            "nested map<string,array<struct<n:int>>>");
  }

  @Test
  void aFolderHasItsPartitionsCommentsOwnerAndLabel() {
    JsonNode orders = files.dataset(lake + "shop/orders");

    assertThat(files.columns(lake + "shop/orders")).containsExactly("id bigint", "dt string");
    assertThat(orders.at("/columns/0/comment").asText()).isEqualTo("The order");
    assertThat(orders.at("/size/partitions").asInt()).isEqualTo(3);
    assertThat(orders.at("/size/files").asInt()).isEqualTo(6);
    assertThat(orders.toString()).contains("\"Shop\"", '"' + System.getProperty("user.name") + '"');
  }
}
