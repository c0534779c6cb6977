package dev.wakeline.testbed;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** The settings of a Spark that needs no cluster, and is quick with tiny tables. */
final class SparkDefaults {
  private SparkDefaults() {}

  static Map<String, String> site(Path folder) {
    Map<String, String> site = new LinkedHashMap<>();
    site.put("javax.jdo.option.ConnectionURL", HiveSite.metastoreUrl(folder));
    site.put("hive.exec.scratchdir", "${java.io.tmpdir}/scratch");
    site.put("hive.exec.dynamic.partition.mode", "nonstrict");
    site.put("hive.stats.autogather", "false");
    return site;
  }

  static Map<String, String> conf(Path folder) {
    Map<String, String> conf = new LinkedHashMap<>();
    conf.put("spark.master", "local[2]");
    conf.put("spark.app.name", "testbed");
    conf.put("spark.driver.host", Jvm.LOOPBACK);
    conf.put("spark.driver.bindAddress", Jvm.LOOPBACK);
    conf.put("spark.ui.enabled", "false");
    conf.put("spark.sql.catalogImplementation", "hive");
    conf.put("spark.sql.warehouse.dir", "file:" + folder.resolve("warehouse"));
    conf.put("spark.wakeline.spool.dir", folder.resolve("spool").toString());

    conf.put("spark.sql.shuffle.partitions", "1");
    conf.put("spark.sql.codegen.wholeStage", "false");
    conf.put("spark.sql.artifact.isolation.enabled", "false");
    conf.put("spark.broadcast.compress", "false");
    conf.put("spark.sql.ui.retainedExecutions", "10");
    conf.put("spark.ui.retainedJobs", "10");
    conf.put("spark.ui.retainedStages", "10");
    return conf;
  }
}
