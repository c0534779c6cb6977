package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "tokens",
    description = "List, add or revoke personal API tokens.",
    subcommands = {TokensCommand.Add.class, TokensCommand.Revoke.class})
final class TokensCommand extends QueryCommand {
  @Option(names = "--user", paramLabel = "NAME", description = "For admins: another user's.")
  private String user = "";

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return api.get("tokens", Map.of("user", user));
  }

  @Override
  void show(JsonNode answer) {
    if (answer.path("items").isEmpty()) {
      out().println("There are no personal tokens. Make one with wakeline tokens add.");
      return;
    }
    Table table = Table.headed("ID", "NAME", "ROLE", "EXPIRES", "LAST USED");
    for (JsonNode token : answer.path("items")) {
      table.row(
          token.path("id").asText(),
          Cells.text(token.path("name")),
          Cells.text(token.path("role")),
          Cells.time(token.path("expiresAt")),
          token.hasNonNull("usedAt") ? Cells.time(token.path("usedAt")) : "never");
    }
    table.print(out());
  }

  @Command(
      name = "add",
      description = {
        "Make a token for a script, and print it this once.",
        "It asks for your password, or reads it from standard input."
      })
  static final class Add extends ByPasswordCommand {
    @Parameters(paramLabel = "NAME", description = "Such as where it is used.")
    private String name = "";

    @Option(names = "--role", paramLabel = "R", description = "At most your own. Default: that.")
    private String role = "";

    @Option(names = "--days", paramLabel = "N", description = "Default: 90. At most 366.")
    private String days = "";

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return makeToken(api, name, role, days);
    }

    @Override
    void show(JsonNode issued) {
      out().println(Text.line(issued.path("secret").asText()));
    }
  }

  @Command(name = "revoke", description = "End a token at once.")
  static final class Revoke extends QueryCommand {
    @Parameters(paramLabel = "ID", description = "As the list gives it.")
    private String id = "";

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.send("DELETE", "token", Map.of("id", id));
    }

    @Override
    void show(JsonNode token) {
      out().println(Text.line("Revoked " + token.path("name").asText() + "."));
    }
  }
}
