package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "channels",
    description = "List, add, test or remove the places that alerts are sent to.",
    subcommands = {
      ChannelsCommand.Add.class,
      ChannelsCommand.Test.class,
      ChannelsCommand.Remove.class
    })
final class ChannelsCommand extends QueryCommand {
  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return api.get("channels", Map.of());
  }

  @Override
  void show(JsonNode answer) {
    if (answer.path("items").isEmpty()) {
      out().println("There are no channels. Add one with wakeline channels add.");
      return;
    }
    Table table = Table.headed("NAME", "KIND", "WAITING", "LAST SENT", "TROUBLE");
    for (JsonNode channel : answer.path("items")) {
      table.row(
          Cells.text(channel.path("name")),
          Cells.text(channel.path("kind")),
          Cells.number(channel.path("waiting")),
          channel.hasNonNull("lastSentAt") ? Cells.time(channel.path("lastSentAt")) : "never",
          channel.hasNonNull("lastError")
              ? Cells.text(channel.path("lastError"))
              : Cells.list(
                  channel.path("unreached"),
                  missed -> missed.path("recipient").asText() + " is not reached"));
    }
    table.print(out());
  }

  @Command(
      name = "add",
      description = {
        "Add a channel.",
        "Its URL and secret are asked for, or read from two lines of standard input, so that"
            + " neither is in the process list or the shell's history. --url is the collector's."
      })
  static final class Add extends QueryCommand {
    @Parameters(index = "0", paramLabel = "NAME", description = "What subscriptions will call it.")
    private String name = "";

    @Option(
        names = "--kind",
        required = true,
        paramLabel = "K",
        description = "dingtalk, wecom, feishu, slack, mail or webhook.")
    private String kind = "";

    @Option(names = "--from", paramLabel = "A", description = "For mail: the sender's address.")
    private String from = "";

    @Option(names = "--user", paramLabel = "U", description = "For mail: whose password it is.")
    private String user = "";

    @Option(names = "--replace", description = "Replace the settings of the channel of that name.")
    private boolean replace;

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      List<String> secrets = SecretInput.read("URL: ", "Secret or password, if any: ");
      if (secrets.isEmpty() || secrets.size() > 2) {
        throw new Failure(
            "Give the URL on the first line of standard input, and any secret on the second.");
      }
      Map<String, String> fields =
          Map.of(
              "name",
              name,
              "kind",
              kind,
              "from",
              from,
              "user",
              user,
              "url",
              secrets.get(0),
              "secret",
              secrets.size() > 1 ? secrets.get(1) : "");
      return replace
          ? api.sendFields("PUT", "channel", fields)
          : api.sendFields("POST", "channels", fields);
    }

    @Override
    void show(JsonNode channel) {
      out().println(Text.line("Saved " + name + ". Try it with wakeline channels test " + name));
    }
  }

  @Command(name = "test", description = "Send a test message. Exits with 1 if it is not taken.")
  static final class Test extends QueryCommand {
    @Parameters(index = "0", paramLabel = "NAME", description = "The channel.")
    private String name = "";

    @Option(names = "--to", paramLabel = "A", description = "For mail. Default: its from address.")
    private String to = "";

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      JsonNode result = api.send("POST", "channel/test", Map.of("name", name, "to", to));
      if (!result.path("delivered").asBoolean()) {
        throw new Failure("The test of " + name + " failed. " + Cells.text(result.path("error")));
      }
      return result;
    }

    @Override
    void show(JsonNode result) {
      out().println(Text.line(name + " took the test message."));
    }
  }

  @Command(name = "remove", description = "Remove a channel and its subscriptions.")
  static final class Remove extends QueryCommand {
    @Parameters(index = "0", paramLabel = "NAME", description = "The channel.")
    private String name = "";

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.send("DELETE", "channel", Map.of("name", name));
    }

    @Override
    void show(JsonNode result) {
      long withdrawn = result.path("withdrawn").asLong();
      out()
          .println(
              Text.line(
                  "Removed "
                      + name
                      + "."
                      + (withdrawn == 0
                          ? ""
                          : " " + Text.count(withdrawn, "waiting alert") + " will not be sent.")));
    }
  }
}
