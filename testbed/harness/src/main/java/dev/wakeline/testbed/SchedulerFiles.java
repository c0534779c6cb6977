package dev.wakeline.testbed;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Properties;

/** Writes the files that Azkaban 3.58 and Oozie 5 hand to a job. No scheduler runs here. */
public final class SchedulerFiles {
  public static final String AZKABAN = "JOB_PROP_FILE";
  public static final String PASSWORD = "canary-of-the-scheduler";

  private SchedulerFiles() {}

  /**
   * The keys of a first attempt in the project shop. {@code path} has a colon after each sub-flow.
   */
  public static Map<String, String> azkabanKeys(String flow, String path, long execution) {
    Map<String, String> keys = new LinkedHashMap<>();
    keys.put("azkaban.flow.projectname", "shop");
    keys.put("azkaban.flow.flowid", flow);
    keys.put("azkaban.flow.execid", Long.toString(execution));
    keys.put("azkaban.job.id", path.substring(path.lastIndexOf(':') + 1));
    keys.put("azkaban.job.attempt", "0");
    if (path.contains(":")) {
      keys.put("azkaban.flow.nested.path", path);
    }
    return keys;
  }

  /** Returns the value of JOB_PROP_FILE. Like a real one, the file holds a password too. */
  public static String azkaban(Path folder, String flow, String path, long execution) {
    Properties job = new Properties();
    job.putAll(azkabanKeys(flow, path, execution));
    job.put("db.password", PASSWORD);
    try {
      Path file = Files.createTempFile(Files.createDirectories(folder), "job_props_", "_tmp");
      try (OutputStream bytes = Files.newOutputStream(file)) {
        job.store(bytes, null);
      }
      return file.toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the JVM option with which Oozie's launcher names the action's file. */
  public static String oozie(Path folder, String workflow, String action, String run)
      throws IOException {
    Path file = Files.createTempFile(folder, "action", ".xml");
    SiteFile.write(
        Map.of(
            "oozie.job.id",
            run,
            "oozie.action.id",
            run + "@" + action,
            "mapred.job.name",
            "oozie:action:T=java:W=%s:A=%s:ID=%s".formatted(workflow, action, run),
            "oozie.hive2.password",
            PASSWORD),
        file);
    return "-Doozie.action.conf.xml=" + file;
  }
}
