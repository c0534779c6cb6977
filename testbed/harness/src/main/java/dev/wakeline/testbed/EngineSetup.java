package dev.wakeline.testbed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How to start an engine's JVM, in a folder of its own. */
public abstract class EngineSetup<S extends EngineSetup<S>> {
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

  final Path folder;
  final Map<String, String> site = new LinkedHashMap<>();
  final List<Path> extraJars = new ArrayList<>();
  private final List<String> jvmOptions = new ArrayList<>();
  private final Map<String, String> environment = new LinkedHashMap<>();

  EngineSetup(Path folder) {
    this.folder = folder.toAbsolutePath();
  }

  /** Sets one of Wakeline's settings, such as wakeline.url, where this engine's users would. */
  public abstract S wakeline(String name, String value);

  /** Sets a property in hive-site.xml. */
  public S site(String key, String value) {
    site.put(key, value);
    return self();
  }

  /** Adds a jar or a folder of classes to the engine's class path. */
  public S extraJar(Path jar) {
    extraJars.add(jar);
    return self();
  }

  public S systemProperty(String key, String value) {
    return jvmOption("-D" + key + "=" + value);
  }

  /** Adds an option after the testbed's own, so that it wins over them. */
  public S jvmOption(String option) {
    jvmOptions.add(option);
    return self();
  }

  public S environment(String name, String value) {
    environment.put(name, value);
    return self();
  }

  abstract S self();

  /** Returns a folder for the class path, with hive-site.xml and the settings of the log. */
  Path writeConf() throws IOException {
    Path conf = Files.createDirectories(folder.resolve("conf"));
    SiteFile.write(site, conf.resolve("hive-site.xml"));
    Files.writeString(conf.resolve("log4j2.properties"), LOG4J_2);
    return conf;
  }

  ProcessBuilder jvm(Path temporary, List<String> main) {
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
    arguments.addAll(jvmOptions);
    arguments.addAll(main);
    ProcessBuilder process = Jvm.process(arguments, folder);
    process.environment().putAll(environment);
    return process;
  }
}
