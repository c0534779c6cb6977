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
    Source source = new Source();
    source.setId(UUID.randomUUID().toString());
    source.setType(type);
    source.setHost(hostName());
    source.setCluster(settings.cluster().orElse(NO_CLUSTER));
    source.setVersion(version == null ? "unknown" : version);
    if (engine != null) {
      source.setEngine(engine);
    }
    return source;
  }

  private static String hostName() {
    try {
      return InetAddress.getLocalHost().getHostName();
    } catch (UnknownHostException e) {
      return System.getenv().getOrDefault("HOSTNAME", "unknown");
    }
  }
}
