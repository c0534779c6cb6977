package dev.wakeline.endtoend;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs bin/wakeline collect sql --once against a collector, and reads what came of it. */
record SqlCollection(
    LocalCollector collector, Path state, Map<String, String> environment, List<String> options) {
  /** Returns what it printed. */
  String once() throws IOException, InterruptedException {
    Process process =
        collector.collectOnce(
            "sql",
            state,
            environment,
            Stream.concat(options.stream(), Stream.of("--rate=100")).toArray(String[]::new));
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }

  void turnOn(String pattern) {
    for (String kind : List.of("profiles", "samples")) {
      collector.api().send("POST", "value-patterns", Map.of("kind", kind, "pattern", pattern));
    }
  }

  void sample(String pattern) {
    collector.api().send("POST", "sampling/patterns", Map.of("pattern", pattern));
  }

  /** Each as its column, its class and the rows that match. */
  List<String> findings(String urn) {
    return collector
        .api()
        .get("dataset/sampling", "urn", urn)
        .get("columns")
        .valueStream()
        .flatMap(
            column ->
                column
                    .get("findings")
                    .valueStream()
                    .map(
                        found ->
                            String.join(
                                " ",
                                column.get("name").asText(),
                                found.get("dataClass").asText(),
                                found.get("matched").asText())))
        .toList();
  }

  /** {@code more} is name, value, name, value. */
  void rule(String urn, String kind, String columns, String... more) {
    Map<String, String> fields =
        new HashMap<>(Map.of("urn", urn, "kind", kind, "columns", columns));
    Lists.partition(List.of(more), 2).forEach(pair -> fields.put(pair.get(0), pair.get(1)));
    collector.api().send("POST", "quality/rules", fields);
  }

  /** Of the rules, in the order in which they were added. */
  List<String> evidence(String urn) {
    return collector
        .api()
        .get("dataset/quality", "urn", urn)
        .get("checks")
        .valueStream()
        .filter(check -> check.hasNonNull("rule"))
        .sorted(Comparator.comparingLong(check -> check.at("/rule/id").asLong()))
        .map(check -> check.get("evidence").asText().replaceFirst(", queried on.*", ""))
        .toList();
  }
}
