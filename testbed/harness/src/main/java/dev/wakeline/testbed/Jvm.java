package dev.wakeline.testbed;

import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** What the JVMs of all engines have in common. */
final class Jvm {
  static final String LOOPBACK = "127.0.0.1";

  /** What Hive and Hadoop need on Java 17, and what makes a short-lived JVM quick. */
  static final List<String> OPTIONS =
      Stream.concat(
              Stream.of(
                      "net", "util", "util.regex", "util.concurrent.atomic", "lang", "nio", "time")
                  .map(name -> "--add-opens=java.base/java." + name + "=ALL-UNNAMED"),
              Stream.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"))
          .toList();

  private Jvm() {}

  static ProcessBuilder process(List<String> arguments, Path folder) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(OPTIONS);
    command.addAll(arguments);
    return command(command, folder);
  }

  static ProcessBuilder command(List<String> command, Path folder) {
    ProcessBuilder process = new ProcessBuilder(command).directory(folder.toFile());
    // The machine's own Hadoop or Wakeline must not show through.
    process
        .environment()
        .keySet()
        .removeIf(
            name -> name.matches("(HADOOP|YARN|HIVE|TEZ|SPARK|PYSPARK|OPENLINEAGE|WAKELINE)_.*"));
    return process;
  }

  static Process start(ProcessBuilder process, Path log) throws IOException {
    return process.redirectErrorStream(true).redirectOutput(log.toFile()).start();
  }

  /** Returns the exit status of a process that ends by itself. */
  static int run(ProcessBuilder builder, Path log) throws IOException, InterruptedException {
    Process process = start(builder, log);
    try {
      if (!process.waitFor(5, MINUTES)) {
        throw new IllegalStateException("A process did not exit by itself. Its log is " + log);
      }
      return process.exitValue();
    } finally {
      process.destroyForcibly();
    }
  }

  /** The jars of the engine in this folder of the testbed. */
  static List<Path> classPath(String module) throws IOException {
    String entries =
        Files.readString(Checkout.built("testbed/" + module + "/target/classpath.txt"));
    return Stream.of(entries.split(File.pathSeparator, -1)).map(Path::of).toList();
  }

  static String join(List<Path> jars, String separator) {
    return jars.stream().map(Path::toString).collect(joining(separator));
  }

  static Path writeList(List<Path> classPath, Path list) throws IOException {
    return Files.write(list, classPath.stream().map(p -> p.toAbsolutePath().toString()).toList());
  }

  /** Loads from what a list names. Hive 2.3 and 3.1 cast their own loader to URLClassLoader. */
  static ClassLoader loader(Path list) throws IOException {
    List<URL> urls = new ArrayList<>();
    for (String entry : Files.readAllLines(list)) {
      urls.add(Path.of(entry).toUri().toURL());
    }
    return new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
  }

  /**
   * Different ports, all free a moment ago. They lie below those that the system hands out, or a
   * server that asks for any port could get one before its owner has started.
   */
  static List<Integer> freePorts(int count) {
    return new Random()
        .ints(10_000, 32_768)
        .distinct()
        .filter(Jvm::isFree)
        .limit(count)
        .boxed()
        .toList();
  }

  private static boolean isFree(int port) {
    try (ServerSocket probe = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
      return probe.isBound();
    } catch (IOException taken) {
      return false;
    }
  }
}
