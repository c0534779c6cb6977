package dev.wakeline.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.store.Json;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads the collector's API, as any user's script would. */
final class CatalogClient {
  private final HttpClient http = HttpClient.newHttpClient();
  private final URI collector;
  private final String token;

  CatalogClient(URI collector, String token) {
    this.collector = collector;
    this.token = token;
  }

  JsonNode get(String route, Map<String, String> parameters) {
    String query =
        parameters.entrySet().stream()
            .map(
                parameter ->
                    parameter.getKey() + "=" + URLEncoder.encode(parameter.getValue(), UTF_8))
            .collect(joining("&"));
    HttpRequest request =
        HttpRequest.newBuilder(collector.resolve("/api/v1/" + route + "?" + query))
            .header("Authorization", "Bearer " + token)
            .build();
    HttpResponse<String> response =
        http.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
    if (response.statusCode() != 200) {
      throw new IllegalStateException("The collector answered " + response.body());
    }
    return Json.read(response.body(), JsonNode.class);
  }

  /** Every item of a list, over all its pages. */
  List<JsonNode> list(String route) {
    List<JsonNode> items = new ArrayList<>();
    String cursor = "";
    while (cursor != null) {
      JsonNode page = get(route, Map.of("cursor", cursor));
      page.path("items").forEach(items::add);
      cursor = page.path("next").textValue();
    }
    return items;
  }
}
