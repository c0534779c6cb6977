package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "users",
    description = "List, add or change the accounts. For admins.",
    subcommands = {
      UsersCommand.Add.class,
      UsersCommand.SetRole.class,
      UsersCommand.Reset.class,
      UsersCommand.Disable.class,
      UsersCommand.Enable.class
    })
final class UsersCommand extends ListCommand {
  private static final String ROLES = "viewer, editor or admin.";
  private static final String ASKS =
      "It asks for the password, or reads it from standard input. It needs the admin token.";

  @Option(names = "--name", paramLabel = "PART", description = "Only names that contain this.")
  private String part = "";

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return page(api, "users", Map.of("q", part));
  }

  @Override
  void showItems(JsonNode users) {
    tableOf(users).print(out());
  }

  @Override
  String whenEmpty() {
    return "There are no such users. Add one with wakeline users add.";
  }

  private static Table tableOf(Iterable<JsonNode> users) {
    Table table = Table.headed("NAME", "ROLE", "ACCOUNT", "STATE", "LAST SIGNED IN");
    for (JsonNode user : users) {
      table.row(
          Cells.text(user.path("name")),
          user.path("role").asText("none"),
          Cells.text(user.path("origin")),
          user.path("disabled").asBoolean() ? "disabled" : "enabled",
          user.hasNonNull("signedInAt") ? Cells.time(user.path("signedInAt")) : "never");
    }
    return table;
  }

  /** Shows the account as it is afterwards. */
  abstract static class Change extends QueryCommand {
    @Parameters(index = "0", paramLabel = "NAME", description = "The user.")
    private String name = "";

    final String name() {
      return name;
    }

    final String newPassword() {
      return SecretInput.confirmed(SecretInput.one("a password for " + Text.line(name)));
    }

    @Override
    final void show(JsonNode user) {
      tableOf(List.of(user)).print(out());
    }
  }

  @Command(
      name = "add",
      description = {"Add a local user.", ASKS})
  static final class Add extends Change {
    @Option(names = "--role", paramLabel = "R", description = ROLES + " Default: viewer.")
    private String role = "";

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.sendFields(
          "POST", "users", Map.of("name", name(), "role", role, "password", newPassword()));
    }
  }

  @Command(name = "role", description = "Set a local user's role. It takes effect at once.")
  static final class SetRole extends Change {
    @Parameters(index = "1", paramLabel = "ROLE", description = ROLES)
    private String role = "";

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.sendFields("PUT", "user/role", Map.of("name", name(), "role", role));
    }
  }

  @Command(
      name = "reset",
      description = {"Give a local user a new password, and end all sessions and tokens.", ASKS})
  static final class Reset extends Change {
    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.sendFields(
          "PUT", "user/password", Map.of("name", name(), "password", newPassword()));
    }
  }

  @Command(name = "disable", description = "Shut a user out, and end all sessions and tokens.")
  static final class Disable extends Change {
    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.send("POST", "user/disable", Map.of("name", name()));
    }
  }

  @Command(name = "enable", description = "Let a disabled user sign in again.")
  static final class Enable extends Change {
    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.send("POST", "user/enable", Map.of("name", name()));
    }
  }
}
