package dev.wakeline.collector.ranger;

import com.google.common.collect.ImmutableSortedMap;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/**
 * How Ranger Admin is reached.
 *
 * @param url with no slash at its end
 * @param services the name of Ranger's Hive service for each cluster
 * @param trust null for the JVM's own
 * @param timeout for one request
 */
public record RangerSettings(
    URI url,
    String user,
    String password,
    Map<String, String> services,
    @Nullable SSLContext trust,
    Duration timeout) {
  public RangerSettings {
    services = ImmutableSortedMap.copyOf(services);
  }

  @Override
  public String toString() {
    return user + " at " + url;
  }
}
