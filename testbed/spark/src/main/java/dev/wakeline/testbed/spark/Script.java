package dev.wakeline.testbed.spark;

import org.apache.spark.sql.SparkSession;

/** An application that runs its arguments as SQL, and ends without calling stop(). */
public final class Script {
  private Script() {}

  public static void main(String[] statements) {
    SparkSession spark = SparkSession.builder().getOrCreate();
    for (String sql : statements) {
      Statements.execute(spark, sql);
    }
  }
}
