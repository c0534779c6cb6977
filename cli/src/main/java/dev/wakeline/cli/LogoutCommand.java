package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(name = "logout", description = "Revoke and delete the token that login stored.")
final class LogoutCommand extends QueryCommand {
  @Override
  String tokenFor(URI url) {
    return Logins.ofThisUser()
        .tokenFor(url)
        .orElseThrow(() -> new Failure("You are not logged in to " + url + "."));
  }

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    Logins.ofThisUser().forget(api.url());
    try {
      String id = api.get("me", Map.of()).at("/token/id").asText();
      return api.send("DELETE", "token", Map.of("id", id));
    } catch (Failure e) {
      throw new Failure("The token is deleted here, but was not revoked. " + e.getMessage());
    }
  }

  @Override
  void show(JsonNode token) {
    out().println("You are logged out, and the token is revoked.");
  }
}
