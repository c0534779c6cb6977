package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "describe",
    description = "Show or change what is written of a table or a column.",
    footer = {
      "%nAn empty text clears its part. For example:",
      "  wakeline describe dw.orders --text 'Paid orders.' --grain order --add-tag core",
      "  wakeline describe dw.orders status --value 1=paid --value 2=refunded"
    })
final class DescribeCommand extends QueryCommand {
  private static final String ROUTE = "dictionary/note";

  @Parameters(index = "0", paramLabel = "DATASET", description = DatasetNames.HELP)
  private String name = "";

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "COLUMN",
      description = "Without it, the dataset itself.")
  private String column = "";

  @Option(names = "--text", paramLabel = "MARKDOWN", description = "Set the description.")
  private @Nullable String text;

  @Option(names = "--grain", paramLabel = "G", description = "Set what one row stands for.")
  private @Nullable String grain;

  @Option(
      names = "--value",
      paramLabel = "V=MEANING",
      description =
          "Set the meanings of a column's values, in place of all that it has. Repeat it.")
  private List<String> values = new ArrayList<>();

  @Option(names = "--add-tag", paramLabel = "TAG", split = ",", description = "Add tags.")
  private List<String> added = new ArrayList<>();

  @Option(names = "--remove-tag", paramLabel = "TAG", split = ",", description = "Remove tags.")
  private List<String> removed = new ArrayList<>();

  @Option(
      names = "--if-version",
      paramLabel = "N",
      description = "Fail if someone has edited it since this version.")
  private @Nullable Long version;

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    Map<String, String> subject = Map.of("urn", urnOf(name), "column", column);
    JsonNode note = api.get(ROUTE, subject);
    Map<String, Object> patch = new HashMap<>();
    if (text != null) {
      patch.put("description", text);
    }
    if (grain != null) {
      patch.put("grain", grain);
    }
    if (!values.isEmpty()) {
      patch.put("values", String.join("\n", values));
    }
    if (!added.isEmpty() || !removed.isEmpty()) {
      patch.put("tags", tagsFrom(note));
    }
    if (patch.isEmpty()) {
      return note;
    }
    patch.put("version", version == null ? note.path("version").asLong() : version);
    return api.patch(ROUTE, subject, patch);
  }

  private Set<String> tagsFrom(JsonNode note) {
    Set<String> tags = new TreeSet<>(added);
    note.path("tags").forEach(tag -> tags.add(tag.asText()));
    removed.forEach(tag -> tags.remove(tag.strip().toLowerCase(Locale.ROOT)));
    return tags;
  }

  @Override
  void show(JsonNode note) {
    out().println(Text.line(DatasetNames.typed(name) + (column.isEmpty() ? "" : "." + column)));
    Table.indented()
        .fact("One row per", Cells.optional(note.path("grain")))
        .fact("Tags", Cells.list(note.path("tags")))
        .row(
            "Version",
            note.path("version").asLong() == 0
                ? "0: nothing is written of it"
                : note.path("version").asText())
        .print(out());
    section("Description", note.path("description"));
    section(
        "Description, from " + Text.line(NoteCells.origin(note.path("inheritedText"))),
        note.at("/inheritedText/text"));
    printValues("Values", note.path("values"));
    printValues(
        "Values, from " + NoteCells.origin(note.path("inheritedValues")),
        note.at("/inheritedValues/values"));
  }

  private void printValues(String title, JsonNode meanings) {
    Table table = Table.indented();
    meanings.forEach(each -> table.row(each.path("value").asText(), each.path("meaning").asText()));
    table.printUnder(Text.line(title), out());
  }
}
