package dev.wakeline.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.PrintWriter;

/** What goes with a DataX job file, for a terminal. */
final class SyncReport {
  private static final int SUBJECTS_SHOWN = 12;

  private final JsonNode plan;
  private final PrintWriter out;

  SyncReport(JsonNode plan, PrintWriter out) {
    this.plan = plan;
    this.out = out;
  }

  void summary() {
    int tables = plan.path("tables").asInt();
    out.println(
        Text.line(
            "%s to %s%s"
                .formatted(
                    DatasetNames.typed(plan.path("from").asText()),
                    DatasetNames.typed(plan.path("to").asText()),
                    tables > 1 ? ", " + Text.count(tables, "shard") : "")));
    for (JsonNode move : plan.path("moves")) {
      Table.indented()
          .fact("Old address", move.path("from").asText())
          .fact("New address", move.path("to").asText())
          .fact(
              "Cut-over",
              move.hasNonNull("date") ? move.get("date").asText().substring(0, 10) : "unknown")
          .fact("Shards", move.path("tables").asInt() > 1 ? move.get("tables").asText() : "")
          .printUnder(
              move.path("made").asBoolean()
                  ? "Moved"
                  : "To be moved, so the job has the old address",
              out);
    }
    Table settings = Table.indented();
    for (JsonNode setting : plan.path("settings")) {
      settings.row(
          setting.path("name").asText(),
          setting.path("value").asText(),
          setting.path("origin").asText().replace('_', ' '));
    }
    settings.printUnder("Settings, and where each is from", out);
    notes("Warnings", true);
    notes("Notes", false);
  }

  private void notes(String title, boolean warnings) {
    Table notes = Table.indented();
    for (JsonNode note : plan.path("notes")) {
      if (note.path("warning").asBoolean() == warnings) {
        notes.row(note.path("text").asText());
        JsonNode subjects = note.path("subjects");
        int more = subjects.size() - SUBJECTS_SHOWN;
        if (!subjects.isEmpty()) {
          notes.row(
              subjects
                  .valueStream()
                  .limit(SUBJECTS_SHOWN)
                  .map(JsonNode::asText)
                  .collect(joining(", ", "  ", more > 0 ? " and " + more + " more" : "")));
        }
      }
    }
    notes.printUnder(title, out);
  }

  void diff() {
    out.println();
    JsonNode last = plan.path("lastJob");
    if (last.isNull()) {
      out.println("No DataX job between the two has been seen.");
      return;
    }
    out.println(
        Text.line(
            "Against the job last seen, %s at %s%s"
                .formatted(
                    last.path(last.hasNonNull("file") ? "file" : "runId").asText(),
                    Cells.time(last.path("startedAt")),
                    last.path("succeeded").asBoolean() ? "" : ", which failed")));
    for (JsonNode change : last.path("changes")) {
      out.println(
          "  "
              + Text.line(change.path("what").asText() + " " + change.path("name").asText(""))
                  .strip());
      side("-", change.path("before"));
      side("+", change.path("after"));
    }
    if (!last.path("detailed").asBoolean()) {
      out.println("  Only tables and paths are compared, since its agent told no settings.");
    } else if (last.path("changes").isEmpty()) {
      out.println("  Its tables, path, columns and options are the same.");
    }
  }

  private void side(String mark, JsonNode text) {
    if (text.isTextual()) {
      Text.block(text.asText()).forEach(line -> out.println("    " + mark + " " + line));
    }
  }

  void steps() {
    out.println();
    out.println("To run it");
    if (!plan.path("targetExists").asBoolean()) {
      statement(plan.path("createTable"));
    }
    statement(plan.path("addPartition"));
    out.println(
        plan.path("variables")
            .valueStream()
            .map(name -> "-D" + name.asText() + "=...")
            .collect(joining(" ", "  python datax.py -p \"", "\" job.json")));
  }

  private void statement(JsonNode sql) {
    if (sql.isTextual()) {
      Text.block(sql.asText() + ";").forEach(line -> out.println("  " + line));
    }
  }
}
