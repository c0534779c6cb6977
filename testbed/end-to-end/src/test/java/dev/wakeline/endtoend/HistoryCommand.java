package dev.wakeline.endtoend;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** One run of bin/wakeline collect mr-history --once. */
record HistoryCommand(int status, String output) {
  static HistoryCommand run(
      LocalCollector collector, Path state, Map<String, String> environment, String... options)
      throws IOException, InterruptedException {
    Process process = start(collector, state, environment, options);
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new HistoryCommand(process.waitFor(), output);
  }

  static Process start(
      LocalCollector collector, Path state, Map<String, String> environment, String... options)
      throws IOException {
    return collector.collectOnce("mr-history", state, environment, options);
  }

  void collected(int events) {
    assertThat(status).as(output).isZero();
    assertThat(output).contains("Collected " + events + " event");
  }
}
