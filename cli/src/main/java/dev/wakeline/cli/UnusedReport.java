package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.unused.LastRead;
import dev.wakeline.collector.unused.Saving;
import dev.wakeline.collector.unused.TableUse;
import dev.wakeline.collector.web.SavingWords;
import dev.wakeline.collector.web.Words;
import java.io.PrintWriter;
import java.util.Comparator;

/** Prints the ranking of unused tables, or the use of one. */
final class UnusedReport {
  private final JsonNode answer;
  private final PrintWriter out;
  private final Billing billing;

  UnusedReport(JsonNode answer, PrintWriter out) {
    this.answer = answer;
    this.out = out;
    this.billing = Costs.billing(answer);
  }

  void printRanking() {
    JsonNode counts = answer.path("counts");
    out.printf(
        "By the reads %s: %s unused, %s unknown, %s too new, %s used.%n",
        Text.line(answer.at("/window/inWords").asText()),
        Cells.number(counts.path("unused")),
        Cells.number(counts.path("unknown")),
        Cells.number(counts.path("tooNew")),
        Cells.number(counts.path("used")));
    if (answer.hasNonNull("saving")) {
      out.println(
          "Without the unused, 30 days would save "
              + SavingWords.total(savingOf(answer), billing)
              + ".");
    }
    for (JsonNode item : answer.path("items")) {
      int count = item.path("tableCount").asInt();
      out.println();
      out.println(
          Text.line(
              headingOf(
                  item, count == 1 ? nameOf(item) : "A chain of " + Text.count(count, "table"))));
      Table facts = Table.indented();
      for (JsonNode table : item.path("tables")) {
        addFacts(table, count == 1 ? "" : "  ", count == 1 ? facts : facts.row(nameOf(table), ""));
      }
      int more = count - item.path("tables").size();
      facts.fact("And", more == 0 ? "" : Text.number(more) + " more, which --csv lists").print(out);
    }
    answer.path("coverage").forEach(this::printGaps);
  }

  private void printGaps(JsonNode cluster) {
    if (!cluster.path("gaps").isEmpty()) {
      out.println();
      out.println(
          Text.line(
              "Reads may have been missed in the cluster "
                  + cluster.path("cluster").asText()
                  + ". wakeline capture lists the gaps."));
      printSteps(cluster, out);
    }
  }

  static void printSteps(JsonNode cluster, PrintWriter out) {
    cluster.path("steps").forEach(step -> out.println(Text.line(step.asText())));
  }

  void printTable() {
    out.println(Text.line(headingOf(answer, nameOf(answer))));
    Table facts = Table.indented();
    addFacts(answer, "", facts);
    facts.print(out);
    if (!verdictOf(answer).equals("used")) {
      printGaps(answer.path("coverage"));
    }
  }

  private String headingOf(JsonNode item, String name) {
    return name
        + ": "
        + verdictOf(item)
        + (item.hasNonNull("saving")
            ? ". Saved in 30 days: " + SavingWords.total(savingOf(item), billing)
            : "");
  }

  private void addFacts(JsonNode table, String indent, Table facts) {
    JsonNode read = table.path("lastRead");
    String jobs =
        Cells.list(
            table.path("jobs"),
            job -> Json.MAPPER.convertValue(job, TableUse.Writer.class).inWords());
    facts
        .row(indent + "Why", table.path("reason").asText())
        .row(
            indent + "Last read",
            read.isObject()
                ? Cells.time(read.path("at"))
                    + " by "
                    + Json.MAPPER.convertValue(read, LastRead.class).reader()
                : "none seen")
        .row(
            indent + "Last write",
            table.hasNonNull("lastWriteAt") ? Cells.time(table.path("lastWriteAt")) : "none seen")
        .row(
            indent + "Size",
            table.hasNonNull("bytes") ? Words.size(table.path("bytes").asLong()) : Cells.UNKNOWN)
        .row(indent + "Owner", Cells.text(table.path("owner")));
    if (table.hasNonNull("saving")) {
      Saving saving = savingOf(table);
      facts
          .row(
              indent + "Saves",
              "compute: %s; storage: %s"
                  .formatted(
                      SavingWords.compute(saving, billing, !jobs.isEmpty()),
                      SavingWords.storage(saving, billing)))
          .fact(indent + "Switch off", jobs);
    }
  }

  void printColumns() {
    JsonNode columns = answer.path("columns");
    out.println();
    out.printf(
        "Columns, by %s %s, %s without column detail%n",
        Text.count(columns.path("reads").asInt(), "read"),
        Text.line(answer.at("/window/inWords").asText()),
        Cells.number(columns.path("readsWithoutDetail")));
    if (columns.hasNonNull("doubt")) {
      out.println("No column is called unused. " + Text.line(columns.path("doubt").asText()));
    }
    Table table = Table.headed("COLUMN", "VERDICT", "READS", "LAST READ").alignRight(2);
    columns
        .path("items")
        .valueStream()
        .sorted(Comparator.comparingLong(column -> column.path("reads").asLong()))
        .forEach(
            column ->
                table.row(
                    column.path("name").asText(),
                    verdictOf(column),
                    Cells.number(column.path("reads")),
                    Cells.optionalTime(column.path("lastReadAt"))));
    table.print(out);
  }

  void printPartitions() {
    JsonNode reach = answer.path("partitions");
    if (!reach.isObject()) {
      out.println();
      out.println("It has no partition columns.");
      return;
    }
    Table facts = Table.indented();
    facts.row(
        "Oldest read",
        reach.hasNonNull("oldest")
            ? reach.path("oldest").asText() + ", last at " + Cells.time(reach.path("oldestReadAt"))
            : "none seen");
    if (reach.hasNonNull("longestReachDays")) {
      facts.row("Longest reach", Text.count(reach.path("longestReachDays").asInt(), "day"));
    }
    if (reach.hasNonNull("olderPartitions")) {
      facts.row(
          "Older and unread",
          Text.count(reach.path("olderPartitions").asInt(), "partition")
              + (reach.hasNonNull("olderBytes")
                  ? ", " + Words.size(reach.path("olderBytes").asLong())
                  : ""));
    }
    facts
        .fact("Older may be needed", Cells.optional(reach.path("doubt")))
        .printUnder(
            "Partitions, by "
                + Text.count(reach.path("reads").asInt(), "read")
                + ", counting those of its own job",
            out);
  }

  private static Saving savingOf(JsonNode holder) {
    return Json.MAPPER.convertValue(holder.get("saving"), Saving.class);
  }

  private static String nameOf(JsonNode table) {
    return DatasetNames.typed(table.path("urn").asText());
  }

  private static String verdictOf(JsonNode judged) {
    return judged.path("verdict").asText().replace('_', ' ');
  }
}
