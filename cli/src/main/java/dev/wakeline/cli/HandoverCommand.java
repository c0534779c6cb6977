package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "handover", description = "Give one owner's tables, metrics and more to another.")
final class HandoverCommand extends QueryCommand {
  @Parameters(paramLabel = "FROM", description = "The present owner.")
  private String from = "";

  @Option(names = "--to", paramLabel = "NAME", required = true, description = "The new owner.")
  private String to = "";

  @Option(names = "--domain", paramLabel = "D", description = "Only the tables of this domain.")
  private String domain = "";

  @Option(
      names = "--parts",
      paramLabel = "LIST",
      description =
          "Some of tables, metrics, declarations, subscriptions and domains. Default: all that you may move but domains.")
  private String parts = "";

  @Option(
      names = "--address",
      paramLabel = "MAIL",
      description = "Where subscriptions by mail go from now on. Default: as before.")
  private String address = "";

  @Option(names = "--dry-run", description = "Only show what would move.")
  private boolean dryRun;

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    Map<String, String> order =
        Map.of("from", from, "to", to, "domain", domain, "parts", parts, "address", address);
    return dryRun ? api.get("handover", order) : api.sendFields("POST", "handover", order);
  }

  @Override
  void show(JsonNode handover) {
    String lead = dryRun ? "This would go from %s to %s." : "Handed over from %s to %s.";
    boolean nothing = handover.path("movesNothing").asBoolean();
    out()
        .println(
            nothing
                ? "There is nothing of that to hand over."
                : Text.line(lead.formatted(from, handover.path("to").asText())));
    if (!nothing && !handover.path("toKnown").asBoolean()) {
      out().println("That name had no account and owned nothing. Check its spelling.");
    }
    HoldingsReport report = new HoldingsReport(handover, out());
    report.print("Tables", "tables", Cells::text);
    report.printAllButTablesAndFlows();
    report.printSeats(
        "Domains that they stay in, unless an admin gives --parts domains", "domainsKept");
    report.printFlows("Flows, which stay: change them in the scheduler");
    if (handover.path("tablesLeft").asInt() > 0) {
      out().println();
      out()
          .println(
              "%s more tables are left. Run it again for those."
                  .formatted(Cells.number(handover.path("tablesLeft"))));
    }
  }
}
