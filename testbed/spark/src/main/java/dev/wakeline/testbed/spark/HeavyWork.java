package dev.wakeline.testbed.spark;

import static org.apache.spark.sql.functions.col;

import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import scala.collection.immutable.Range;
import scala.reflect.ClassTag;

/** Work that Spark takes in its stride, and that a careless listener does not. */
public final class HeavyWork {
  private HeavyWork() {}

  /** Joins a table of id and n to itself, and writes id, n, n1, n2 and so on. */
  public static void selfJoin(SparkSession spark, String source, String times, String target) {
    Dataset<Row> frame = spark.table(source);
    Dataset<Row> joined = frame;
    for (int join = 1; join <= Integer.parseInt(times); join++) {
      joined = joined.join(frame.withColumnRenamed("n", "n" + join).hint("merge"), "id");
    }
    joined.write().saveAsTable(target);
  }

  public static void selfUnion(SparkSession spark, String source, String times, String target) {
    Dataset<Row> frame = spark.table(source).select(col("id"));
    Dataset<Row> united = frame;
    for (int union = 0; union < Integer.parseInt(times); union++) {
      united = united.union(frame);
    }
    united.coalesce(1).write().saveAsTable(target);
  }

  /** Each round doubles the paths from the last RDD to the first, and adds one stage. */
  public static void doubleRdd(SparkSession spark, String source, String times, String target) {
    JavaRDD<String> lines = spark.sparkContext().textFile(source, 1).toJavaRDD();
    for (int round = 0; round < Integer.parseInt(times); round++) {
      lines = lines.union(lines).distinct(1);
    }
    lines.saveAsTextFile(target);
  }

  public static long countRange(SparkSession spark, String last) {
    Range range = new Range.Inclusive(1, Integer.parseInt(last), 1);
    return spark.sparkContext().parallelize(range, 2, ClassTag.Any()).count();
  }
}
