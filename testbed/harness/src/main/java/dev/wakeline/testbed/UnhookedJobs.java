package dev.wakeline.testbed;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Runs jobs of MapReduce, DistCp and Pig that know nothing of Wakeline. Needs -Pfull. */
public final class UnhookedJobs {
  static final String MODULE = "mapreduce";

  private UnhookedJobs() {}

  /**
   * Runs them as etl, with more options for their client. The folder then serves as a
   * HADOOP_CONF_DIR for the cluster.
   */
  public static void run(HadoopCluster cluster, Path folder, List<String> options)
      throws IOException, InterruptedException {
    Map<String, String> site = HadoopSite.mapReduce(cluster, classPath());
    site.put("mapreduce.client.completion.pollinterval", "200");
    // Pig chooses a garbage collector for its tasks, and a JVM refuses two.
    site.replaceAll(
        (key, value) ->
            key.endsWith("java.opts") ? value.replace("SerialGC", "ParallelGC") : value);
    Files.createDirectories(folder);
    for (String name : List.of("core", "mapred", "yarn")) {
      SiteFile.write(site, folder.resolve(name + "-site.xml"));
    }
    String classPath = folder + File.pathSeparator + Jvm.join(classPath(), File.pathSeparator);
    List<String> arguments = new ArrayList<>(options);
    arguments.addAll(List.of("-cp", classPath, "dev.wakeline.testbed.history.ShopJobs"));
    ProcessBuilder client = Jvm.process(arguments, folder);
    client.environment().put("HADOOP_USER_NAME", "etl");
    Path log = folder.resolve("client.log");
    if (Jvm.run(client, log) != 0) {
      throw new IllegalStateException("A job did not end as it should. See " + log);
    }
  }

  static List<Path> classPath() throws IOException {
    List<Path> jars = new ArrayList<>(Jvm.classPath(MODULE));
    jars.add(Checkout.built("testbed/mapreduce/target/wakeline-testbed-mapreduce.jar"));
    return jars;
  }
}
