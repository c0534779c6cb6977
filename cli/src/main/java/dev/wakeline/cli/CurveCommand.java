package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.web.Money;
import dev.wakeline.collector.web.Words;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "curve", description = "Show a table's cost and usage, day by day.")
final class CurveCommand extends QueryCommand {
  @Parameters(index = "0", paramLabel = "TABLE", description = DatasetNames.HELP)
  private String table = "";

  @Mixin private PeriodOptions period = new PeriodOptions();

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return api.get("dataset/cost/curve", period.parametersFor(urnOf(table)));
  }

  @Override
  void show(JsonNode curve) {
    out()
        .println(
            Text.line(DatasetNames.typed(curve.path("urn").asText()) + ", " + Costs.period(curve)));
    out().println();
    Table days =
        Table.headed(
                "DAY",
                "RUNS",
                "COST",
                "FAILED",
                "GIB-HOURS",
                "CPU",
                "MEMORY",
                "READ",
                "WRITTEN",
                "NOTE")
            .alignRight(1, 2, 3, 4, 5, 6, 7, 8);
    List<JsonNode> shown =
        curve
            .path("days")
            .valueStream()
            .filter(day -> day.path("runs").asInt(1) > 0 || !notesOn(day, curve).isEmpty())
            .toList();
    for (JsonNode day : shown) {
      JsonNode cost = day.path("cost");
      days.row(
          day.path("day").asText(),
          Cells.number(day.path("runs")),
          Costs.inWords(cost, curve),
          Costs.of(day.path("failed")).nothing() ? "" : Costs.inWords(day.path("failed"), curve),
          cost.isObject() ? Money.hours(Costs.of(cost).gibHours()) : "",
          Cells.millis(day.path("cpuMillis")),
          size(day.path("memoryBytes")),
          size(day.path("storageReadBytes")),
          size(day.path("storageWrittenBytes")),
          notesOn(day, curve));
    }
    if (shown.isEmpty()) {
      out().println("Nothing was seen to write it in this period.");
    } else {
      days.print(out());
    }
    Costs.printCaveats(curve, out());
  }

  private static String notesOn(JsonNode day, JsonNode curve) {
    Set<String> notes = new LinkedHashSet<>();
    curve
        .path("marks")
        .valueStream()
        .filter(mark -> mark.path("day").equals(day.path("day")))
        .forEach(mark -> notes.add(mark.path("text").asText()));
    if (day.path("partlyMetered").asBoolean()) {
      notes.add("some runs were not metered");
    }
    if (day.path("partial").asBoolean()) {
      notes.add("some of what its tasks used is missing");
    }
    return String.join("; ", notes);
  }

  private static String size(JsonNode bytes) {
    return bytes.isNumber() ? Words.size(bytes.asLong()) : Cells.UNKNOWN;
  }
}
