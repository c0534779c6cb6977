package dev.wakeline.testbed;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How to submit one Spark application. Unless told otherwise, it runs locally with the packaged
 * listener, and keeps its Hive metastore, warehouse, log and spool in its folder.
 */
public final class SparkSetup extends EngineSetup<SparkSetup> {
  public static final String LISTENER_CLASS = "dev.wakeline.spark.WakelineListener";

  final SparkEngine engine;
  final Map<String, String> conf = new LinkedHashMap<>();
  final Map<String, String> injected = new LinkedHashMap<>();

  /** The jars of an installed Spark, which then take the place of the engine's. */
  List<Path> installedJars = List.of();

  /** Spark's own module for YARN, once it is to run there. */
  List<Path> yarnJars = List.of();

  private List<String> listeners = List.of();
  private @Nullable Path listenerJar;

  /** A folder that an earlier Spark of the same version has used keeps its tables. */
  public SparkSetup(SparkEngine engine, Path folder) {
    super(folder);
    this.engine = engine;
    site.putAll(SparkDefaults.site(this.folder));
    conf.putAll(SparkDefaults.conf(this.folder));
    listeners(LISTENER_CLASS);
  }

  public static Path packagedListener() {
    return Checkout.built("spark-listener/target/wakeline-spark-listener.jar");
  }

  /** As spark-submit's --conf. */
  public SparkSetup conf(String key, String value) {
    conf.put(key, value);
    return this;
  }

  @Override
  public SparkSetup wakeline(String name, String value) {
    return conf("spark." + name, value);
  }

  /** Replaces spark.extraListeners. Without ours among them, Spark runs without Wakeline. */
  public SparkSetup listeners(String... classNames) {
    listeners = List.of(classNames);
    return conf("spark.extraListeners", String.join(",", listeners));
  }

  /** Uses the database and the warehouse of a Hive, which must have exited by the first use. */
  public SparkSetup metastoreOf(HiveSetup hive) {
    return site("javax.jdo.option.ConnectionURL", HiveSite.metastoreUrl(hive.folder))
        .conf("spark.sql.warehouse.dir", "file:" + hive.folder.resolve("warehouse"));
  }

  /** Runs the executors in the cluster's containers. Needs a build with -Pfull. */
  public SparkSetup on(HadoopCluster cluster) throws IOException {
    yarnJars = List.of(engine.optionalJar("yarn"));
    List<Path> nodeJars = new ArrayList<>(engine.classPath());
    nodeJars.addAll(yarnJars);
    nodeJars.add(HadoopCluster.asm());
    conf.putAll(SparkDefaults.inContainers(cluster, nodeJars));
    Path hadoopConf = writeConf();
    for (String name : List.of("core-site.xml", "yarn-site.xml")) {
      SiteFile.write(cluster.site, hadoopConf.resolve(name));
    }
    return environment("HADOOP_CONF_DIR", hadoopConf.toString());
  }

  /** Adds them to the submitter's Hadoop configuration, as a scheduler's Spark job type does. */
  public SparkSetup injecting(Map<String, String> keys) {
    injected.putAll(keys);
    return this;
  }

  /** Uses this jar in place of the packaged listener. */
  public SparkSetup listenerJar(Path jar) {
    listenerJar = jar;
    return this;
  }

  /** Adds Iceberg, and a catalog "lake" of its tables under the folder lake. */
  public SparkSetup iceberg() {
    return extraJar(engine.optionalJar("iceberg"))
        .conf(
            "spark.sql.extensions",
            "org.apache.iceberg.spark.extensions.IcebergSparkSessionExtensions")
        .conf("spark.sql.catalog.lake", "org.apache.iceberg.spark.SparkCatalog")
        .conf("spark.sql.catalog.lake.type", "hadoop")
        .conf("spark.sql.catalog.lake.warehouse", "file:" + folder.resolve("lake"));
  }

  /** Adds OpenLineage's listener after the others. It appends its events to this file. */
  public SparkSetup openLineage(Path events) {
    List<String> all = new ArrayList<>(listeners);
    all.add("io.openlineage.spark.agent.OpenLineageSparkListener");
    return extraJar(engine.optionalJar("openlineage"))
        .listeners(all.toArray(String[]::new))
        .conf("spark.openlineage.transport.type", "file")
        .conf("spark.openlineage.transport.location", events.toString());
  }

  /**
   * Talks to a metastore of Hive 4, which has dropped calls that Spark's built-in client makes. The
   * newest client that Spark 3.5 can load is Hive 3's, which needs a build with -Pfull.
   */
  public SparkSetup hive4Client() throws IOException {
    HiveEngine client = engine == SparkEngine.SPARK_3 ? HiveEngine.HIVE_3_MR : HiveEngine.HIVE_4_MR;
    return conf("spark.sql.hive.metastore.version", client.version())
        .conf("spark.sql.hive.metastore.jars", "path")
        .conf(
            "spark.sql.hive.metastore.jars.path",
            "file://" + Jvm.join(client.classPath(), ",file://"));
  }

  @Override
  SparkSetup self() {
    return this;
  }

  List<Path> addedJars() {
    List<Path> jars = new ArrayList<>(extraJars);
    if (listeners.contains(LISTENER_CLASS)) {
      if (!conf.containsKey("spark.wakeline.url")) {
        throw new IllegalStateException("Set wakeline.url: a real collector may have the default.");
      }
      jars.add(listenerJar == null ? packagedListener() : listenerJar);
    }
    return jars;
  }
}
