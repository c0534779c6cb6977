package dev.wakeline.testbed;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A real Hive in a JVM of its own. */
public final class HiveProcess extends EngineProcess {
  private final String url;

  private HiveProcess(HiveSetup setup, Path temporary) throws IOException {
    super("Hive", HiveLaunch.host(setup, temporary), temporary, setup.folder.resolve("hive.log"));
    // Embedded, the driver sends the user's name only without SASL.
    // A server opens its port a moment after it has started.
    this.url =
        setup.serverPort == null
            ? "jdbc:hive2:///;auth=noSasl"
            : "jdbc:hive2://" + Jvm.LOOPBACK + ":" + setup.serverPort + "/;retries=30";
  }

  /** Starts the JVM. Hive itself starts with the first session, which takes some seconds. */
  public static HiveProcess start(HiveSetup setup) {
    try {
      // Apart from the folder, as Hadoop's local shuffle fails under a path with a space in it.
      HiveProcess hive = new HiveProcess(setup, Files.createTempDirectory("wakeline-hive-"));
      if (setup.metastoreSchema != null) {
        try (HiveSession derby = hive.connect("APP", HiveSite.metastoreUrl(setup.folder))) {
          derby.runScript(Files.readString(setup.metastoreSchema));
        }
      }
      return hive;
    } catch (IOException e) {
      throw new UncheckedIOException("Could not start Hive in " + setup.folder, e);
    }
  }

  public String jdbcUrl() {
    return url;
  }

  @Override
  public HiveSession openSession() {
    return openSession("etl");
  }

  public HiveSession openSession(String user) {
    return openSession(user, Map.of());
  }

  /** Opens a session whose JDBC URL overrides these settings. */
  public HiveSession openSession(String user, Map<String, String> overrides) {
    String query =
        overrides.entrySet().stream()
            .map(e -> e.getKey() + "=" + e.getValue())
            .collect(joining(";"));
    return connect(user, url + (query.isEmpty() ? "" : "?" + query));
  }

  private HiveSession connect(String user, String url) {
    return new HiveSession(this, open(id -> new Request.Connect(id, user, url)));
  }
}
