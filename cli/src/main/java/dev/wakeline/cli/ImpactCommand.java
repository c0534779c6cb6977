package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "impact",
    description = "Show which jobs one change to a table would break. Nothing is executed.",
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:No job will or may break.",
      "1:It failed.",
      "2:A mistake in usage.",
      "3:A job may break.",
      "5:A job will break."
    })
final class ImpactCommand extends QueryCommand {
  @Parameters(
      paramLabel = "TABLE",
      description =
          "A URN, or db.table: the warehouse's, else that of the one database that has it.")
  private String table = "";

  @ArgGroup(multiplicity = "1", heading = "The change, one of:%n")
  private Change change = new Change();

  @ArgGroup(heading = "Where a moved or added column goes:%n")
  private Place place = new Place();

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    Map<String, String> parameters = new HashMap<>(change.parameters);
    if (!place.parameters.isEmpty()
        && !List.of("move_column", "add_column").contains(parameters.get("change"))) {
      throw mistake("--first and --after go with --move-column or --add-column.");
    } else if (place.parameters.isEmpty() && "move_column".equals(parameters.get("change"))) {
      throw mistake("--move-column needs --first or --after.");
    }
    parameters.putAll(place.parameters);
    parameters.put("urn", urnOfTable());
    JsonNode answer = api.get("impact", parameters);
    if (!ImpactReport.with("will_break", answer.path("jobs")).isEmpty()) {
      exitWith(ImpactReport.BREAKS);
    } else if (!ImpactReport.with("may_break", answer.path("jobs")).isEmpty()
        || answer.path("truncated").asBoolean()) {
      exitWith(ImpactReport.MAY_BREAK);
    }
    return answer;
  }

  /** A backend's developer means the database's table, so a namesake in Hive is pointed out. */
  private String urnOfTable() throws InterruptedException {
    String usual = names().urnToCome(table);
    if (table.contains("/") || !table.contains(".")) {
      return usual;
    }
    String name = table.strip();
    List<String> found = names().called(name);
    List<String> inDatabases =
        found.stream()
            .filter(urn -> !urn.matches("(hive|catalog|kafka|hbase|elasticsearch|report)://.*"))
            .toList();
    if (inDatabases.isEmpty()) {
      return usual;
    }
    if (found.stream().anyMatch(usual::equalsIgnoreCase)) {
      err()
          .println(
              Text.line(
                  "This is about "
                      + usual
                      + ". To ask about "
                      + inDatabases.get(0)
                      + ", give that URN."));
      return usual;
    }
    if (inDatabases.size() > 1) {
      throw new Failure(
          "Several databases have "
              + name
              + ". Give one of "
              + String.join(", ", inDatabases)
              + ".");
    }
    return inDatabases.get(0);
  }

  @Override
  void show(JsonNode answer) {
    out().println(ImpactReport.differences(answer) + " (" + answer.path("risk").asText() + ")");
    if (answer.hasNonNull("note")) {
      out().println(Text.line(answer.get("note").asText()));
    }
    ImpactReport.printMetrics(answer, out());
    showGroup("Will break", ImpactReport.with("will_break", answer.path("jobs")));
    showGroup("May break", ImpactReport.with("may_break", answer.path("jobs")));
    showGroup("Not affected", ImpactReport.with("not_affected", answer.path("jobs")));
    if (answer.path("truncated").asBoolean()) {
      out().println();
      out().println(ImpactReport.CUT);
    }
  }

  private void showGroup(String title, List<JsonNode> jobs) {
    out().println();
    out().println(title + ": " + (jobs.isEmpty() ? "none" : Text.number(jobs.size())));
    jobs.forEach(job -> ImpactReport.print(job, "", out()));
  }

  /** The options that name a change, kept as the API's parameters. */
  static final class Change {
    private Map<String, String> parameters = Map.of();

    @Option(names = "--drop-column", paramLabel = "COLUMN")
    void dropColumn(String column) {
      parameters = Map.of("change", "drop_column", "column", column);
    }

    @Option(
        names = "--rename-column",
        arity = "2",
        paramLabel = "COLUMN NAME",
        hideParamSyntax = true)
    void renameColumn(String[] words) {
      parameters =
          Map.of("change", "rename_column", "column", words[0], "to", words[words.length - 1]);
    }

    @Option(
        names = "--retype-column",
        arity = "2",
        paramLabel = "COLUMN TYPE",
        hideParamSyntax = true)
    void retypeColumn(String[] words) {
      parameters =
          Map.of("change", "retype_column", "column", words[0], "type", words[words.length - 1]);
    }

    @Option(names = "--move-column", paramLabel = "COLUMN")
    void moveColumn(String column) {
      parameters = Map.of("change", "move_column", "column", column);
    }

    @Option(names = "--add-column", arity = "2", paramLabel = "COLUMN TYPE", hideParamSyntax = true)
    void addColumn(String[] words) {
      parameters =
          Map.of("change", "add_column", "column", words[0], "type", words[words.length - 1]);
    }

    @Option(names = "--rename-table", paramLabel = "NAME")
    void renameTable(String name) {
      parameters = Map.of("change", "rename_table", "to", name);
    }

    @Option(names = "--drop-table")
    void dropTable(boolean given) {
      parameters = Map.of("change", "drop_table");
    }

    @Option(names = "--truncate")
    void truncate(boolean given) {
      parameters = Map.of("change", "truncate_table");
    }
  }

  /** The options that place a column. */
  static final class Place {
    private Map<String, String> parameters = Map.of();

    @Option(names = "--first")
    void first(boolean given) {
      parameters = Map.of("first", Boolean.toString(given));
    }

    @Option(names = "--after", paramLabel = "COLUMN")
    void after(String column) {
      parameters = Map.of("after", column);
    }
  }
}
