package dev.wakeline.testbed;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Lays out a Hive's folder and starts its JVM. */
final class HiveLaunch {
  private static final String LOG4J_2 =
      """
      rootLogger.level = ${sys:testbed.log.level:-WARN}
      rootLogger.appenderRef.console.ref = console
      appender.console.type = Console
      appender.console.name = console
      appender.console.target = SYSTEM_ERR
      appender.console.layout.type = PatternLayout
      appender.console.layout.pattern = %d{HH:mm:ss.SSS} %p [%t] %c: %m%n
      loggers = wakeline, conf
      logger.conf.name = org.apache.hadoop.hive.conf.HiveConf
      logger.conf.level = ERROR
      logger.wakeline.name = dev.wakeline
      logger.wakeline.level = INFO
      """;

  private HiveLaunch() {}

  static Process start(HiveSetup setup, Path temporary, Path log) throws IOException {
    Path classPath = Jvm.writeList(layOut(setup), setup.folder.resolve("conf/classpath.txt"));
    List<String> main =
        List.of(
            "-cp",
            Checkout.testbedCode().toString(),
            HiveHost.class.getName(),
            classPath.toString(),
            Boolean.toString(setup.serverPort != null));
    return process(setup, temporary, main).redirectError(log.toFile()).start();
  }

  static ProcessBuilder commandLine(HiveSetup setup, Path temporary, String script)
      throws IOException {
    String classPath =
        layOut(setup).stream().map(Path::toString).collect(joining(File.pathSeparator));
    return process(
        setup,
        temporary,
        List.of("-cp", classPath, "org.apache.hadoop.hive.cli.CliDriver", "-e", script));
  }

  /** Returns the class path. */
  private static List<Path> layOut(HiveSetup setup) throws IOException {
    Path conf = Files.createDirectories(setup.folder.resolve("conf"));
    SiteFile.write(setup.site, conf.resolve("hive-site.xml"));
    Files.writeString(conf.resolve("log4j2.properties"), LOG4J_2);

    List<Path> classPath = new ArrayList<>(List.of(conf));
    classPath.addAll(setup.engine.classPath());
    classPath.addAll(setup.addedJars());
    return classPath;
  }

  private static ProcessBuilder process(HiveSetup setup, Path temporary, List<String> main) {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-Xms512m",
                "-Xmx2g",
                "-XX:ReservedCodeCacheSize=192m",
                "-XX:+DisableExplicitGC",
                // Standard output carries the replies.
                "-XX:+DisplayVMOutputToStderr",
                "-Xlog:disable",
                "-Dfile.encoding=UTF-8",
                "-Dderby.system.durability=test",
                "-Djava.io.tmpdir=" + temporary));
    arguments.addAll(setup.jvmOptions);
    arguments.addAll(main);
    ProcessBuilder process = Jvm.process(arguments, setup.folder);
    process.environment().putAll(setup.environment);
    return process;
  }
}
