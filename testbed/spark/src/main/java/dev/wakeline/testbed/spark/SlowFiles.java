package dev.wakeline.testbed.spark;

import static java.util.concurrent.TimeUnit.MINUTES;

import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.execution.datasources.FileIndex;
import org.apache.spark.sql.execution.datasources.HadoopFsRelation;
import org.apache.spark.sql.execution.datasources.LogicalRelation;

/** Views of Parquet files whose index answers Spark at once, and makes a listener wait. */
public final class SlowFiles {
  private static final List<String> STALLED_CALLS = new CopyOnWriteArrayList<>();

  private SlowFiles() {}

  /** As with Delta, where to list the files or add up their sizes is a job of its own. */
  public static void slowToList(SparkSession spark, String path, String view) {
    define(spark, path, view, Set.of("listFiles", "inputFiles", "sizeInBytes", "refresh"), 1);
  }

  /** Stalls whoever asks where the files are, as any listener must. */
  public static void blocking(SparkSession spark, String path, String view) {
    define(spark, path, view, Set.of("rootPaths"), 60);
  }

  public static List<List<String>> stalledCalls(SparkSession spark) {
    return STALLED_CALLS.stream().map(List::of).toList();
  }

  private static void define(
      SparkSession spark, String path, String view, Set<String> slowMethods, int minutes) {
    LogicalRelation plan = (LogicalRelation) spark.read().parquet(path).queryExecution().analyzed();
    HadoopFsRelation files = (HadoopFsRelation) plan.relation();
    Object index =
        Proxy.newProxyInstance(
            FileIndex.class.getClassLoader(),
            new Class<?>[] {FileIndex.class},
            (proxy, method, arguments) -> {
              if (slowMethods.contains(method.getName())
                  && ListenerState.isListening(Thread.currentThread())) {
                STALLED_CALLS.add(method.getName());
                stall(minutes);
              }
              return method.invoke(files.location(), arguments);
            });
    spark
        .baseRelationToDataFrame(
            new HadoopFsRelation(
                (FileIndex) index,
                files.partitionSchema(),
                files.dataSchema(),
                files.bucketSpec(),
                files.fileFormat(),
                files.options(),
                spark))
        .createOrReplaceTempView(view);
  }

  /** Deaf to interrupts, as a read from a socket is. */
  private static void stall(int minutes) {
    new CompletableFuture<Boolean>().completeOnTimeout(true, minutes, MINUTES).join();
  }
}
