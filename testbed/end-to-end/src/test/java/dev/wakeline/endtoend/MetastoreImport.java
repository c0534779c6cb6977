package dev.wakeline.endtoend;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.awaitility.core.ThrowingRunnable;

/** Runs bin/wakeline collect metastore against a collector, and reads what came of it. */
record MetastoreImport(
    LocalCollector collector, Path state, Map<String, String> environment, List<String> options) {
  record Result(int status, String output) {}

  MetastoreImport(LocalCollector collector, Path state, String... options) {
    this(collector, state, Map.of(), List.of(options));
  }

  Result attempt() throws IOException, InterruptedException {
    Process process =
        collector.collectOnce("metastore", state, environment, options.toArray(String[]::new));
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Result(process.waitFor(), output);
  }

  /** Returns its output, once the collector has applied all. */
  String once() throws IOException, InterruptedException {
    Result result = attempt();
    assertThat(result.status()).as(result.output()).isZero();
    awaitApplied();
    return result.output();
  }

  /** It polls until the result is closed. */
  AutoCloseable every(String time) throws IOException {
    List<String> all = new ArrayList<>(options);
    all.addAll(List.of("--every", time));
    Process process =
        collector.collect("metastore", state, environment, all.toArray(String[]::new));
    return () -> process.destroyForcibly().waitFor();
  }

  void awaitApplied() {
    await()
        .atMost(DrilledEngine.PATIENCE)
        .until(() -> collector.api().get("status").get("pendingEvents").asLong() == 0);
  }

  JsonNode dataset(String table) {
    return collector.api().get("dataset", "urn", Lineage.HIVE + table);
  }

  List<String> columns(String table) {
    return dataset(table).get("columns").findValuesAsText("name");
  }

  List<JsonNode> changes(String table) {
    return collector.api().list("changes", "urn", Lineage.HIVE + table);
  }

  List<JsonNode> alerts(String database) {
    return collector.api().list("alerts").stream()
        .filter(alert -> alert.get("urn").asText().startsWith(Lineage.HIVE + database + "."))
        .toList();
  }

  static void eventually(ThrowingRunnable assertion) {
    await()
        .atMost(DrilledEngine.PATIENCE)
        .ignoreException(IllegalStateException.class)
        .untilAsserted(assertion);
  }
}
