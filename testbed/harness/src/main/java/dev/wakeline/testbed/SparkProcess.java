package dev.wakeline.testbed;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A real Spark driver in a JVM of its own. */
public final class SparkProcess extends EngineProcess {
  private SparkProcess(SparkSetup setup, Path temporary) throws IOException {
    super(
        "Spark", SparkLaunch.host(setup, temporary), temporary, setup.folder.resolve("spark.log"));
  }

  /** Starts the JVM. The application starts with the first session, which takes some seconds. */
  public static SparkProcess start(SparkSetup setup) {
    try {
      return new SparkProcess(setup, Files.createTempDirectory("wakeline-spark-"));
    } catch (IOException e) {
      throw new UncheckedIOException("Could not start Spark in " + setup.folder, e);
    }
  }

  /** After {@link SparkSession#stop}, this starts another application in the same JVM. */
  @Override
  public SparkSession openSession() {
    return new SparkSession(this, open(Request.Open::new));
  }
}
