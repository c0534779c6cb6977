package dev.wakeline.testbed;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lays out a Spark's folder and prepares its JVM, as the script spark-submit does. */
final class SparkLaunch {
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

  /** The application is what follows spark-submit's options. */
  static ProcessBuilder submit(SparkSetup setup, Path temporary, List<String> application)
      throws IOException {
    List<Path> classPath = new ArrayList<>(List.of(setup.writeConf()));
    classPath.addAll(setup.engine.classPath());
    classPath.addAll(setup.addedJars());
    classPath.add(setup.engine.programs());
    classPath.add(Checkout.testbedCode());

    List<String> main = new ArrayList<>(OPTIONS);
    main.addAll(List.of("-cp", Jvm.join(classPath, File.pathSeparator)));
    main.add("org.apache.spark.deploy.SparkSubmit");
    setup.conf.forEach((key, value) -> main.addAll(List.of("--conf", key + "=" + value)));
    main.addAll(application);
    ProcessBuilder process = setup.jvm(temporary, main);
    process.environment().put("SPARK_LOCAL_IP", Jvm.LOOPBACK);
    return process;
  }
}
