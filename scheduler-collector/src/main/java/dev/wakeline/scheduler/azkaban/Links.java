package dev.wakeline.scheduler.azkaban;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wakeline.events.FlowName;
import dev.wakeline.polling.http.WebAddress;
import java.net.URI;
import java.net.URLEncoder;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The addresses of Azkaban's pages. Each is null unless its web address was given. */
record Links(Optional<URI> server) {
  static Links to(Optional<String> webUrl) {
    return new Links(
        webUrl.map(
            value ->
                WebAddress.parse(value.replaceFirst("/index$", ""))
                    .orElseThrow(
                        () ->
                            new IllegalArgumentException(
                                "web-url must be an http:// or https:// address with no user or query, such as https://azkaban.example.com:8443."))));
  }

  @Nullable String flow(FlowName name) {
    return page(
        "/manager?project="
            + encode(name.getProject().orElseThrow())
            + "&flow="
            + encode(name.getFlow()));
  }

  @Nullable String execution(int id) {
    return page("/executor?execid=" + id);
  }

  @Nullable String attempt(int execution, String path, int attempt) {
    return page("/executor?execid=" + execution + "&job=" + encode(path) + "&attempt=" + attempt);
  }

  private @Nullable String page(String path) {
    return server.map(address -> address + path).orElse(null);
  }

  private static String encode(String value) {
    return URLEncoder.encode(value, UTF_8);
  }
}
