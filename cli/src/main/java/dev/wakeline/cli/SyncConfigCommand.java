package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.sync.JobFile;
import java.util.HashMap;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "sync-config",
    description = "Write a DataX job file, MySQL to Hive or back. Its notes go to standard error.")
final class SyncConfigCommand extends QueryCommand {
  @Parameters(index = "0", paramLabel = "TABLE", description = DatasetNames.HELP)
  private String from = "";

  @Option(
      names = "--to",
      required = true,
      paramLabel = "TABLE",
      description = "The target. It need not exist, but a new one in MySQL needs its URN.")
  private String to = "";

  @Option(names = "--diff", description = "Tell how it differs from the job last seen.")
  private boolean diff;

  @Option(names = "--create-table", description = "Print the matching CREATE TABLE instead.")
  private boolean createTable;

  @Option(
      names = "--partition",
      paramLabel = "KEYS",
      description = "A new table's keys, or fixed values, as in dt=2026-03-09. Default: variables.")
  private String partition = "";

  @Option(names = "--where", paramLabel = "SQL", description = "Which of MySQL's rows to read.")
  private String where = "";

  @Option(names = "--skip", paramLabel = "COLUMNS", description = "Columns to go without.")
  private String skip = "";

  @Option(
      names = "--mode",
      paramLabel = "M",
      description =
          "Into Hive nonConflict (default), append or truncate. Into MySQL insert (default), update or replace.")
  private String mode = "";

  @Option(names = "--compress", paramLabel = "CODEC", description = "The files' codec.")
  private String compress = "";

  @Option(
      names = "--format",
      paramLabel = "F",
      description =
          "orc or text. Like the next three, it is for a new table, or where the table's own is not known.")
  private String format = "";

  @Option(names = "--delimiter", paramLabel = "C", description = "One character, \\t or \\001.")
  private String delimiter = "";

  @Option(
      names = "--null-format",
      paramLabel = "TEXT",
      description = "Two single quotes stand for the empty text.")
  private String nullFormat = "";

  @Option(names = "--location", paramLabel = "URI", description = "The Hive table's folder.")
  private String location = "";

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    Map<String, String> question =
        new HashMap<>(
            Map.of(
                "from",
                from,
                "to",
                to,
                "partition",
                partition,
                "where",
                where,
                "skip",
                skip,
                "mode",
                mode,
                "compress",
                compress,
                "format",
                format,
                "location",
                location));
    // The API would take white space for nothing.
    question.put("delimiter", delimiter.replace("\t", "\\t").replace(" ", "\\040"));
    question.put("nullFormat", nullFormat);
    return api.get("sync-job/plan", question);
  }

  @Override
  void show(JsonNode plan) {
    if (!createTable) {
      JobFile.print(plan.path("job")).lines().map(Text::escape).forEach(out()::println);
    } else if (plan.hasNonNull("createTable")) {
      Text.block(plan.get("createTable").asText() + ";").forEach(out()::println);
    } else {
      throw new Failure("No CREATE TABLE can hold the names of the source's columns.");
    }
    out().flush();
    SyncReport report = new SyncReport(plan, err());
    report.summary();
    if (diff) {
      report.diff();
    }
    report.steps();
    err().flush();
  }
}
