package dev.wakeline.yarn;

import com.google.common.base.Splitter;
import dev.wakeline.polling.http.WebAddress;
import java.net.URI;
import java.util.List;
import java.util.Optional;

/** Reads the addresses of a cluster's ResourceManagers. */
final class Addresses {
  private Addresses() {}

  /** No mistake quotes the value, which may hold a password. */
  static List<URI> parse(String value) {
    List<URI> addresses =
        Splitter.onPattern("[,\\s]")
            .omitEmptyStrings()
            .splitToStream(value)
            .map(Addresses::one)
            .distinct()
            .toList();
    if (addresses.isEmpty()) {
      throw mistake();
    }
    return addresses;
  }

  /** Takes the address of the ResourceManager's home page or API too, as a browser shows it. */
  private static URI one(String value) {
    URI url = WebAddress.parse(value).orElseThrow(Addresses::mistake);
    String prefix =
        url.getRawPath().replaceFirst("((/ws/v1)?/cluster(/apps|/info)?|/ws/v1|/ui2)$", "");
    return URI.create(url.getScheme() + "://" + url.getRawAuthority() + prefix);
  }

  /** The server that a redirect leads to. */
  static Optional<URI> server(String location) {
    try {
      return Optional.of(one(location.replaceFirst("(?s)^([^/]*//[^/?#]*).*", "$1")));
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  private static IllegalArgumentException mistake() {
    return new IllegalArgumentException(
        "from must be http:// or https:// addresses with no user or query, such as"
            + " http://rm1.example.com:8088,http://rm2.example.com:8088.");
  }
}
