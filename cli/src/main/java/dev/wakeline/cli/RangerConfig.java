package dev.wakeline.cli;

import com.google.common.base.CharMatcher;
import dev.wakeline.collector.ranger.RangerSettings;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** Reads the config file's ranger settings. */
record RangerConfig(ConfigSection options) {
  static final String PREFIX = "ranger.";

  private static final String SERVICE = "service.";
  private static final List<String> OPTIONS =
      List.of("url", "user", "password-file", "ca-file", "allow-clear-text", "timeout-seconds");

  /** Null if the file has none. */
  static @Nullable RangerSettings parse(Path file, Properties properties) {
    ConfigSection options = ConfigSection.of(file, PREFIX, properties);
    return options.values().isEmpty() ? null : new RangerConfig(options).settings();
  }

  private RangerSettings settings() {
    options.refuseUnknown(
        option -> OPTIONS.contains(option) || option.matches("service\\.[^/\\s]+"),
        "Ranger has " + String.join(", ", OPTIONS) + " and service.<cluster>.");
    String seconds =
        options.matching("timeout-seconds", "10", "[1-9]|[1-5][0-9]|60", "a number from 1 to 60");
    return new RangerSettings(
        url(),
        options.matching("user", options.required("user"), "[^:]+", "a name with no colon"),
        options.secret("password-file"),
        services(),
        options.trust(),
        Duration.ofSeconds(Integer.parseInt(seconds)));
  }

  private URI url() {
    String typed = options.required("url");
    // The message on any other mistake quotes the value.
    if (typed.contains("@")) {
      throw options.failure(
          "ranger.url holds an account. Use ranger.user and ranger.password-file.");
    }
    URI url = address(typed);
    boolean clear =
        options.matching("allow-clear-text", "false", "true|false", "true or false").equals("true");
    boolean loopback = url.getHost().matches("localhost|127(\\.[0-9]+){3}|\\[::1]");
    if (url.getScheme().equals("http") && !loopback && !clear) {
      throw options.failure(
          "with http, Ranger's password would cross the network unencrypted. Use https, or set ranger.allow-clear-text = true.");
    }
    return url;
  }

  private URI address(String typed) {
    Failure mistake =
        ServeConfig.mistake(
            options.where("url"),
            typed,
            "Ranger Admin's address, such as https://ranger.example.com:6182");
    try {
      URI url = new URI(CharMatcher.is('/').trimTrailingFrom(typed));
      if (!typed.matches("https?://[^?#]+") || url.getHost() == null || url.getPort() > 65_535) {
        throw mistake;
      }
      return url;
    } catch (URISyntaxException e) {
      throw mistake;
    }
  }

  private Map<String, String> services() {
    Map<String, String> services = new HashMap<>();
    for (String option : options.values().keySet()) {
      if (option.startsWith(SERVICE)) {
        String cluster = option.substring(SERVICE.length()).toLowerCase(Locale.ROOT);
        String service =
            options.matching(option, "", "\\w[\\w -]*", "the name of a Hive service in Ranger");
        if (services.put(cluster, service) != null) {
          throw options.failure("the cluster " + cluster + " has two services in Ranger.");
        }
      }
    }
    if (services.isEmpty()) {
      throw options.failure(
          "name Ranger's Hive service for each cluster, as in ranger.service.default = cm_hive.");
    }
    return services;
  }
}
