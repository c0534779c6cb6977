package dev.wakeline.endtoend;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import com.google.common.collect.ObjectArrays;
import dev.wakeline.collector.store.Json;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;

/** Reads a collector's API. Parameters are given as name, value, name, value. */
final class CatalogApi {
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final URI collector;
  private final String token;

  CatalogApi(URI collector, String token) {
    this.collector = collector;
    this.token = token;
  }

  /** Gets a route under /api/v1/, which must answer 200. */
  JsonNode get(String route, String... parameters) {
    String query =
        Lists.partition(List.of(parameters), 2).stream()
            .map(pair -> pair.get(0) + "=" + URLEncoder.encode(pair.get(1), UTF_8))
            .collect(joining("&"));
    HttpRequest request =
        HttpRequest.newBuilder(collector.resolve("/api/v1/" + route + "?" + query))
            .header("Authorization", "Bearer " + token)
            .build();
    HttpResponse<String> response =
        http.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
    assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
    return Json.read(response.body(), JsonNode.class);
  }

  /** Every item of a list, over all its pages. */
  List<JsonNode> list(String route, String... parameters) {
    List<JsonNode> items = new ArrayList<>();
    String cursor = "";
    while (cursor != null) {
      String[] paged =
          ObjectArrays.concat(parameters, new String[] {"cursor", cursor}, String.class);
      JsonNode page = get(route, paged);
      page.path("items").forEach(items::add);
      cursor = page.path("next").textValue();
    }
    return items;
  }
}
