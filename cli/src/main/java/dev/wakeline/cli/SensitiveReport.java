package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.PrintWriter;

/** Prints sensitive labels. */
record SensitiveReport(PrintWriter out) {
  private static final String BYPASS =
      "Warning: Spark and DataX read a table's files, which bypasses Hive's masks.";

  /** Such as "phone (suspected)". */
  static String tag(JsonNode label) {
    return label.path("state").asText().equals("possible")
        ? "may hold " + label.path("class").asText()
        : "%s (%s)".formatted(label.path("class").asText(), label.path("state").asText());
  }

  void printList(JsonNode list) {
    Table labels = Table.headed("COLUMN", "LABEL", "GRADE", "MASKING", "EVIDENCE");
    Table onlyUsed = Table.indented();
    for (JsonNode label : list.path("items")) {
      labels.row(
          place(label),
          tag(label),
          label.path("grade").asText(),
          masking(label.path("masking")),
          label.path("evidence").asText());
      label.path("onlyUsedBy").forEach(use -> addUse(onlyUsed, place(label), use));
    }
    if (list.path("items").isEmpty()) {
      out.println("No label matches. Only sampled tables, and those made from them, get labels.");
    } else {
      labels.print(out);
    }
    onlyUsed.printUnder("Only filtered on, joined on or counted, which carries no label", out);
    printBypass(list.path("bypassedBy"), list.path("bypassingJobs").asInt());
    if (list.path("bypassedBy").isEmpty() && !list.path("items").isEmpty()) {
      out.println();
      out.println(BYPASS + " None has been seen to write from these columns.");
    }
    Table doubts = Table.indented();
    list.path("items")
        .valueStream()
        .map(label -> label.path("masking"))
        .filter(masking -> masking.path("state").asText().equals("unknown"))
        .map(masking -> Cells.optional(masking.path("note")))
        .filter(note -> !note.isEmpty())
        .distinct()
        .forEach(doubts::row);
    doubts.printUnder("Why masks are unknown", out);
    if (!list.path("complete").asBoolean()) {
      out.println("The catalog is catching up, so some labels may be missing.");
    }
  }

  void printColumn(JsonNode column) {
    out.println(Text.line(place(column.path("place"))));
    Table.indented()
        .fact("Type", column.path("type").asText())
        .fact("Last sampled", Cells.optionalTime(column.path("sampledAt")))
        .fact("Masking", masking(column.path("masking")))
        .fact("Exempt", Cells.list(column.at("/masking/exempt")))
        .fact("Note", Cells.optional(column.at("/masking/note")))
        .fact("Labels", column.path("labels").isEmpty() ? "none" : "")
        .print(out);
    column.path("labels").forEach(this::printLabel);
    Table uses = Table.indented();
    column.path("uses").forEach(use -> addUse(uses, "", use));
    uses.printUnder("What jobs do with it", out);
    JsonNode bypassing = column.at("/labels/0/bypassedBy");
    printBypass(bypassing, bypassing.size());
    Table decisions = Table.indented();
    for (JsonNode entry : column.path("decisions")) {
      JsonNode decision = entry.path("decision");
      decisions.row(
          Cells.time(decision.path("at")),
          decision.path("by").asText(),
          entry.path("class").asText() + " " + decision.path("verdict").asText(),
          decision.path("note").asText());
    }
    decisions.printUnder("Decisions", out);
  }

  private void printLabel(JsonNode label) {
    out.println();
    out.println(Text.line(tag(label) + ": " + label.path("evidence").asText()));
    if (label.at("/sample/missedAt").isTextual()) {
      out.println("  The last sample no longer shows it. Is the sampler's account masked?");
    }
    Table path = Table.indented();
    label.path("path").forEach(hop -> addUse(path, place(hop.path("from")), hop.path("by")));
    path.print(out);
  }

  void printReview(JsonNode review) {
    Table columns = Table.headed("COLUMN", "TYPE", "MASK", "EXEMPT");
    for (JsonNode step : review.path("columns")) {
      columns.row(
          place(step.path("place")),
          step.path("type").asText(),
          step.hasNonNull("skipped")
              ? "Left as it is. " + step.get("skipped").asText()
              : step.at("/mask/type").asText("none"),
          Cells.list(step.at("/mask/exempt")));
    }
    columns.print(out);
    Table accounts = Table.indented();
    for (JsonNode account : review.path("accounts")) {
      accounts.row(
          account.path("user").asText(),
          account.path("masked").asBoolean() ? "will write masked values" : "sees the real values",
          Cells.list(account.path("jobs"), SensitiveReport::job));
    }
    accounts.printUnder("Accounts whose Hive jobs read it", out);
  }

  private void printBypass(JsonNode uses, int total) {
    Table jobs = Table.indented();
    for (JsonNode use : uses) {
      jobs.row(job(use.path("job")), use.path("engine").asText(), Cells.time(use.path("lastAt")));
    }
    if (total > uses.size()) {
      jobs.row("and " + (total - uses.size()) + " more", "", "");
    }
    jobs.printUnder(BYPASS + " These jobs do:", out);
  }

  private static void addUse(Table table, String from, JsonNode use) {
    table.row(
        (from + " " + use.path("passage").asText()).strip(),
        "for " + place(use.path("into")),
        job(use.path("job")));
  }

  private static String job(JsonNode job) {
    String name = job.path("name").asText();
    return switch (job.path("kind").asText()) {
      case "named" -> "job " + name;
      case "view" -> "view definition";
      case "declared" -> "declared";
      default -> "by " + name;
    };
  }

  private static String place(JsonNode place) {
    String name =
        place.hasNonNull("column")
            ? Cells.column(place)
            : DatasetNames.typed(place.path("urn").asText());
    return name + (place.path("dropped").asBoolean() ? " (dropped)" : "");
  }

  private static String masking(JsonNode masking) {
    String state = masking.path("state").asText().replace("_hive", " Hive").replace('_', ' ');
    return masking.hasNonNull("type") ? state + ", " + masking.get("type").asText() : state;
  }
}
