package dev.wakeline.testbed;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs {@code bin/wakeline collect --once} against a cluster. Each call throws if it fails. */
public final class ClusterSources {
  private final HadoopCluster cluster;
  private final Path folder;
  private final URI collector;
  private final Path tokenFile;

  /** Each source keeps its state and its log in {@code folder}. */
  public ClusterSources(HadoopCluster cluster, Path folder, URI collector, Path tokenFile) {
    this.cluster = cluster;
    this.folder = folder;
    this.collector = collector;
    this.tokenFile = tokenFile;
  }

  public void collectYarn() throws IOException, InterruptedException {
    collect("yarn", cluster.resourceManager().toString());
  }

  public void collectJobHistory() throws IOException, InterruptedException {
    collect("mr-history", cluster.fileSystem());
  }

  public void collectAzkaban(String database) throws IOException, InterruptedException {
    collect("azkaban", database);
  }

  public void collectWarehouse() throws IOException, InterruptedException {
    collect("hdfs", cluster.fileSystem() + "/warehouse");
  }

  /** Runs the collector's queries in a Hive that is listening. */
  public void collectSql(HiveProcess hive, HiveEngine engine)
      throws IOException, InterruptedException {
    collect(
        "sql",
        hive.jdbcUrl() + "?user=wakeline",
        "--rate",
        "100",
        "--driver",
        engine.driverIn(folder).toString());
  }

  private void collect(String source, String from, String... options)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.addAll(List.of(Checkout.built("bin/wakeline").toString(), "collect", source, "--once"));
    command.addAll(List.of("--from", from, "--state", folder.resolve(source).toString()));
    command.addAll(List.of("--url", collector.toString(), "--token-file", tokenFile.toString()));
    command.addAll(List.of(options));
    ProcessBuilder process = Jvm.command(command, Files.createDirectories(folder));
    process.environment().put("JAVA_HOME", System.getProperty("java.home"));
    process.environment().put("HADOOP_CONF_DIR", cluster.conf().toString());
    Path log = folder.resolve(source + ".log");
    if (Jvm.run(process, log) != 0) {
      throw new IllegalStateException("wakeline collect " + source + " failed. Its log is " + log);
    }
  }
}
