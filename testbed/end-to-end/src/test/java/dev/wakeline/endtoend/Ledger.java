package dev.wakeline.endtoend;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.testbed.CatalogApi;
import java.util.List;
import java.util.Map;

/** The collector's account of what arrived and what did not, as its API gives it. */
final class Ledger {
  private static final List<String> ONE_SUCCESS = List.of("succeeded");

  private final CatalogApi api;

  Ledger(LocalCollector collector) {
    api = collector.api();
  }

  /** Waits until each statement is one succeeded run, and no event's number is unaccounted for. */
  void awaitOneRunEach(List<String> statements) {
    assertThat(statements).isNotEmpty();
    await()
        .atMost(DrilledEngine.PATIENCE)
        .untilAsserted(
            () -> {
              assertThat(withoutOneRun(statements)).as("statements without one run").isEmpty();
              assertThat(total("eventsMissing")).as("neither received nor lost").isZero();
            });
  }

  List<String> withoutOneRun(List<String> statements) {
    Map<String, List<String>> statuses = statuses();
    return statements.stream().filter(sql -> !ONE_SUCCESS.equals(statuses.get(sql))).toList();
  }

  /** How many of the statements' starts and ends have certainly not arrived. */
  long eventsAbsent(List<String> statements) {
    Map<String, List<String>> statuses = statuses();
    long absent = 0;
    for (String statement : statements) {
      List<String> found = statuses.getOrDefault(statement, List.of());
      assertThat(found).hasSizeLessThanOrEqualTo(1);
      absent += found.isEmpty() ? 2 : found.equals(ONE_SUCCESS) ? 0 : 1;
    }
    return absent;
  }

  long eventsLost() {
    return total("eventsLost");
  }

  /** The state of each source. One that has "stopped" has told its last event's number. */
  List<String> states() {
    return api.list("sources").stream().map(source -> source.get("state").asText()).toList();
  }

  List<JsonNode> gaps(String kind) {
    return api.list("sources").stream()
        .flatMap(source -> source.get("gaps").valueStream())
        .filter(gap -> gap.get("kind").asText().equals(kind))
        .toList();
  }

  List<String> reasonsForLoss() {
    return gaps("lost").stream().map(gap -> gap.get("reason").asText()).toList();
  }

  private long total(String figure) {
    return api.list("sources").stream().mapToLong(source -> source.get(figure).asLong()).sum();
  }

  private Map<String, List<String>> statuses() {
    return api.list("runs").stream()
        .collect(
            groupingBy(
                run -> run.get("statement").asText(),
                mapping(run -> run.get("status").asText(), toList())));
  }
}
