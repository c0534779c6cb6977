package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "dictionary",
    description = "List the dictionary's edits and tags, undo an edit, or import and export CSV.",
    subcommands = {
      DictionaryCommand.History.class,
      DictionaryCommand.Restore.class,
      DictionaryCommand.Tags.class,
      ImportCommand.class,
      DictionaryCommand.Export.class
    })
final class DictionaryCommand extends Subcommand {
  @Override
  void run() {
    throw mistake("Add history, restore, tags, import or export. To edit, use wakeline describe.");
  }

  @Command(
      name = "history",
      description = "List the edits of a column, a table or all, the newest first.")
  static final class History extends ListCommand {
    @Parameters(
        index = "0",
        arity = "0..1",
        paramLabel = "DATASET",
        description = DatasetNames.HELP)
    private @Nullable String name;

    @Parameters(
        index = "1",
        arity = "0..1",
        paramLabel = "COLUMN",
        description = "Only this column's.")
    private String column = "";

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return page(
          api,
          "dictionary/history",
          name == null ? Map.of() : Map.of("urn", urnOf(name), "column", column));
    }

    @Override
    void showItems(JsonNode items) {
      Table table =
          Table.headed("EDIT", "WHEN", "WHO", "OF", "PART", "BEFORE", "AFTER").alignRight(0);
      for (JsonNode edit : items) {
        table.row(
            edit.path("id").asText(),
            Cells.time(edit.path("time")),
            edit.path("author").asText(),
            NoteCells.subject(edit.path("urn"), edit.path("column")),
            edit.path("part").asText(),
            NoteCells.excerpt(edit.path("before").asText()),
            NoteCells.excerpt(edit.path("after").asText()));
      }
      table.print(out());
    }

    @Override
    String whenEmpty() {
      return "Nothing has been written. See wakeline describe --help.";
    }
  }

  @Command(name = "restore", description = "Put back the text that an edit replaced.")
  static final class Restore extends QueryCommand {
    @Parameters(paramLabel = "EDIT", description = "Its number in wakeline dictionary history.")
    private long id;

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.send("POST", "dictionary/restore", Map.of("id", Long.toString(id)));
    }

    @Override
    void show(JsonNode note) {
      out()
          .printf(
              "The text from before edit %d is back. The note is at version %d.%n",
              id, note.path("version").asLong());
    }
  }

  @Command(name = "tags", description = "List the tags of tables and columns, the most used first.")
  static final class Tags extends QueryCommand {
    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.get("dictionary/tags", Map.of());
    }

    @Override
    void show(JsonNode answer) {
      if (answer.path("items").isEmpty()) {
        out().println("Nothing has a tag. Give one with wakeline describe DATASET --add-tag TAG.");
      }
      answer.path("items").forEach(tag -> out().println(Text.line(tag.asText())));
    }
  }

  @Command(name = "export", description = "Save what is written as CSV, for a spreadsheet.")
  static final class Export extends QueryCommand {
    @Parameters(paramLabel = "FILE", description = "It is replaced if it exists.")
    private Path file = Path.of("");

    @Option(
        names = "--database",
        paramLabel = "DB",
        description =
            "Only its tables, or with dw.order* some of them, with a row for every column.")
    private String database = "";

    @Option(
        names = "--table",
        paramLabel = "DATASET",
        description = "Only this one, with a row for every column.")
    private @Nullable String table;

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      if (table != null && !database.isEmpty()) {
        throw mistake("Give --database or --table, and not both.");
      }
      api.saveCsv(
          "dictionary/export",
          table == null ? Map.of("database", database) : Map.of("urn", urnOf(table)),
          file);
      return JsonNodeFactory.instance.objectNode().put("file", file.toString());
    }

    @Override
    void show(JsonNode answer) {
      out().println(Text.line("Saved " + file + "."));
    }
  }
}
