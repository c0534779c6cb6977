package dev.wakeline.collector;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.store.Json;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;

/** Reads and writes a collector's dictionary through the API. A subject is db.table[.column]. */
public record Notes(TestCollector collector, String token) {
  public Notes(TestCollector collector) {
    this(collector, TestCollector.ADMIN);
  }

  public static String query(String subject) {
    int end = subject.indexOf('.', subject.indexOf('.', subject.lastIndexOf('/') + 1) + 1);
    String table = TestCollector.urn(end < 0 ? subject : subject.substring(0, end));
    return "?urn="
        + URLEncoder.encode(table, UTF_8)
        + (end < 0 ? "" : "&column=" + URLEncoder.encode(subject.substring(end + 1), UTF_8));
  }

  public JsonNode describe(String subject, String description) {
    return patch(200, subject, Map.of("description", description));
  }

  public JsonNode patch(int status, String subject, Object fields) {
    return send(status, "PATCH", "note" + query(subject), Json.write(fields).getBytes(UTF_8));
  }

  public JsonNode on(String subject) {
    return send(200, "GET", "note" + query(subject), new byte[0]);
  }

  /** Empty if it has none. */
  public String descriptionOf(String subject) {
    return on(subject).get("description").asText("");
  }

  /** Each edit as "column: before > after". */
  public List<String> historyOf(String subject) {
    return send(200, "GET", "history" + query(subject), new byte[0])
        .get("items")
        .valueStream()
        .map(
            edit ->
                "%s: %s > %s"
                    .formatted(
                        edit.get("column").asText("table"),
                        edit.get("before").asText(),
                        edit.get("after").asText()))
        .toList();
  }

  public JsonNode take(String csv) {
    return take(csv, "");
  }

  public JsonNode take(String csv, String parameters) {
    return send(200, "POST", "import?" + parameters, csv.getBytes(UTF_8));
  }

  public String export(String parameters) {
    return call(200, "GET", "export?" + parameters, new byte[0]);
  }

  public JsonNode send(int status, String method, String route, byte[] body) {
    return Json.read(call(status, method, route, body), JsonNode.class);
  }

  private String call(int status, String method, String route, byte[] body) {
    HttpResponse<String> response =
        collector.call(
            collector
                .request("/api/v1/dictionary/" + route, token)
                .method(method, HttpRequest.BodyPublishers.ofByteArray(body)));
    assertThat(response.statusCode()).as(response.body()).isEqualTo(status);
    return response.body();
  }
}
