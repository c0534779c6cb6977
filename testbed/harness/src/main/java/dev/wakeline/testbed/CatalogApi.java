package dev.wakeline.testbed;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Uses a collector's API, as a user's script would. Parameters are name, value, name, value. */
public final class CatalogApi {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final URI collector;
  private final String token;

  public CatalogApi(URI collector, String token) {
    this.collector = collector;
    this.token = token;
  }

  /** Gets a route under /api/v1/, which must answer 200. */
  public JsonNode get(String route, String... parameters) {
    return get(route, List.of(parameters));
  }

  /** Every item of a list, over all its pages. */
  public List<JsonNode> list(String route, String... parameters) {
    List<JsonNode> items = new ArrayList<>();
    String cursor = "";
    while (cursor != null) {
      List<String> paged = new ArrayList<>(List.of(parameters));
      paged.addAll(List.of("cursor", cursor));
      JsonNode page = get(route, paged);
      page.path("items").forEach(items::add);
      cursor = page.path("next").textValue();
    }
    return items;
  }

  /** Sends fields as JSON to a route under /api/v1/, which must answer 200. */
  public JsonNode send(String method, String route, Map<String, ?> fields) {
    return answer(
        request(route)
            .header("Content-Type", "application/json")
            .method(
                method, HttpRequest.BodyPublishers.ofString(JSON.valueToTree(fields).toString()))
            .build());
  }

  /** Posts a file's text to a route under /api/v1/, which must answer 200. */
  public JsonNode post(String route, String contentType, String text) {
    return answer(
        request(route)
            .header("Content-Type", contentType)
            .POST(HttpRequest.BodyPublishers.ofString(text))
            .build());
  }

  private JsonNode get(String route, List<String> parameters) {
    StringJoiner query = new StringJoiner("&", "?", "");
    for (int name = 0; name < parameters.size(); name += 2) {
      query.add(parameters.get(name) + "=" + URLEncoder.encode(parameters.get(name + 1), UTF_8));
    }
    return answer(request(route + query).build());
  }

  private HttpRequest.Builder request(String route) {
    return HttpRequest.newBuilder(collector.resolve("/api/v1/" + route))
        .header("Authorization", "Bearer " + token);
  }

  private JsonNode answer(HttpRequest request) {
    HttpResponse<String> response =
        http.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
    if (response.statusCode() != 200) {
      throw new IllegalStateException("The collector answered " + response.body());
    }
    try {
      return JSON.readTree(response.body());
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
