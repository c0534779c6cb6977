package dev.wakeline.inventory.metastore;

import dev.wakeline.polling.SourceOption;
import dev.wakeline.polling.SourceSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One of the metastore's servers. */
record Endpoint(String host, int port, boolean tls) {
  private static final int DEFAULT_PORT = 9083;

  /** Not by URI, which refuses a host with an underscore. */
  private static final Pattern FORM =
      Pattern.compile("(?i)thrift(s?)://([a-z0-9._-]+|\\[[0-9a-f:.]+])(?::([0-9]{1,5}))?/?");

  static List<Endpoint> parseAll(SourceSettings settings) {
    List<Endpoint> endpoints = new ArrayList<>();
    for (String text : settings.list(SourceOption.FROM)) {
      Matcher parts = FORM.matcher(text);
      if (!parts.matches()) {
        throw mistake();
      }
      int port = parts.group(3) == null ? DEFAULT_PORT : Integer.parseInt(parts.group(3));
      if (port == 0 || port > 65_535) {
        throw mistake();
      }
      boolean tls = !parts.group(1).isEmpty() || settings.caFile().isPresent();
      endpoints.add(new Endpoint(parts.group(2).toLowerCase(Locale.ROOT), port, tls));
    }
    if (endpoints.isEmpty()) {
      throw mistake();
    }
    return endpoints;
  }

  private static IllegalArgumentException mistake() {
    return new IllegalArgumentException(
        "from must be the value of hive.metastore.uris, such as thrift://hms1:9083,thrift://hms2:9083.");
  }

  @Override
  public String toString() {
    return host + ":" + port;
  }
}
