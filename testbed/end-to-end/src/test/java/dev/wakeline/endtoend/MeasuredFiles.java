package dev.wakeline.endtoend;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.testbed.EngineSession;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Runs bin/wakeline collect hdfs --once, and reads what the collector made of it. */
record MeasuredFiles(LocalCollector collector, Path state) {
  /** Returns its output. It must succeed. */
  String collect(Map<String, String> environment, String... options)
      throws IOException, InterruptedException {
    Process process = collector.collectOnce("hdfs", state, environment, options);
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }

  /** Waits until it has been measured. */
  JsonNode dataset(String urn) {
    return await()
        .ignoreExceptions()
        .until(() -> collector.api().get("dataset", "urn", urn), found -> found.hasNonNull("size"));
  }

  /** The count, or why there is none. */
  String rows(String urn) {
    JsonNode dataset = dataset(urn);
    return dataset.hasNonNull("rows")
        ? dataset.get("rows").asText()
        : dataset.at("/size/rowsUnknown").asText();
  }

  List<String> columns(String urn) {
    return dataset(urn)
        .get("columns")
        .valueStream()
        .map(column -> column.get("name").asText() + " " + column.get("type").asText())
        .toList();
  }

  /** Returns when the collector has all that the session did before. */
  void awaitRunsOf(EngineSession hive) {
    String marker = "SHOW DATABASES LIKE '" + UUID.randomUUID() + "'";
    hive.run(marker);
    await()
        .until(
            () ->
                collector
                    .api()
                    .get("runs", "limit", "1")
                    .at("/items/0/statement")
                    .asText()
                    .equals(marker));
  }

  static String count(EngineSession engine, String from) {
    return engine.run("SELECT count(*) FROM " + from).rows().get(0).get(0);
  }
}
