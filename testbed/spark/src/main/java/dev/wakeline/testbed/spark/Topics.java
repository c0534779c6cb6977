package dev.wakeline.testbed.spark;

import java.util.concurrent.TimeoutException;
import org.apache.spark.api.java.function.VoidFunction2;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.DataFrameWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.DataStreamWriter;
import org.apache.spark.sql.streaming.StreamingQueryException;
import org.apache.spark.sql.streaming.Trigger;

/** Reads and writes Kafka topics, in batches and in streams that take several. */
public final class Topics {
  private static final String SERVERS = "kafka.bootstrap.servers";
  private static final String AS_TEXT = "CAST(value AS STRING) AS text";

  private Topics() {}

  public static void write(SparkSession spark, String servers, String topic) {
    writer(Frames.orders(spark).selectExpr("city AS value", "id"), servers)
        .option("topic", topic)
        .save();
  }

  public static void writeByColumn(SparkSession spark, String servers) {
    writer(Frames.orders(spark).selectExpr("city AS value", "'clocks' AS topic"), servers).save();
    writer(Frames.orders(spark).selectExpr("'x' AS value", "city AS topic"), servers).save();
  }

  public static void read(
      SparkSession spark, String servers, String how, String topics, String folder) {
    reader(spark, servers).option(how, topics).load().selectExpr(AS_TEXT).write().json(folder);
  }

  public static void readRange(SparkSession spark, String servers, String folder) {
    reader(spark, servers)
        .option("assign", "{\"clicks\":[0]}")
        .option("startingOffsets", "{\"clicks\":{\"0\":1}}")
        .option("endingOffsets", "{\"clicks\":{\"0\":3}}")
        .load()
        .select("offset")
        .write()
        .json(folder);
  }

  public static void streamToTopic(SparkSession spark, String servers, String state)
      throws TimeoutException, StreamingQueryException {
    Dataset<Row> rows = clicks(spark, servers).selectExpr("upper(value) AS value");
    drain(
        rows.writeStream().format("kafka").option(SERVERS, servers).option("topic", "loud"), state);
  }

  public static void streamToFiles(SparkSession spark, String servers, String folder, String state)
      throws TimeoutException, StreamingQueryException {
    drain(
        clicks(spark, servers)
            .selectExpr(AS_TEXT)
            .writeStream()
            .format("json")
            .option("path", folder),
        state);
  }

  public static void streamToFunction(SparkSession spark, String folder, String state)
      throws TimeoutException, StreamingQueryException {
    VoidFunction2<Dataset<Row>, Long> function =
        (batch, id) -> batch.selectExpr("n + 1").write().insertInto("shop.plain");
    Dataset<Row> rows =
        spark.readStream().schema("text STRING").option("maxFilesPerTrigger", 2).json(folder);
    drain(rows.selectExpr("length(text) AS n").writeStream().foreachBatch(function), state);
  }

  private static DataFrameWriter<Row> writer(Dataset<Row> rows, String servers) {
    return rows.write().format("kafka").option(SERVERS, servers);
  }

  private static DataFrameReader reader(SparkSession spark, String servers) {
    return spark.read().format("kafka").option(SERVERS, servers);
  }

  private static Dataset<Row> clicks(SparkSession spark, String servers) {
    return spark
        .readStream()
        .format("kafka")
        .option(SERVERS, servers)
        .option("subscribe", "clicks")
        .option("startingOffsets", "earliest")
        .option("maxOffsetsPerTrigger", 1)
        .load();
  }

  private static void drain(DataStreamWriter<Row> stream, String state)
      throws TimeoutException, StreamingQueryException {
    stream
        .option("checkpointLocation", state)
        .trigger(Trigger.AvailableNow())
        .start()
        .awaitTermination();
  }
}
