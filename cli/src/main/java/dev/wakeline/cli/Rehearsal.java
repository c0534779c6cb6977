package dev.wakeline.cli;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.wakeline.collector.Collector;
import dev.wakeline.collector.DataDirectory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;

/**
 * Starts and stops an empty collector. The build runs this so that the JVM can archive the classes
 * that a start loads, which makes later starts quicker.
 */
final class Rehearsal {
  private Rehearsal() {}

  public static void main(String[] arguments) throws IOException {
    Path folder = Files.createTempDirectory("wakeline-rehearsal");
    try {
      Wakeline.commandLine().parseArgs("serve");
      Collector.Options options =
          new Collector.Options("127.0.0.1", 0, new DataDirectory(folder), Map.of());
      Collector.start(options, Clock.systemUTC()).close();
    } finally {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }
}
