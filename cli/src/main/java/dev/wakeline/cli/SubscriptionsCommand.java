package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Strings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "subscriptions",
    description = "List, add or remove the rules that lead alerts to channels.",
    subcommands = {SubscriptionsCommand.Add.class, SubscriptionsCommand.Remove.class})
final class SubscriptionsCommand extends ListCommand {
  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return page(api, "subscriptions", Map.of());
  }

  @Override
  void showItems(JsonNode subscriptions) {
    table(subscriptions).print(out());
  }

  @Override
  String whenEmpty() {
    return "There are no subscriptions. Add one with wakeline subscriptions add.";
  }

  private static Table table(Iterable<JsonNode> subscriptions) {
    Table table = Table.headed("ID", "BY", "FOLLOWS", "ALERTS", "CHANNEL", "ADDRESS");
    for (JsonNode wish : subscriptions) {
      String kind = Cells.text(wish.path("kind"));
      String target = Cells.optional(wish.path("target"));
      table.row(
          wish.path("id").asText(),
          kind.replace('_', ' '),
          kind.equals("table") ? DatasetNames.typed(target) : target,
          wish.path("highOnly").asBoolean() ? "high only" : "all",
          Cells.text(wish.path("channel")),
          Cells.optional(wish.path("address")));
    }
    return table;
  }

  @Command(name = "add", description = "Lead some alerts to a channel.")
  static final class Add extends QueryCommand {
    @Parameters(index = "0", paramLabel = "CHANNEL", description = "Where they go.")
    private String channel = "";

    @ArgGroup(multiplicity = "1")
    private By by = new By();

    @Option(
        names = "--to",
        paramLabel = "A",
        description =
            "For mail: an address, or with --every-owner one such as {owner}@example.com.")
    private String address = "";

    @Option(names = "--high-only", description = "Leave out safe changes that break no job.")
    private boolean highOnly;

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      Map<String, String> fields = new HashMap<>(by.fields(names()));
      fields.putAll(
          Map.of("channel", channel, "address", address, "highOnly", Boolean.toString(highOnly)));
      return api.sendFields("POST", "subscriptions", fields);
    }

    @Override
    void show(JsonNode subscription) {
      table(List.of(subscription)).print(out());
    }
  }

  private static final class By {
    @Option(names = "--table", paramLabel = "T", description = DatasetNames.HELP)
    private @Nullable String table;

    @Option(names = "--pattern", paramLabel = "P", description = "Such as 'dw.pay_*'.")
    private @Nullable String pattern;

    @Option(
        names = "--domain",
        paramLabel = "D",
        description = "Its tables, as its rules give them.")
    private @Nullable String domain;

    @Option(
        names = "--owner",
        paramLabel = "O",
        description = "Of a changed table or an affected job.")
    private @Nullable String owner;

    @Option(names = "--every-owner", description = "For mail: each owner who is concerned.")
    private boolean everyOwner;

    Map<String, String> fields(DatasetNames names) {
      if (everyOwner) {
        return Map.of("kind", "every_owner");
      } else if (table != null) {
        return Map.of("kind", "table", "target", names.urnToCome(table));
      } else if (domain != null) {
        return Map.of("kind", "domain", "target", domain);
      }
      return pattern != null
          ? Map.of("kind", "pattern", "target", pattern)
          : Map.of("kind", "owner", "target", Strings.nullToEmpty(owner));
    }
  }

  @Command(name = "remove", description = "End a subscription.")
  static final class Remove extends QueryCommand {
    @Parameters(index = "0", paramLabel = "ID", description = "As the list shows it.")
    private long id;

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.send("DELETE", "subscription", Map.of("id", Long.toString(id)));
    }

    @Override
    void show(JsonNode subscription) {
      out().println("Removed the subscription " + id + ".");
    }
  }
}
