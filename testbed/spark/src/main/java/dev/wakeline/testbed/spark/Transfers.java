package dev.wakeline.testbed.spark;

import org.apache.spark.sql.SparkSession;

/** Copies from one place to another with the DataFrame API. */
public final class Transfers {
  private Transfers() {}

  public static void appendFiles(SparkSession spark, String from, String format, String folder) {
    spark.table(from).write().format(format).mode("append").save(folder);
  }

  public static void saveAsTable(
      SparkSession spark, String source, String format, String mode, String target) {
    spark.table(source).write().format(format).mode(mode).saveAsTable(target);
  }

  public static void toTopic(SparkSession spark, String source, String brokers, String topic) {
    spark
        .table(source)
        .selectExpr("CAST(id AS STRING) AS value")
        .write()
        .format("kafka")
        .option("kafka.bootstrap.servers", brokers)
        .option("topic", topic)
        .save();
  }

  /** Reads the first partition between two offsets. */
  public static void fromTopic(
      SparkSession spark, String brokers, String topic, String start, String end, String target) {
    String offset = "{\"%s\": {\"0\": %s}}";
    spark
        .read()
        .format("kafka")
        .option("kafka.bootstrap.servers", brokers)
        .option("subscribe", topic)
        .option("startingOffsets", offset.formatted(topic, start))
        .option("endingOffsets", offset.formatted(topic, end))
        .load()
        .selectExpr("CAST(value AS STRING) AS click")
        .write()
        .saveAsTable(target);
  }

  /** Reads through {@link ShopDriver}, with a secret in the login and in an option of its own. */
  public static void fromDatabase(
      SparkSession spark, String url, String table, String secret, String target) {
    spark
        .read()
        .format("jdbc")
        .option("driver", ShopDriver.class.getName())
        .option("url", url)
        .option("dbtable", table)
        .option("password", secret)
        .option("pem_key", secret)
        .load()
        .write()
        .mode("append")
        .saveAsTable(target);
  }
}
