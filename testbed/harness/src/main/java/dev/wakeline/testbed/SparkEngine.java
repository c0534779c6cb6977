package dev.wakeline.testbed;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A version of Spark. */
public enum SparkEngine {
  SPARK_3("3.5.10", "spark-3"),
  SPARK_4("4.3.0", "spark-4"),
  /** Built only under -Pfull. Iceberg runs on this and on 3.5, but not on 4.3. */
  SPARK_4_1("4.1.4", "spark-4.1");

  private final String version;
  private final String module;

  SparkEngine(String version, String module) {
    this.version = version;
    this.module = module;
  }

  public String version() {
    return version;
  }

  List<Path> classPath() throws IOException {
    return Jvm.classPath(module);
  }

  /** The classes of testbed/spark, compiled against this version. */
  Path programs() {
    return Checkout.built("testbed/%1$s/target/wakeline-testbed-%1$s.jar".formatted(module));
  }

  /** A library that is on the class path only where a test asks for it. */
  Path optionalJar(String name) {
    return Checkout.built("testbed/%s/target/dependency/%s.jar".formatted(module, name));
  }
}
