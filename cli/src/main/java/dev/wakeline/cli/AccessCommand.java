package dev.wakeline.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.web.Words;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "access",
    description = "Show who read or changed a table, or was denied. For admins.",
    footer = "%nwakeline requests holders TABLE shows who has access now.")
final class AccessCommand extends PagedCommand {
  private static final String ROUTE = "access/history";
  private static final int TEXT_WIDTH = 60;

  @Parameters(paramLabel = "TABLE", description = "Any name that it has had, or a URN.")
  private String table = "";

  @Option(
      names = "--from",
      paramLabel = "T",
      description = "The first day in UTC, or a time. Default: 90 days before the last.")
  private String from = "";

  @Option(
      names = "--to",
      paramLabel = "T",
      description = "The last day in UTC, or a time. Default: now.")
  private String to = "";

  @Option(names = "--user", paramLabel = "NAME", description = "List only what this user did.")
  private String user = "";

  @Option(
      names = "--only",
      paramLabel = "WHAT",
      description = "List only reads, changes or denials.")
  private String only = "";

  @Option(names = "--csv", paramLabel = "FILE", description = "Save the whole list there too.")
  private @Nullable Path csv;

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    Map<String, String> filter =
        Map.of("urn", urnOf(table), "from", from, "to", to, "user", user, "only", only);
    if (csv != null) {
      api.saveCsv(ROUTE, filter, csv);
    }
    return page(api, ROUTE, filter);
  }

  @Override
  void show(JsonNode report) {
    out()
        .printf(
            "%s, from %s to %s%n",
            Text.line(Cells.list(report.path("tables"), AccessCommand::nameOf)),
            Cells.time(report.path("from")),
            Cells.time(report.path("to")));
    Table gaps = Table.indented();
    report.path("gaps").forEach(gap -> gaps.row(gap.path("inWords").asText()));
    gaps.printUnder("Accesses may be missing in these times", out());
    if (!report.path("people").isEmpty()) {
      people(report.path("people")).printUnder("By person", out());
    }
    if (report.path("items").isEmpty()) {
      out().printf("%nNo such access was seen.%n");
    } else {
      entries(report).printUnder("Accesses", out());
    }
    sayIfCut(report);
    out()
        .printf("%nOnly engines with a hook are seen, and denials only by Hive's lifetime hook.%n");
  }

  private static Table people(JsonNode people) {
    Table table =
        Table.indented()
            .row("USER", "SERVICE ACCOUNT", "READS", "CHANGES", "DENIALS", "TOTAL", "LAST")
            .alignRight(2, 3, 4, 5);
    for (JsonNode person : people) {
      long selfReported = person.path("selfReported").asLong();
      table.row(
          Cells.text(person.path("user"))
              + (selfReported == 0 ? "" : " (" + Text.number(selfReported) + " self-reported)"),
          person.path("serviceUsers").isEmpty()
              ? Cells.UNKNOWN
              : Cells.list(person.path("serviceUsers")),
          Cells.number(person.path("reads")),
          Cells.number(person.path("changes")),
          Cells.number(person.path("denials")),
          Cells.number(person.path("total")),
          Cells.time(person.path("last")));
    }
    return table;
  }

  private static Table entries(JsonNode report) {
    Table table =
        Table.indented()
            .row(
                "TIME",
                "USER",
                "SERVICE ACCOUNT",
                "ENGINE",
                "ACTION",
                "OUTCOME",
                "COLUMNS",
                "NOTES");
    for (JsonNode entry : report.path("items")) {
      JsonNode columns = entry.path("columns");
      table.row(
          Cells.time(entry.path("time")),
          Cells.text(entry.path("user")),
          Cells.text(entry.path("serviceUser")),
          Cells.text(entry.path("engine")),
          entry.path("action").asText().replace('_', ' '),
          entry.path("outcome").asText().replace('_', ' '),
          columns.isNull() ? Cells.UNKNOWN : Words.excerpt(Cells.list(columns), TEXT_WIDTH),
          notesOn(entry, report.path("tables")));
    }
    return table;
  }

  private static String notesOn(JsonNode entry, JsonNode tables) {
    String route = entry.path("route").asText().replace('_', ' ');
    return Stream.of(
            entry.path("selfReported").asBoolean() ? "self-reported" : "",
            tables.valueStream().skip(1).map(AccessCommand::nameOf).anyMatch(nameOf(entry)::equals)
                ? "earlier table " + nameOf(entry)
                : "",
            route.equals("direct")
                ? ""
                : ("by " + route + " " + Cells.list(entry.path("via"))).strip(),
            Words.excerpt(Cells.optional(entry.path("detail")), TEXT_WIDTH))
        .filter(note -> !note.isEmpty())
        .collect(joining("; "));
  }

  private static String nameOf(JsonNode table) {
    int incarnation = table.path("incarnation").asInt();
    return DatasetNames.typed(table.path("urn").asText())
        + (incarnation == 1 ? "" : " (incarnation " + incarnation + ")");
  }
}
