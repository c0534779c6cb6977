package dev.wakeline.testbed.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.round;
import static org.apache.spark.sql.functions.when;

import org.apache.spark.sql.SparkSession;

/** The demo's DataFrame job. */
public final class ShopSegments {
  private ShopSegments() {}

  public static void save(SparkSession spark) {
    spark
        .table("dws.customer_net")
        .filter(col("net_spent").gt(0))
        .select(
            col("customer_id"),
            round(col("net_spent").divide(col("orders")), 2).as("basket"),
            when(col("orders").geq(3), "regular").otherwise("occasional").as("segment"))
        .write()
        .saveAsTable("ads.customer_segments");
  }
}
