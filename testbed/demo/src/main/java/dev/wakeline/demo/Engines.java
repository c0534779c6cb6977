package dev.wakeline.demo;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.http.Caller;
import dev.wakeline.testbed.CatalogApi;
import dev.wakeline.testbed.HadoopCluster;
import dev.wakeline.testbed.HiveEngine;
import dev.wakeline.testbed.HiveProcess;
import dev.wakeline.testbed.HiveSetup;
import dev.wakeline.testbed.MetastoreSetup;
import dev.wakeline.testbed.SchedulerFiles;
import dev.wakeline.testbed.SparkEngine;
import dev.wakeline.testbed.SparkProcess;
import dev.wakeline.testbed.SparkSession;
import dev.wakeline.testbed.SparkSetup;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** A real Hive on YARN and a local Spark, which share a metastore and report to the collector. */
final class Engines {
  private static final HiveEngine HIVE = HiveEngine.HIVE_4_TEZ;
  private static final SparkEngine SPARK = SparkEngine.SPARK_4;

  private final Path folder;
  private final HadoopCluster cluster;
  private final Sources sources;

  Engines(Path folder, HadoopCluster cluster, Sources sources) {
    this.folder = folder;
    this.cluster = cluster;
    this.sources = sources;
  }

  /**
   * Returns YARN's own list of applications, once both engines have exited, and so have sent what
   * they hold, and the cluster is collected.
   */
  List<JsonNode> run(Shop shop, Scheduler scheduler, CatalogApi catalog, PrintStream out)
      throws IOException, InterruptedException {
    out.printf(
        "%nStarting Hive %s on it, with wakeline-hive-hook.jar and wakeline-metastore-listener.jar.%nThis is the longest wait.%n",
        HIVE.version());
    HiveSetup hiveSetup = hive();
    try (SparkProcess spark = SparkProcess.start(spark(hiveSetup))) {
      // Derby admits one JVM at a time. Spark starts early, and opens it with its first statement.
      CompletableFuture<SparkSession> session = CompletableFuture.supplyAsync(spark::openSession);
      try (HiveProcess hive = HiveProcess.start(hiveSetup)) {
        shop.runInHive(hive);
        ExampleChecks.set(catalog);
        out.printf(
            "%nCounting the text tables, checking a rule, profiling and sampling through Hive: bin/wakeline collect sql%n");
        sources.pulling(cluster).collectSql(hive, HIVE);
      }
      CompletableFuture<List<JsonNode>> collected = sources.collect(cluster);
      out.printf(
          "%nSpark %s with wakeline-spark-listener.jar, on Hive's metastore and off YARN%n",
          SPARK.version());
      shop.runInSpark(session.join(), sparkJobFile());
      out.printf(
          "%nReading YARN, the job history, Azkaban's tables and the files: bin/wakeline collect yarn, mr-history, azkaban and hdfs%n");
      sources.pulling(cluster).collectAzkaban(scheduler.url());
      sources.pulling(cluster).collectWarehouse();
      return collected.join();
    }
  }

  private HiveSetup hive() throws IOException {
    return sources
        .reporting(new HiveSetup(HIVE, folder.resolve("hive")), Caller.INGEST)
        .on(cluster)
        .listening()
        .pooledTezSession()
        .site("hive.query.reexecution.enabled", "false")
        .lifetimeHook()
        .extraJar(MetastoreSetup.packagedListener())
        .site(MetastoreSetup.LISTENERS, MetastoreSetup.LISTENER_CLASS)
        // So that a table's owner is the user who made it.
        .site(
            "hive.security.authenticator.manager",
            "org.apache.hadoop.hive.ql.security.SessionStateUserAuthenticator");
  }

  /** It is written when the job starts, which is after its JVM has. */
  private Path sparkJobFile() {
    return folder.resolve("spark-job.properties");
  }

  private SparkSetup spark(HiveSetup hive) throws IOException {
    return sources
        .reporting(new SparkSetup(SPARK, folder.resolve("spark")), Caller.JOB)
        .conf("spark.app.name", "marts")
        .environment(SchedulerFiles.AZKABAN, sparkJobFile().toString())
        .hive4Client()
        .metastoreOf(hive);
  }
}
