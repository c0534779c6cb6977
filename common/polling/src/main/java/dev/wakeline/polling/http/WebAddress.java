package dev.wakeline.polling.http;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Optional;

/** Reads the address of a service. */
public final class WebAddress {
  private WebAddress() {}

  /** Without a last slash. Empty unless it is http:// or https:// with no user and no query. */
  public static Optional<URI> parse(String value) {
    try {
      URI url = new URI(value);
      String scheme = String.valueOf(url.getScheme()).toLowerCase(Locale.ROOT);
      if (!scheme.matches("https?")
          || url.getHost() == null
          || url.getPort() > 65_535
          || url.getRawUserInfo() != null
          || url.getRawQuery() != null) {
        return Optional.empty();
      }
      String server = url.getRawAuthority().toLowerCase(Locale.ROOT);
      return Optional.of(
          new URI(scheme + "://" + server + url.getRawPath().replaceFirst("/+$", "")));
    } catch (URISyntaxException e) {
      return Optional.empty();
    }
  }
}
