package dev.wakeline.testbed;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** The hive-site.xml of a Hive that needs no cluster. */
final class HiveSite {
  private HiveSite() {}

  static Map<String, String> defaults(HiveEngine engine, Path folder) {
    Map<String, String> site = new LinkedHashMap<>();
    keepInside(folder, site);
    runInProcess(site);
    skipWaiting(site);
    site.put("hive.execution.engine", engine.runtime());
    if (engine == HiveEngine.HIVE_4_TEZ) {
      runTezInProcess(site);
    }
    return site;
  }

  static String metastoreUrl(Path folder) {
    return "jdbc:derby:;databaseName=" + folder.resolve("metastore") + ";create=true";
  }

  private static void keepInside(Path folder, Map<String, String> site) {
    site.put("javax.jdo.option.ConnectionURL", metastoreUrl(folder));
    site.put("hive.metastore.warehouse.dir", "file:" + folder.resolve("warehouse"));
    site.put("hive.exec.scratchdir", "${java.io.tmpdir}/scratch");
    site.put("hadoop.tmp.dir", "${java.io.tmpdir}/hadoop");
    site.put("mapreduce.jobtracker.staging.root.dir", "${java.io.tmpdir}/staging");
    site.put("hive.query.results.cache.directory", "${java.io.tmpdir}/results");
    site.put("wakeline.spool.dir", folder.resolve("spool").toString());
  }

  private static void runInProcess(Map<String, String> site) {
    site.put("fs.defaultFS", "file:///");
    site.put("mapreduce.framework.name", "local");
    site.put("datanucleus.schema.autoCreateAll", "true");
    site.put("hive.metastore.schema.verification", "false");
    site.put("hive.exec.submitviachild", "false");
    site.put("hive.exec.submit.local.task.via.child", "false");
    site.put("hive.server2.enable.doAs", "false");
    site.put("hive.support.concurrency", "false");
    site.put("hive.server2.logging.operation.enabled", "false");
    site.put("hive.notification.event.poll.interval", "0s");
    site.put("hive.scheduled.queries.executor.enabled", "false");
  }

  private static void skipWaiting(Map<String, String> site) {
    site.put("hive.exec.counters.pull.interval", "10");
    site.put("hive.stats.autogather", "false");
    site.put("hive.stats.column.autogather", "false");
    site.put("mapreduce.task.io.sort.mb", "4");
    site.put("mapreduce.client.completion.pollinterval", "10");
  }

  private static void runTezInProcess(Map<String, String> site) {
    site.put("tez.local.mode", "true");
    site.put("tez.local.mode.without.network", "true");
    site.put("tez.ignore.lib.uris", "true");
    site.put("tez.runtime.optimize.local.fetch", "true");
    site.put("tez.am.tez-ui.webservice.enable", "false");
    site.put("tez.staging-dir", "${java.io.tmpdir}/tez");
    site.put("hive.user.install.directory", "${java.io.tmpdir}/user");
    site.put("hive.tez.container.size", "512");
    site.put("tez.runtime.io.sort.mb", "4");
    site.put("tez.runtime.unordered.output.buffer.size-mb", "4");
    site.put("tez.dag.recovery.enabled", "false");
    site.put("tez.dag.status.pollinterval-ms", "10");
    site.put("tez.task.am.heartbeat.interval-ms.max", "10");
    site.put("tez.task.get-task.sleep.interval-ms.max", "10");
    site.put("tez.am.sleep.time.before.exit.millis", "0");
    site.put("hive.server2.in.place.progress", "false");
  }
}
