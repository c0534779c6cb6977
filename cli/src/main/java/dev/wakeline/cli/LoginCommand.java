package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "login",
    description = {
      "Keep a personal token for this collector, which later commands use.",
      "It asks for your password, or reads it from standard input, and makes the token."
    })
final class LoginCommand extends ByPasswordCommand {
  @Option(names = "--paste", description = "Ask for a token from the account page instead.")
  private boolean paste;

  @Option(names = "--days", paramLabel = "N", description = "How long it lasts. Default: 90.")
  private String days = "";

  private String secret = "";
  private String place = "";

  @Override
  @Nullable String tokenFor(URI url) {
    if (!paste) {
      return super.tokenFor(url);
    }
    secret = SecretInput.one("the token").strip();
    if (!secret.matches("wkl_\\w+")) {
      throw new Failure("That is no personal token. One starts with wkl_.");
    }
    return secret;
  }

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    JsonNode answer =
        paste
            ? api.get("me", Map.of())
            : makeToken(api, "login " + Instant.now().truncatedTo(ChronoUnit.MILLIS), "", days);
    Logins logins = Logins.ofThisUser();
    logins.store(api.url(), paste ? secret : answer.path("secret").asText());
    place = logins.fileFor(api.url()).toString();
    return answer.path("token");
  }

  @Override
  void show(JsonNode token) {
    out().println("You are logged in.");
    Table.indented()
        .fact("Role", Cells.text(token.path("role")))
        .fact("Until", Cells.time(token.path("expiresAt")))
        .fact("Kept in", place)
        .print(out());
  }
}
