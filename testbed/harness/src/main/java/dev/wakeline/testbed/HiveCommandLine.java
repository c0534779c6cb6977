package dev.wakeline.testbed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Hive 4's command line client, a JVM that lives for one script. Needs a build with -Pfull. */
public final class HiveCommandLine {
  private HiveCommandLine() {}

  /** Does as {@code hive -e} does, and returns its exit status. Its output is in hive.log. */
  public static int run(HiveSetup setup, String script) throws IOException, InterruptedException {
    // Logging in the background needs a library that nothing else does.
    setup.site("hive.async.log.enabled", "false");
    Path temporary = Files.createTempDirectory(setup.folder, "tmp");
    return Jvm.run(
        HiveLaunch.commandLine(setup, temporary, script), setup.folder.resolve("hive.log"));
  }
}
