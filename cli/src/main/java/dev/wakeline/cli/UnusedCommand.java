package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "unused",
    description = "List the tables that nobody reads, or judge one table. It drops nothing.")
final class UnusedCommand extends PagedCommand {
  @Parameters(index = "0", arity = "0..1", paramLabel = "TABLE", description = DatasetNames.HELP)
  private @Nullable String table;

  @Mixin private WindowOptions window = new WindowOptions();

  @Option(names = "--sort", paramLabel = "S", description = "saving (the default), size or name.")
  private String sort = "";

  @Option(
      names = "--verdict",
      paramLabel = "V",
      description = "Only unused, unknown, too_new or used. Default: all but used.")
  private String verdict = "";

  @Option(
      names = "--database",
      paramLabel = "DB",
      description = "Only its tables, with their chains.")
  private String database = "";

  @Option(
      names = "--domain",
      paramLabel = "D",
      description = "Only the tables of this domain, or of '(no domain)'.")
  private String domain = "";

  @Option(names = "--columns", description = "With a table: judge each column.")
  private boolean columns;

  @Option(names = "--partitions", description = "With a table: show how far back it is read.")
  private boolean partitions;

  @Option(
      names = "--csv",
      paramLabel = "FILE",
      description = "Also save the whole list, or the table's columns.")
  private @Nullable Path csv;

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    Map<String, String> question = window.parameters();
    if (table == null) {
      if (columns || partitions) {
        throw mistake("--columns and --partitions need a table.");
      }
      question.putAll(
          Map.of("sort", sort, "verdict", verdict, "database", database, "domain", domain));
    } else if ((sort + verdict + database + domain).isEmpty()) {
      question.putAll(
          Map.of(
              "urn",
              urnOf(table),
              "columns",
              Boolean.toString(columns),
              "partitions",
              Boolean.toString(partitions)));
    } else {
      throw mistake(
          "--sort, --verdict, --database and --domain are for the list, so give no table with them.");
    }
    String route = table == null ? "unused" : "dataset/use";
    if (csv != null) {
      api.saveCsv(route, question, csv);
    }
    return page(api, route, question);
  }

  @Override
  void show(JsonNode answer) {
    UnusedReport report = new UnusedReport(answer, out());
    if (table == null) {
      report.printRanking();
      sayIfCut(answer);
      return;
    }
    report.printTable();
    if (columns) {
      report.printColumns();
    }
    if (partitions) {
      report.printPartitions();
    }
  }
}
