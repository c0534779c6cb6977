package dev.wakeline.testbed;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Lays out a Hive's folder and prepares its JVM. */
final class HiveLaunch {
  private HiveLaunch() {}

  static ProcessBuilder host(HiveSetup setup, Path temporary) throws IOException {
    Path classPath = Jvm.writeList(layOut(setup), setup.folder.resolve("conf/classpath.txt"));
    List<String> main =
        List.of(
            "-cp",
            Checkout.testbedCode().toString(),
            HiveHost.class.getName(),
            classPath.toString(),
            Boolean.toString(setup.serverPort != null));
    return setup.jvm(temporary, main);
  }

  static ProcessBuilder commandLine(HiveSetup setup, Path temporary, String script)
      throws IOException {
    String classPath = Jvm.join(layOut(setup), File.pathSeparator);
    return setup.jvm(
        temporary, List.of("-cp", classPath, "org.apache.hadoop.hive.cli.CliDriver", "-e", script));
  }

  /** Returns the class path. */
  static List<Path> layOut(HiveSetup setup) throws IOException {
    Path conf = setup.writeConf();

    List<Path> classPath = new ArrayList<>(List.of(conf));
    classPath.addAll(setup.engine.classPath());
    classPath.addAll(setup.addedJars());
    return classPath;
  }
}
