package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "models",
    description = "List, show or edit the models: subjects with their tables and joins.",
    subcommands = {
      ModelsCommand.Show.class,
      ModelsCommand.Create.class,
      ModelsCommand.Rewrite.class,
      ModelsCommand.Add.class,
      ModelsCommand.Remove.class,
      ModelsCommand.Delete.class
    })
final class ModelsCommand extends QueryCommand {
  private static final String DESCRIPTION_HELP = "What a newcomer should know, in Markdown.";

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return api.get("models", Map.of());
  }

  @Override
  void show(JsonNode answer) {
    if (answer.path("items").isEmpty()) {
      out().println("There are no models. See wakeline models create --help.");
      return;
    }
    Table table = Table.headed("NAME", "TABLES", "EDITED", "BY").alignRight(1);
    for (JsonNode model : answer.path("items")) {
      table.row(
          model.path("name").asText(),
          Cells.number(model.path("tables")),
          Cells.time(model.path("editedAt")),
          model.path("editedBy").asText());
    }
    table.print(out());
  }

  /** A command on one model, which it shows afterwards. */
  abstract static class OfOne extends QueryCommand {
    @Parameters(index = "0", paramLabel = "NAME", description = "The model's name.")
    String name = "";

    @Override
    void show(JsonNode model) {
      out().println(Text.line(model.path("name").asText()));
      Text.block(model.path("description").asText()).forEach(line -> out().println("  " + line));
      Table tables = Table.indented();
      for (JsonNode table : model.path("tables")) {
        tables.row(
            nameOf(table.path("urn")),
            table.path("dropped").asBoolean() ? "dropped" : Cells.optional(table.path("comment")));
      }
      tables.printUnder("Tables", out());
      out().println();
      JoinsCommand.print(model.path("joins"), out());
      Table others = Table.indented();
      for (JsonNode other : model.path("suggestions")) {
        others.row(
            nameOf(other.path("urn")),
            "with " + nameOf(other.path("joinedWith")),
            "runs: " + Cells.number(other.path("runs")));
      }
      others.printUnder("Runs also join", out());
    }

    private static String nameOf(JsonNode urn) {
      return DatasetNames.typed(urn.asText());
    }

    final List<String> urns(List<String> tables) {
      return tables.stream().map(this::urnOf).toList();
    }
  }

  @Command(name = "show", description = "Show a model's tables and joins.")
  static final class Show extends OfOne {
    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.get("model", Map.of("name", name));
    }
  }

  @Command(name = "create", description = "Make a model.")
  static final class Create extends OfOne {
    @Parameters(index = "1..*", paramLabel = "TABLE", description = DatasetNames.HELP)
    private List<String> tables = new ArrayList<>();

    @Option(names = "--description", paramLabel = "TEXT", description = DESCRIPTION_HELP)
    private String description = "";

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.sendJson(
          "POST",
          "models",
          Map.of(),
          Map.of("name", name, "description", description, "tables", urns(tables)));
    }
  }

  @Command(name = "edit", description = "Rename a model, or replace its description.")
  static final class Rewrite extends OfOne {
    @Option(names = "--name", paramLabel = "NAME", description = "Its new name.")
    private @Nullable String newName;

    @Option(names = "--description", paramLabel = "TEXT", description = DESCRIPTION_HELP)
    private @Nullable String description;

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      Map<String, @Nullable String> text = new HashMap<>();
      text.put("name", newName);
      text.put("description", description);
      return api.sendJson("PATCH", "model", Map.of("name", name), text);
    }
  }

  @Command(name = "add", description = "Add tables to a model.")
  static final class Add extends OfOne {
    @Parameters(
        index = "1..*",
        arity = "1..*",
        paramLabel = "TABLE",
        description = DatasetNames.HELP)
    private List<String> tables = new ArrayList<>();

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.sendJson(
          "POST", "model/tables", Map.of("name", name), Map.of("tables", urns(tables)));
    }
  }

  @Command(name = "remove", description = "Take a table out of a model.")
  static final class Remove extends OfOne {
    @Parameters(index = "1", paramLabel = "TABLE", description = DatasetNames.HELP)
    private String table = "";

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.send("DELETE", "model/tables", Map.of("name", name, "urn", urnOf(table)));
    }
  }

  @Command(name = "delete", description = "Delete a model. Its tables and their joins stay.")
  static final class Delete extends OfOne {
    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.send("DELETE", "model", Map.of("name", name));
    }

    @Override
    void show(JsonNode model) {
      out().println(Text.line(model.path("name").asText() + " is deleted."));
    }
  }
}
