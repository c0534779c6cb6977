package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.web.Words;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "dataset", description = "Show a table, view or directory, with its columns.")
final class DatasetCommand extends QueryCommand {
  @Parameters(paramLabel = "DATASET", description = DatasetNames.HELP)
  private String name = "";

  @Option(
      names = "--set-owner",
      paramLabel = "NAME",
      description = "An empty name gives it back to the engine's owner.")
  private @Nullable String owner;

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    if (owner != null) {
      api.send("POST", "dataset/owner", Map.of("urn", urnOf(name), "owner", owner));
    }
    return api.get("dataset", Map.of("urn", urnOf(name)));
  }

  @Override
  void show(JsonNode dataset) {
    out().println(Text.line(Cells.text(dataset.path("urn"))));
    Table.indented()
        .fact("Type", Cells.type(dataset))
        .fact("Comment", Cells.optional(dataset.path("comment")))
        .fact("One row per", Cells.optional(dataset.path("grain")))
        .fact("Tags", Cells.list(dataset.path("tags")))
        .fact("Owner", Cells.optional(dataset.path("owner")))
        .fact("Domain", domain(dataset.path("domain")))
        .fact("Also matches", DomainTablesCommand.lostRules(dataset.at("/domain/alsoMatches")))
        .fact("Contacts", Cells.list(dataset.at("/domain/contacts")))
        .fact("Format", Cells.optional(dataset.path("format")))
        .fact("Label", Cells.optional(dataset.path("label")))
        .fact("Location", Cells.optional(dataset.path("location")))
        .fact("Same files as", Cells.list(dataset.path("sharesLocationWith")))
        .fact("Former names", Cells.list(dataset.path("formerNames")))
        .fact("Other addresses", Cells.list(dataset.path("otherAddresses")))
        .fact(
            "Shards",
            dataset.path("shards").asInt() == 0 ? "" : Cells.number(dataset.path("shards")))
        .fact("Created", Cells.time(dataset.path("createdAt")))
        .fact(
            "Dropped", dataset.hasNonNull("droppedAt") ? Cells.time(dataset.get("droppedAt")) : "")
        .fact("Rows", rows(dataset))
        .fact("Size", size(dataset.path("size")))
        .fact(
            "Files updated",
            dataset.at("/size/modifiedAt").isTextual()
                ? Cells.time(dataset.at("/size/modifiedAt"))
                : "")
        .fact("Not measured", Cells.optional(dataset.at("/size/failure")))
        .fact("Newest partition", Cells.optional(dataset.path("watermark")))
        .fact("Last write", lastWrite(dataset.path("lastWrite")))
        .print(out());

    section("Description", dataset.path("description"));

    Map<String, String> described = new HashMap<>();
    dataset
        .path("columnNotes")
        .forEach(note -> described.put(note.path("column").asText(), NoteCells.description(note)));
    Table columns = Table.indented();
    for (JsonNode column : dataset.path("columns")) {
      columns.row(
          column.path("name").asText(),
          column.path("type").asText()
              + (column.path("partition").asBoolean() ? " (partition)" : ""),
          Cells.optional(column.path("comment")),
          described.getOrDefault(column.path("name").asText(), ""));
    }
    columns.printUnder("Columns", out());
    Table inUse = Table.indented();
    dataset
        .path("columnsInUse")
        .forEach(column -> inUse.row(column.asText(), described.getOrDefault(column.asText(), "")));
    inUse.printUnder("Columns that jobs write or read", out());
    Table labels = Table.indented();
    dataset
        .path("sensitive")
        .forEach(
            label -> labels.row(label.path("column").asText("(any)"), SensitiveReport.tag(label)));
    labels.printUnder("Sensitive", out());
    section("Definition", dataset.path("viewText"));
  }

  private static String domain(JsonNode domain) {
    return domain.isObject()
        ? domain.path("name").asText() + ", by the rule " + domain.path("rule").asText()
        : "";
  }

  private static String rows(JsonNode dataset) {
    JsonNode why = dataset.at("/size/rowsUnknown");
    return Cells.number(dataset.path("rows"))
        + (!dataset.hasNonNull("rows") && why.isTextual() ? ": " + why.asText() : "");
  }

  private static String size(JsonNode size) {
    return size.hasNonNull("bytes")
        ? "%s, files: %s, measured %s%s"
            .formatted(
                Words.size(size.get("bytes").asLong()),
                Cells.number(size.path("files")),
                Cells.time(size.path("measuredAt")),
                size.path("outdated").asBoolean() ? ", changed since" : "")
        : "";
  }

  private static String lastWrite(JsonNode write) {
    return write.isObject()
        ? "%s, %s, rows written: %s, run %s"
            .formatted(
                Cells.time(write.path("endedAt")),
                Cells.text(write.path("mode")),
                Cells.number(write.path("rows")),
                Cells.text(write.path("runId")))
        : "none seen";
  }
}
