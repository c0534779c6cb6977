package dev.wakeline.testbed;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lays out a Spark's folder and prepares its JVM, as the script spark-submit does. */
final class SparkLaunch {
  static final String SUBMIT = "org.apache.spark.deploy.SparkSubmit";

  /** What Spark needs on Java 17, beyond what Hive does. */
  static final List<String> OPTIONS =
      Stream.of(
              "java.lang.invoke",
              "java.lang.reflect",
              "java.io",
              "java.util.concurrent",
              "jdk.internal.ref",
              "sun.nio.ch",
              "sun.nio.cs",
              "sun.security.action",
              "sun.util.calendar")
          .map(name -> "--add-opens=java.base/" + name + "=ALL-UNNAMED")
          .toList();

  private SparkLaunch() {}

  /** An application with its driver in this JVM, and all its jars on the class path. */
  static ProcessBuilder host(SparkSetup setup, Path temporary) throws IOException {
    List<Path> jars = new ArrayList<>(setup.addedJars());
    jars.addAll(List.of(setup.engine.programs(), Checkout.testbedCode()));
    return submit(
        setup, temporary, jars, List.of("--class", SparkHost.class.getName(), "spark-internal"));
  }

  /** Runs spark-submit's class, with the set-up's settings ahead of the arguments. */
  static ProcessBuilder submit(
      SparkSetup setup, Path temporary, List<Path> jars, List<String> arguments)
      throws IOException {
    List<Path> classPath = new ArrayList<>(List.of(setup.writeConf()));
    classPath.addAll(
        setup.installedJars.isEmpty() ? setup.engine.classPath() : setup.installedJars);
    classPath.addAll(setup.yarnJars);
    classPath.addAll(jars);
    if (!setup.injected.isEmpty()) {
      Path resources = Files.createDirectories(setup.folder.resolve("injected"));
      SiteFile.write(setup.injected, resources.resolve(InjectingSubmit.RESOURCE));
      classPath.addAll(List.of(resources, Checkout.testbedCode()));
    }

    List<String> main = new ArrayList<>(OPTIONS);
    main.addAll(List.of("-cp", Jvm.join(classPath, File.pathSeparator)));
    main.add(setup.injected.isEmpty() ? SUBMIT : InjectingSubmit.class.getName());
    main.addAll(confOptions(setup));
    main.addAll(arguments);
    ProcessBuilder process = setup.jvm(temporary, main);
    process.environment().put("SPARK_LOCAL_IP", Jvm.LOOPBACK);
    return process;
  }

  static List<String> confOptions(SparkSetup setup) {
    return setup.conf.entrySet().stream()
        .flatMap(entry -> Stream.of("--conf", entry.getKey() + "=" + entry.getValue()))
        .toList();
  }
}
