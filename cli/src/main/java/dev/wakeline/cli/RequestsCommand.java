package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.web.Words;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "requests",
    description = "Ask for access to a table, and list or decide on such requests.",
    subcommands = {
      RequestsCommand.Ask.class,
      RequestsCommand.Show.class,
      RequestsCommand.Approve.class,
      RequestsCommand.Reject.class,
      RequestsCommand.Withdraw.class,
      RequestsCommand.Revoke.class,
      HoldersCommand.class
    })
final class RequestsCommand extends ListCommand {
  private static final int REASON_WIDTH = 50;

  @Option(
      names = "--show",
      paramLabel = "WHICH",
      description = "mine (the default), waiting for you, decided by you, or all.")
  private String show = "";

  @Option(names = "--user", paramLabel = "NAME", description = "Those of this user.")
  private String user = "";

  @Option(names = "--table", paramLabel = "TABLE", description = "Those for this table.")
  private String table = "";

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return page(
        api,
        "requests",
        Map.of("show", show, "user", user, "urn", table.isEmpty() ? "" : urnOf(table)));
  }

  @Override
  void showItems(JsonNode requests) {
    Table rows = Table.headed("ID", "TABLE", "ASKER", "STATE", "LAST DAY", "REASON").alignRight(0);
    for (JsonNode request : requests) {
      rows.row(
          request.path("id").asText(),
          DatasetNames.typed(request.path("urn").asText()),
          request.path("asker").asText(),
          RequestReport.stateOf(request),
          request.path("lastDay").asText(),
          Words.excerpt(request.path("reason").asText(), REASON_WIDTH));
    }
    rows.print(out());
  }

  @Override
  String whenEmpty() {
    return "There is no such request. See wakeline requests --help.";
  }

  /** A command whose answer is one request. */
  abstract static class One extends QueryCommand {
    @Override
    final void show(JsonNode request) {
      RequestReport.print(request, out());
    }
  }

  @Command(name = "ask", description = "Ask to read a table, or to keep your access for longer.")
  static final class Ask extends One {
    @Parameters(paramLabel = "TABLE", description = "Such as hr.salary.")
    private String table = "";

    @Option(
        names = "--reason",
        required = true,
        paramLabel = "TEXT",
        description = "Why you need it.")
    private String reason = "";

    @Option(
        names = "--until",
        required = true,
        paramLabel = "DAY",
        description = "The last day, within a year, such as 2026-03-31.")
    private String until = "";

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.sendJson(
          "POST",
          "requests",
          Map.of(),
          Map.of("urn", urnOf(table), "reason", reason, "until", until));
    }
  }

  @Command(name = "show", description = "Show a request, with the table's sensitive columns.")
  static final class Show extends One {
    @Parameters(paramLabel = "ID", description = "The request's number.")
    private String id = "";

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.get("request", Map.of("id", id));
    }
  }

  /** The API's route has the command's name. */
  abstract static class Move extends One {
    @Parameters(paramLabel = "ID", description = "The request's number.")
    private String id = "";

    @Option(
        names = "--note",
        paramLabel = "TEXT",
        description = "For the asker. A rejection and a revocation need one.")
    private String note = "";

    @Override
    final JsonNode ask(Api api) throws InterruptedException {
      String route = "request/" + getClass().getAnnotation(Command.class).name();
      return api.sendJson("POST", route, Map.of("id", id), Map.of("note", note));
    }
  }

  @Command(name = "approve", description = "Approve a request that waits for you.")
  static final class Approve extends Move {}

  @Command(name = "reject", description = "Reject a request that waits for you.")
  static final class Reject extends Move {}

  @Command(name = "withdraw", description = "Take back your request, or give up its access.")
  static final class Withdraw extends Move {}

  @Command(name = "revoke", description = "End someone's access early.")
  static final class Revoke extends Move {}
}
