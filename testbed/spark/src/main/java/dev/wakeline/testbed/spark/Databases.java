package dev.wakeline.testbed.spark;

import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.SparkSession;

/** Reads and writes over JDBC, always with the password "canary". */
public final class Databases {
  private static final String LOGIN = ";USER=sa;PASSWORD=canary";

  private Databases() {}

  public static void write(SparkSession spark, String url, String table, String mode) {
    spark
        .table("shop.buyers")
        .selectExpr("id AS ID", "upper(name) AS NICK")
        .write()
        .mode(mode)
        .format("jdbc")
        .option("url", url + LOGIN)
        .option("dbtable", table)
        .save();
  }

  public static void joinTable(SparkSession spark, String url, String table, String folder) {
    reader(spark, url)
        .option("dbtable", table)
        .load()
        .join(Frames.orders(spark), "id")
        .select("NICK", "city")
        .write()
        .json(folder);
  }

  public static void readQuery(SparkSession spark, String url, String folder) {
    reader(spark, url)
        .option("query", "SELECT nick AS label FROM member")
        .load()
        .union(reader(spark, url).option("dbtable", "(SELECT max(nick) m FROM member) t").load())
        .write()
        .json(folder);
  }

  private static DataFrameReader reader(SparkSession spark, String url) {
    return spark.read().format("jdbc").option("url", url + LOGIN);
  }
}
