package dev.wakeline.emitter;

import dev.wakeline.events.Source;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Describes this process as a source. May wait for DNS. */
final class Sources {
  /** Stands for a malformed cluster. Batches that hold it are never sent as they are. */
  static final String NO_CLUSTER = "";

  private Sources() {}

  static Source create(String type, @Nullable String engine, Settings settings) {
    String version = Sources.class.getPackage().getImplementationVersion();
    return new Source(
        UUID.randomUUID().toString(),
        type,
        hostName(),
        settings.cluster().orElse(NO_CLUSTER),
        version == null ? "unknown" : version,
        engine);
  }

  private static String hostName() {
    try {
      return InetAddress.getLocalHost().getHostName();
    } catch (UnknownHostException e) {
      return System.getenv().getOrDefault("HOSTNAME", "unknown");
    }
  }
}
