package dev.wakeline.testbed.spark;

import static org.apache.spark.sql.functions.aes_encrypt;
import static org.apache.spark.sql.functions.array;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.FilterFunction;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;

/** DataFrame and RDD code over the tables that the tests of the listener make. */
public final class Frames {
  private Frames() {}

  static Dataset<Row> orders(SparkSession spark) {
    return spark.table("shop.orders");
  }

  /** An append binds its columns by name. */
  public static void saveAsTable(SparkSession spark, String mode) {
    Dataset<Row> frame = spark.sql("SELECT id, buyer AS who FROM shop.orders");
    (mode.equals("Append") ? frame.select("who", "id") : frame)
        .write()
        .mode(mode)
        .saveAsTable("saved");
  }

  public static void showQuery(SparkSession spark) {
    spark.sql("SELECT name FROM shop.buyers").show();
  }

  public static void showCommand(SparkSession spark) {
    Dataset<Row> result = spark.sql("INSERT INTO saved VALUES (1, 1)");
    result.collectAsList();
    result.show();
  }

  public static void join(SparkSession spark) {
    Dataset<Row> renamed = spark.table("t2").select(col("a").as("key"));
    spark
        .table("t0")
        .drop("c")
        .join(spark.table("t1"), new String[] {"a", "b"})
        .join(renamed, col("c").equalTo(col("key")), "left_semi")
        .collectAsList();
  }

  public static void collectTwice(SparkSession spark) {
    Dataset<Row> frame = orders(spark).select("id");
    frame.collectAsList();
    frame.collectAsList();
  }

  public static void writeFiles(SparkSession spark, String folder, String mode) {
    orders(spark).select("id", "city").write().mode(mode).partitionBy("city").parquet(folder);
  }

  public static void copyFiles(SparkSession spark, String pattern, String folder) {
    spark.read().parquet(pattern).write().json(folder);
  }

  public static void copyManyFiles(SparkSession spark, String source, String folder) {
    spark.range(25).coalesce(1).write().option("maxRecordsPerFile", 1).json(source);
    String[] files = spark.read().schema("id LONG").json(source).inputFiles();
    spark.read().schema("id LONG").json(files).write().json(folder);
  }

  public static void cached(SparkSession spark, String folder) {
    Dataset<Row> frame = spark.sql("SELECT id + 1 AS next FROM shop.orders").distinct().cache();
    frame.count();
    frame.write().json(folder);
    frame.unpersist();
  }

  public static void typed(SparkSession spark, String folder) {
    Dataset<Row> kept =
        orders(spark).select("id", "city").filter((FilterFunction<Row>) row -> true);
    kept.map((MapFunction<Row, String>) row -> row.getString(1), Encoders.STRING())
        .crossJoin(kept.select("id"))
        .write()
        .json(folder);
  }

  public static void throughRdd(SparkSession spark, String folder) {
    Dataset<Row> frame = orders(spark).select("id").union(spark.table("shop.buyers").select("id"));
    spark.createDataFrame(frame.javaRDD(), frame.schema()).write().json(folder);
  }

  public static void oneFileThroughRdd(SparkSession spark, String file, String folder)
      throws IOException {
    Files.writeString(Path.of(file), "7.1");
    Dataset<Row> frame = spark.read().text(file);
    spark.createDataFrame(frame.javaRDD(), frame.schema()).write().json(folder);
  }

  public static void appendToNewTable(SparkSession spark) {
    spark.table("shop.buyers").select("name").write().mode("append").saveAsTable("appended");
  }

  public static void checkpointed(SparkSession spark, String folder) {
    Dataset<Row> frame =
        orders(spark).where("id > 1").selectExpr("id * buyer AS n").localCheckpoint();
    frame.selectExpr("n + 1 AS m").write().json(folder);
  }

  /** The listener has no rule for the node that observe adds. */
  public static void wrappedInUnknownNode(SparkSession spark, String folder) {
    spark
        .table("shop.v1")
        .observe("seen", functions.count(lit(1)))
        .select("key")
        .write()
        .json(folder);
  }

  /** Written out, the column's expression would have a billion terms. */
  public static void doubled(SparkSession spark, String folder) {
    Dataset<Row> frame = spark.table("t0").select(col("a").cast("double").as("x"));
    for (int round = 0; round < 30; round++) {
      frame = frame.select(col("x").plus(col("x")).as("x"));
    }
    frame.write().json(folder);
  }

  /** The session's catalog must be the in-memory one, which never connects to the metastore. */
  public static void copyInPrivate(SparkSession spark, String metastore) {
    SparkSession own = spark.newSession();
    own.conf().set("hive.metastore.uris", metastore);
    own.table("t0").select("a").write().saveAsTable("own");
  }

  public static void touchNothing(SparkSession spark) {
    JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
    for (int round = 0; round < 20; round++) {
      context.parallelize(List.of(1, 2)).mapPartitions(rows -> rows).collect();
    }
    spark.range(5).count();
  }

  public static void copyText(SparkSession spark, String source, String folder) {
    JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
    // The listener finds the folder only while the job runs.
    context
        .textFile(source + "/part-*")
        .mapPartitions(
            lines -> {
              Thread.sleep(700);
              return lines;
            })
        .saveAsTextFile(folder);
  }

  public static void hideSecrets(SparkSession spark, String folder) {
    spark
        .table("shop.buyers")
        .withColumn("cipher", lit("canary0123456789"))
        .withColumn("api_key", lit("canary"))
        .withColumnRenamed("api_key", "harmless")
        .select(
            aes_encrypt(col("name"), col("cipher")).as("sealed"),
            aes_encrypt(col("name"), lit("canary0123456789")),
            col("harmless"),
            col("password").as("word"),
            lit("PIN-canary").as("pin"))
        .where(col("word").notEqual("canary"))
        .write()
        .option("pem_key", "canary")
        .json(folder);
  }

  public static void failWithSecret(SparkSession spark) {
    orders(spark).select(aes_encrypt(array(col("id")), lit("canary")));
  }
}
