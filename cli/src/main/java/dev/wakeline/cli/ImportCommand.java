package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.dictionary.Sheet;
import java.nio.file.Path;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "import",
    description = "Take descriptions from a CSV file. Exits with 1 if a row is refused.",
    footer = {
      "%nAn empty cell changes nothing, and (clear) removes a text. For example:",
      "  table,column,description,grain,values,tags",
      "  dw.orders,,Paid orders,order,,core",
      "  dw.orders,status,State of payment,,1=paid; 2=refunded,"
    })
final class ImportCommand extends QueryCommand {
  @Parameters(paramLabel = "FILE", description = "Or - for standard input.")
  private Path file = Path.of("");

  @Option(names = "--dry-run", description = "Only show what would change.")
  private boolean dryRun;

  @Option(
      names = "--encoding",
      paramLabel = "E",
      description = "UTF-8 (the default), GB18030 for Excel's plain CSV in Chinese, or UTF-16.")
  private String encoding = "";

  @Option(
      names = "--since",
      paramLabel = "N",
      description =
          "The version that --dry-run gave: rows edited after it are refused. GB18030 needs it.")
  private String since = "";

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    JsonNode report =
        api.post(
            "dictionary/import",
            Map.of("preview", Boolean.toString(dryRun), "encoding", encoding, "since", since),
            "text/csv",
            InputFile.read(file, "file", Sheet.MAX_BYTES, Sheet.tooLarge()));
    if (report.path("refused").asLong() > 0) {
      exitWith(CommandLine.ExitCode.SOFTWARE);
    }
    return report;
  }

  @Override
  void show(JsonNode report) {
    Table table = Table.headed("ROW", "OF", "OUTCOME", "WHAT CHANGES, OR WHY NOT").alignRight(0);
    for (JsonNode row : report.path("rows")) {
      table.row(
          row.path("row").asText(),
          NoteCells.subject(row.path(row.hasNonNull("urn") ? "urn" : "table"), row.path("column")),
          row.path("outcome").asText(),
          Cells.optional(row.path("reason"))
              + Cells.list(row.path("changes"), ImportCommand::inWords));
    }
    table.print(out());
    out().println();
    if (!report.path("ignoredHeadings").isEmpty()) {
      out()
          .println(
              Text.line(
                  "Unknown headings, left out: " + Cells.list(report.path("ignoredHeadings"))));
    }
    out()
        .printf(
            "%s added, %s changed, %s the same, %s refused.%s%n",
            Cells.number(report.path("added")),
            Cells.number(report.path("changed")),
            Cells.number(report.path("same")),
            Cells.number(report.path("refused")),
            dryRun ? " Nothing was saved." : "");
    if (dryRun && report.path("added").asLong() + report.path("changed").asLong() > 0) {
      out()
          .printf(
              "If it reads right, give --since %d in place of --dry-run.%n",
              report.path("version").asLong());
    }
  }

  private static String inWords(JsonNode change) {
    String before = NoteCells.excerpt(change.path("before").asText());
    String after = NoteCells.excerpt(change.path("after").asText());
    return "%s: %s%s"
        .formatted(
            change.path("part").asText(),
            before.isEmpty() ? "" : before + " -> ",
            after.isEmpty() ? "(clear)" : after);
  }
}
