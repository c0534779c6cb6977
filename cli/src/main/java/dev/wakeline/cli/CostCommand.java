package dev.wakeline.cli;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import dev.wakeline.collector.domains.DomainChoice;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "cost",
    description = "Show the bill, or what one table costs.",
    subcommands = {
      CurveCommand.class,
      WhyCommand.class,
      ChargesCommand.class,
      StorageCommand.class,
      CostCommand.Close.class,
      CostCommand.Reopen.class
    })
final class CostCommand extends PagedCommand {
  @Parameters(index = "0", arity = "0..1", paramLabel = "TABLE", description = DatasetNames.HELP)
  private @Nullable String table;

  @Mixin private PeriodOptions period = new PeriodOptions();

  @Option(
      names = "--by",
      paramLabel = "B",
      description = "table (the default), domain, job, user or queue.")
  private @Nullable String by;

  @Option(
      names = "--domain",
      paramLabel = "D",
      description = "Rank the tables of this domain, or of '(no domain)'.")
  private String domain = "";

  @Option(
      names = "--of",
      paramLabel = "W",
      description = "Rank only waste, or only its failed or idle part.")
  private @Nullable String of;

  @Option(
      names = "--spread-overhead",
      description = "Give a shared server's idle time to its runs.")
  private boolean spread;

  @Option(names = "--as-known", description = "Show a closed month with all that is known now.")
  private boolean asKnown;

  @Option(
      names = "--csv",
      paramLabel = "FILE",
      description = "Also save the whole ranking, for a spreadsheet.")
  private @Nullable Path csv;

  @Option(names = "--upstream", description = "With a table: list what it is made from.")
  private boolean upstream;

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    Map<String, String> question = period.parameters();
    if (table != null) {
      if (by != null || !domain.isEmpty() || of != null || spread || asKnown || csv != null) {
        throw mistake(
            "--by, --domain, --of, --spread-overhead, --as-known and --csv are for the bill, so give no table with them.");
      }
      return api.get("dataset/cost", period.parametersFor(urnOf(table)));
    }
    if (upstream) {
      throw mistake("--upstream needs a table.");
    }
    question.putAll(
        Map.of(
            "by",
            Strings.nullToEmpty(by),
            "domain",
            domain,
            "of",
            Strings.nullToEmpty(of),
            "overhead",
            spread ? "spread" : "",
            "asKnown",
            Boolean.toString(asKnown)));
    if (csv != null) {
      api.saveCsv("costs", question, csv);
    }
    return page(api, "costs", question);
  }

  @Override
  void show(JsonNode answer) {
    if (table != null) {
      TableCostReport.print(answer, out());
      if (upstream) {
        TableCostReport.printUpstream(answer, out());
      }
    } else if (answer.path("count").asInt() == 0
        && answer.path("adjustments").isEmpty()
        && domain.isEmpty()) {
      out()
          .println(
              "There is none from "
                  + Costs.period(answer)
                  + ". wakeline collect yarn reads usage from YARN."
                  + (answer.hasNonNull("storage")
                      ? " wakeline cost storage shows what files cost."
                      : ""));
    } else {
      BillReport.print(
          answer,
          requireNonNullElse(by, "table"),
          of == null || Ascii.equalsIgnoreCase(of, "all") ? "YARN's total" : "all " + of,
          out());
      sayIfCut(answer);
    }
  }

  @Command(name = "close", description = "Close a month, whose bill then never changes.")
  static final class Close extends QueryCommand {
    @Parameters(index = "0", paramLabel = "MONTH", description = "Such as 2026-03.")
    private String month = "";

    @Option(names = "--preview", description = "Show the bill that would stand, and close nothing.")
    private boolean preview;

    private String by = "domain";

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      api.send(
          "POST", "closed-months", Map.of("month", month, "preview", Boolean.toString(preview)));
      JsonNode byDomain = bill(api);
      if (byDomain.path("items").valueStream().anyMatch(Close::isOfADomain)) {
        return byDomain;
      }
      by = "queue";
      return bill(api);
    }

    private JsonNode bill(Api api) throws InterruptedException {
      return api.get("costs", Map.of("month", month, "by", by, "limit", "500"));
    }

    private static boolean isOfADomain(JsonNode line) {
      return line.path("kind").asText().equals("domain")
          && !line.path("key").asText().equals(DomainChoice.NO_DOMAIN);
    }

    @Override
    void show(JsonNode bill) {
      BillReport.print(bill, by, "YARN's total", out());
      out().println();
      out()
          .println(
              preview
                  ? "It can be closed. Nothing was changed."
                  : "It is closed. Usage that is found later is billed in the next open month.");
    }
  }

  @Command(name = "reopen", description = "Undo the latest closing.")
  static final class Reopen extends QueryCommand {
    @Parameters(index = "0", paramLabel = "MONTH", description = "Such as 2026-03.")
    private String month = "";

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.send("DELETE", "closed-months", Map.of("month", month));
    }

    @Override
    void show(JsonNode settings) {
      out().println(Text.line(month) + " is open again.");
    }
  }
}
