package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import dev.wakeline.collector.cost.Cost;
import dev.wakeline.collector.trend.Cause;
import dev.wakeline.collector.web.Money;
import java.util.Map;
import java.util.function.BiConsumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "why", description = "Say why a table cost more on a day than it usually does.")
final class WhyCommand extends QueryCommand {
  @Parameters(index = "0", paramLabel = "TABLE", description = DatasetNames.HELP)
  private String table = "";

  @Option(
      names = "--day",
      paramLabel = "DAY",
      description = "Such as 2026-03-16. Default: its latest jump, else its latest day with usage.")
  private String day = "";

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return api.get("dataset/cost/why", Map.of("urn", urnOf(table), "day", day));
  }

  @Override
  void show(JsonNode why) {
    out()
        .println(
            Text.line(
                "%s on %s, %s"
                    .formatted(
                        DatasetNames.typed(why.path("urn").asText()),
                        why.at("/day/day").asText(),
                        why.path("timeZone").asText())));
    out().println();
    Table days =
        Table.headed("", "DAY", "COST", "RUNS", "FAILED", "BACKFILL", "ROWS", "A MILLION ROWS")
            .alignRight(2, 3, 4, 5, 6, 7);
    addDay(days, "Usual", why.path("usual"), why);
    addDay(days, "This day", why.path("day"), why);
    days.print(out());
    if (why.hasNonNull("rise")) {
      showCauses(why);
    }
    Table runs = Table.indented();
    addRun(runs, "First dear run", why.path("firstDearRun"), why);
    addRun(runs, "Its usual like", why.path("usualRun"), why);
    runs.printUnder("Runs", out());
    Table partitions = Table.indented();
    why.path("partitionsRead")
        .forEach(
            read ->
                partitions.row(
                    DatasetNames.typed(read.path("urn").asText()),
                    read.path("before").asText("none named")
                        + " -> "
                        + read.path("after").asText("none named")));
    partitions.printUnder("Partitions read", out());
    why.path("changes").forEach(new TimelineReport(out())::entry);
    Costs.printCaveats(why, out());
  }

  private static void addDay(Table days, String name, JsonNode day, JsonNode why) {
    if (day.isObject()) {
      days.row(
          name,
          day.path("day").asText(),
          Costs.inWords(day.path("cost"), why),
          Cells.number(day.path("runs")),
          Cells.number(day.path("failedRuns")),
          Cells.number(day.path("backfillRuns")),
          Cells.number(day.path("rows")),
          day.hasNonNull("perMillionRows")
              ? Costs.inWords(day.get("perMillionRows"), why)
              : Cells.UNKNOWN);
    }
  }

  private void showCauses(JsonNode why) {
    Table causes =
        Table.headed("CAUSE", Costs.currency(why), "VCORE-HOURS", "GIB-HOURS").alignRight(1, 2, 3);
    BiConsumer<String, Cost> add =
        (name, cost) ->
            causes.row(
                name,
                Money.amount(cost),
                Money.hours(cost.vcoreHours()),
                Money.hours(cost.gibHours()));
    why.path("causes")
        .forEach(
            part ->
                add.accept(
                    Cause.valueOf(Ascii.toUpperCase(part.path("cause").asText())).inWords(),
                    Costs.of(part)));
    add.accept("= the difference", Costs.of(why.get("rise")));
    out().println();
    causes.print(out());
  }

  private static void addRun(Table runs, String name, JsonNode run, JsonNode why) {
    if (run.isObject()) {
      runs.row(
          name,
          Cells.time(run.path("startedAt")),
          Costs.inWords(run.path("cost"), why),
          run.path("failed").asBoolean() ? "failed" : "",
          run.path("runId").asText());
    }
  }
}
