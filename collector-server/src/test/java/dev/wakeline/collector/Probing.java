package dev.wakeline.collector;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.store.Json;
import dev.wakeline.events.Envelope;
import dev.wakeline.events.inventory.ColumnProfile;
import dev.wakeline.events.inventory.Frequency;
import dev.wakeline.events.inventory.Profile;
import dev.wakeline.events.inventory.Sample;
import dev.wakeline.events.inventory.SqlErrands;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.avro.file.DataFileStream;
import org.apache.avro.specific.SpecificDatumReader;

/** Plays the source that runs queries, and the admin who turns patterns on and off. */
public record Probing(TestCollector collector, Story story) {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  public JsonNode turnOn(String kind, String pattern) {
    return send("POST", "value-patterns", Json.write(Map.of("kind", kind, "pattern", pattern)));
  }

  /** Returns how many were erased. */
  public int turnOff(JsonNode pattern) {
    return send("DELETE", "value-pattern?id=" + pattern.get("id"), "").get("erased").asInt();
  }

  private JsonNode send(String method, String route, String body) {
    HttpResponse<String> response =
        collector.call(
            collector
                .request("/api/v1/" + route, TestCollector.ADMIN)
                .method(method, HttpRequest.BodyPublishers.ofString(body)));
    assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
    return Json.read(response.body(), JsonNode.class);
  }

  /** Of 10,000 rows, with that many nulls in status, and the value in half of the others. */
  public Envelope profile(String table, String partition, long nulls, String value) {
    List<String> quantiles = List.of("10", "25", "50", "75", "90");
    return story.emit(
        new Profile(
            TestCollector.urn(table),
            partition,
            story.after(Duration.ofSeconds(1)).now().toEpochMilli(),
            10_000L,
            List.of(
                new ColumnProfile("id", true, 0L, 100L, "1", "100", 5_000, quantiles, List.of()),
                new ColumnProfile(
                    "status",
                    false,
                    nulls,
                    2L,
                    null,
                    null,
                    4_000,
                    List.of(),
                    List.of(new Frequency(value, 2_000), new Frequency("other", 2_000)))),
            false,
            null));
  }

  public Envelope sample(String table, String partition, String value) {
    return story.emit(
        new Sample(
            TestCollector.urn(table),
            partition,
            story.after(Duration.ofSeconds(1)).now().toEpochMilli(),
            List.of("id", "status"),
            List.of(Arrays.asList(null, value)),
            null));
  }

  /** Sends the story, moves the collector's clock to its end, and lets it act. */
  public void deliver() {
    collector.setTime(story.now());
    collector.send(story);
    collector.judgeWhatIsDue();
  }

  public SqlErrands errands(String query) throws IOException, InterruptedException {
    HttpResponse<InputStream> response =
        HTTP.send(
            collector.request("/api/v1/errands/sql?" + query, TestCollector.INGEST).build(),
            HttpResponse.BodyHandlers.ofInputStream());
    assertThat(response.statusCode()).isEqualTo(200);
    try (DataFileStream<SqlErrands> file =
        new DataFileStream<>(response.body(), new SpecificDatumReader<>(SqlErrands.class))) {
      return file.next();
    }
  }
}
