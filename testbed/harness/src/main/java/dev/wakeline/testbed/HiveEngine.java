package dev.wakeline.testbed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A version of Hive and what runs its tasks. Hive 2 and 3 are built only under -Pfull. */
public enum HiveEngine {
  HIVE_4_MR("4.0.1", "mr"),
  HIVE_4_TEZ("4.0.1", "tez"),
  HIVE_3_MR("3.1.3", "mr"),
  HIVE_2_MR("2.3.10", "mr");

  private final String version;
  private final String runtime;

  HiveEngine(String version, String runtime) {
    this.version = version;
    this.runtime = runtime;
  }

  public String version() {
    return version;
  }

  public int major() {
    return Integer.parseInt(version.substring(0, version.indexOf('.')));
  }

  /** The value of hive.execution.engine. */
  public String runtime() {
    return runtime;
  }

  /** Makes a folder there that holds its JDBC driver with all that it needs. */
  public Path driverIn(Path folder) throws IOException {
    Path jars = Files.createDirectories(folder.resolve("driver"));
    for (Path jar : classPath()) {
      Files.createSymbolicLink(jars.resolve(jar.getFileName()), jar);
    }
    return jars;
  }

  List<Path> classPath() throws IOException {
    List<Path> entries = new ArrayList<>();
    if (this == HIVE_3_MR) {
      entries.add(Checkout.built("testbed/hive-3/target/wakeline-testbed-hive-3.jar"));
    }
    entries.addAll(Jvm.classPath("hive-" + major()));
    return entries;
  }
}
