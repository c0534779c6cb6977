package dev.wakeline.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import dev.wakeline.collector.growth.ReadyTimes;
import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.web.GrowthWords;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "ready-times", description = "Show when some tables were ready, day by day.")
final class ReadyTimesCommand extends QueryCommand {
  @Parameters(paramLabel = "TABLE", description = DatasetNames.HELP + " Default: the key tables.")
  private List<String> tables = new ArrayList<>();

  @Option(names = "--days", paramLabel = "N", description = "Default: 14. At most 90.")
  private String days = "";

  @Option(names = "--keep", description = "Make these the key tables.")
  private boolean keep;

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    String names = tables.stream().map(this::urnOf).collect(joining(","));
    if (keep && tables.isEmpty()) {
      throw new Failure(
          "--keep needs tables, as in: wakeline ready-times --keep dwd.orders ads.gmv");
    }
    JsonNode answer = api.get("ready-times", Map.of("tables", names, "days", days));
    if (keep) {
      api.send("PUT", "key-tables", Map.of("tables", names));
    }
    return answer;
  }

  @Override
  void show(JsonNode json) {
    ReadyTimes times = Json.MAPPER.convertValue(json, ReadyTimes.class);
    if (times.tables().isEmpty()) {
      out().println("There are no key tables. Name some tables, and add --keep to make them so.");
      return;
    }
    Table table =
        Table.headed(row("DAY", times, line -> DatasetNames.typed(line.urn().toString())));
    if (times.tables().stream().anyMatch(line -> line.lagDays() != 0)) {
      table.row(row("", times, GrowthWords::lag));
    }
    table.row(row("usually", times, line -> clock(line.usualMillis())));
    for (LocalDate day : Lists.reverse(times.days())) {
      int at = times.days().indexOf(day);
      table.row(
          row(
              day + " " + GrowthWords.weekday(day),
              times,
              line -> clock(line.points().get(at).readyAfterMillis())));
    }
    table.print(out());
    out()
        .println(Text.line("Times are in " + times.timeZone() + ". A dash: not seen to be ready."));
  }

  private static String[] row(
      String first, ReadyTimes times, Function<ReadyTimes.Line, String> cell) {
    return Stream.concat(Stream.of(first), times.tables().stream().map(cell))
        .toArray(String[]::new);
  }

  private static String clock(@Nullable Long millis) {
    return millis == null ? "-" : GrowthWords.clock(millis);
  }
}
