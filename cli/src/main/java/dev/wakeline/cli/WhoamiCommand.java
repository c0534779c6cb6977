package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(name = "whoami", description = "Show as whom, and in which role, commands are run.")
final class WhoamiCommand extends QueryCommand {
  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return api.get("me", Map.of());
  }

  @Override
  void show(JsonNode me) {
    Table.indented()
        .fact("Name", Cells.text(me.path("name")))
        .fact("Role", Cells.text(me.path("role")))
        .fact("Account", Cells.optional(me.path("origin")))
        .fact("Token", me.hasNonNull("token") ? me.at("/token/name").asText() : "the admin token")
        .fact("Until", me.hasNonNull("token") ? Cells.time(me.at("/token/expiresAt")) : "")
        .print(out());
  }
}
