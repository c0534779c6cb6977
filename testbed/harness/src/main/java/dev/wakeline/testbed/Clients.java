package dev.wakeline.testbed;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Real clients of Hadoop and Hive, each a JVM of its own. Their errors go to client.log in the
 * folder.
 */
public final class Clients {
  private final Path folder;

  public Clients(Path folder) throws IOException {
    this.folder = Files.createDirectories(folder);
  }

  /** The options of a JVM whose packaged agent reports to that collector. */
  public static List<String> agent(String collector, Path spool) {
    return List.of(
        "-javaagent:" + Datax.agentJar(),
        "-Dwakeline.url=" + collector,
        "-Dwakeline.spool.dir=" + spool);
  }

  /** Runs those of ClientJobs that are named, in local mode. */
  public ProcessBuilder mapReduce(List<String> options, String... jobs) throws IOException {
    return java(
        HiveEngine.HIVE_4_MR, options, "dev.wakeline.testbed.mapreduce.ClientJobs", List.of(jobs));
  }

  /**
   * Runs each statement in a connection of its own, with that version's driver, and prints its
   * answer.
   */
  public ProcessBuilder jdbc(
      HiveEngine driver, List<String> options, String url, String... statements)
      throws IOException {
    return java(
        driver,
        options,
        JdbcClient.class.getName(),
        Stream.concat(Stream.of(url), Stream.of(statements)).toList());
  }

  /** Hive 2 and 3 have one. */
  public ProcessBuilder beeline(HiveEngine version, List<String> options, String... arguments)
      throws IOException {
    return java(version, options, "org.apache.hive.beeline.BeeLine", List.of(arguments));
  }

  public Path log() {
    return folder.resolve("client.log");
  }

  private ProcessBuilder java(
      HiveEngine jars, List<String> options, String main, List<String> arguments)
      throws IOException {
    List<Path> classPath = new ArrayList<>(jars.classPath());
    classPath.addAll(List.of(HadoopCluster.testbedJar(), Checkout.testbedCode()));
    List<String> words = new ArrayList<>(options);
    words.add("-Duser.home=" + folder);
    words.add("-Djava.io.tmpdir=" + Files.createTempDirectory(folder, "tmp"));
    words.addAll(List.of("-cp", Jvm.join(classPath, File.pathSeparator), main));
    words.addAll(arguments);
    return Jvm.process(words, folder).redirectError(log().toFile());
  }
}
