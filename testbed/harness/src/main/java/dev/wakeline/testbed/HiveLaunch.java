package dev.wakeline.testbed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Lays out a Hive's folder and starts its JVM. */
final class HiveLaunch {
  private static final List<String> OPENED_PACKAGES =
      List.of("net", "util", "util.regex", "util.concurrent.atomic", "lang", "nio", "time");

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
    Path conf = Files.createDirectories(setup.folder.resolve("conf"));
    HiveSite.write(setup.site, conf.resolve("hive-site.xml"));
    Files.writeString(conf.resolve("log4j2.properties"), LOG4J_2);

    List<Path> classPath = new ArrayList<>(List.of(conf));
    classPath.addAll(setup.engine.classPath());
    classPath.addAll(setup.addedJars());
    Path classPathFile = conf.resolve("classpath.txt");
    Files.write(classPathFile, classPath.stream().map(p -> p.toAbsolutePath().toString()).toList());

    ProcessBuilder process =
        new ProcessBuilder(command(setup, temporary, classPathFile))
            .directory(setup.folder.toFile())
            .redirectError(log.toFile());
    // The machine's own Hadoop or Wakeline must not show through.
    process.environment().keySet().removeIf(name -> name.matches("(HADOOP|HIVE|TEZ|WAKELINE)_.*"));
    process.environment().putAll(setup.environment);
    return process.start();
  }

  private static List<String> command(HiveSetup setup, Path temporary, Path classPathFile) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    OPENED_PACKAGES.forEach(
        name -> command.add("--add-opens=java.base/java." + name + "=ALL-UNNAMED"));
    command.addAll(
        List.of(
            "-Xms512m",
            "-Xmx2g",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:ReservedCodeCacheSize=192m",
            "-XX:+DisableExplicitGC",
            // Standard output carries the replies.
            "-XX:+DisplayVMOutputToStderr",
            "-Xlog:disable",
            "-Dfile.encoding=UTF-8",
            "-Dderby.system.durability=test",
            "-Djava.io.tmpdir=" + temporary));
    command.addAll(setup.jvmOptions);
    command.addAll(
        List.of(
            "-cp",
            Checkout.testbedCode().toString(),
            HiveHost.class.getName(),
            classPathFile.toString()));
    return command;
  }
}
