package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that proves who asks by a password, and sends no token. */
abstract class ByPasswordCommand extends QueryCommand {
  @Option(
      names = "--user",
      paramLabel = "NAME",
      description = "Your user name. Default: the one that you have on this machine.")
  private String user = System.getProperty("user.name");

  final String user() {
    return user;
  }

  @Override
  @Nullable String tokenFor(URI url) {
    if (url.getScheme().equals("http") && !LocalTokens.isLoopback(url)) {
      err()
          .println(
              "wakeline: warning: " + url + " is plain HTTP, so the password is not encrypted.");
    }
    return null;
  }

  /** A role or a number of days that is empty is the collector's default. */
  final JsonNode makeToken(Api api, String name, String role, String days)
      throws InterruptedException {
    String password = SecretInput.one("the password of " + Text.line(user));
    return api.sendFields(
        "POST",
        "tokens",
        Map.of("user", user, "password", password, "name", name, "role", role, "days", days));
  }
}
