package dev.wakeline.testbed.spark;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** What the harness itself runs in Spark. */
public final class Statements {
  private Statements() {}

  /** Starts the application if need be. The session has its own settings and temporary views. */
  public static SparkSession openSession() {
    return SparkSession.builder().getOrCreate().newSession();
  }

  public static void stop(SparkSession spark) {
    spark.stop();
  }

  public static List<List<String>> execute(SparkSession spark, String sql) {
    SparkSession.setActiveSession(spark);
    Dataset<Row> result = spark.sql(sql);
    return result.schema().isEmpty() ? List.of() : rows(result);
  }

  /** Collects a frame in the form that a program returns rows in. */
  static List<List<String>> rows(Dataset<Row> frame) {
    List<List<String>> rows = new ArrayList<>();
    for (Row row : frame.collectAsList()) {
      List<String> cells = new ArrayList<>();
      for (int column = 0; column < row.size(); column++) {
        cells.add(Objects.toString(row.get(column), "NULL"));
      }
      rows.add(cells);
    }
    return rows;
  }
}
