package dev.wakeline.collector.auth;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.store.Json;
import java.net.HttpCookie;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** One caller of a test collector: a script with a token, or a browser that keeps its cookies. */
public final class Client {
  public static final String PASSWORD = "lantern quiet fig";

  final Map<String, String> headers = new HashMap<>();
  final Map<String, String> cookies = new ConcurrentHashMap<>();

  private final TestCollector collector;

  private Client(TestCollector collector) {
    this.collector = collector;
  }

  public static Client browser(TestCollector collector) {
    return new Client(collector).saying("Origin", collector.collector().url().toString());
  }

  public static Client withToken(TestCollector collector, String token) {
    return new Client(collector).saying("Authorization", "Bearer " + token);
  }

  public static Client admin(TestCollector collector) {
    return withToken(collector, TestCollector.ADMIN);
  }

  /** Adds a local user, and signs a browser in as that. */
  public static Client newUser(TestCollector collector, String name, String role) {
    admin(collector).api("POST", "users", "name", name, "role", role, "password", PASSWORD);
    return signedIn(collector, name, PASSWORD);
  }

  static Client signedIn(TestCollector collector, String name, String password) {
    Client browser = browser(collector);
    HttpResponse<String> answer = browser.signIn(name, password);
    assertThat(answer.statusCode()).as(answer.body()).isEqualTo(303);
    return browser;
  }

  Client saying(String header, String value) {
    headers.put(header, value);
    return this;
  }

  HttpResponse<String> signIn(String name, String password) {
    return submit(Gate.SIGN_IN, "name", name, "password", password);
  }

  /** A script with a new token of this user's own role. */
  Client script(String user, String password, String name) {
    JsonNode issued = api("POST", "tokens", "user", user, "password", password, "name", name);
    return withToken(collector, issued.get("secret").asText());
  }

  /** The name and role, or the status with which it is refused. */
  String identity() {
    HttpResponse<String> answer = get("/api/v1/me");
    JsonNode me = Json.read(answer.body(), JsonNode.class);
    return answer.statusCode() == 200
        ? me.get("name").asText() + " " + me.get("role").asText()
        : "refused " + answer.statusCode();
  }

  public HttpResponse<String> get(String path) {
    return send("GET", path, "text/plain", "");
  }

  /** Fields are given as name, value, name, value. */
  public HttpResponse<String> submit(String path, String... fields) {
    String form =
        Lists.partition(List.of(fields), 2).stream()
            .map(pair -> pair.get(0) + "=" + URLEncoder.encode(pair.get(1), UTF_8))
            .collect(joining("&"));
    return send("POST", path, "application/x-www-form-urlencoded", form);
  }

  public HttpResponse<String> attempt(String method, String route, String... fields) {
    Map<String, String> object = new HashMap<>();
    Lists.partition(List.of(fields), 2).forEach(pair -> object.put(pair.get(0), pair.get(1)));
    return send(
        method, "/api/v1/" + route, "application/json", object.isEmpty() ? "" : Json.write(object));
  }

  /** Expects 200. */
  public JsonNode api(String method, String route, String... fields) {
    HttpResponse<String> answer = attempt(method, route, fields);
    assertThat(answer.statusCode()).as(route + answer.body()).isEqualTo(200);
    return Json.read(answer.body(), JsonNode.class);
  }

  public HttpResponse<String> send(String method, String path, String type, String body) {
    HttpRequest.Builder request =
        collector
            .request(path, null)
            .header("Content-Type", type)
            .method(method, HttpRequest.BodyPublishers.ofString(body));
    headers.forEach(request::header);
    if (!cookies.isEmpty()) {
      request.header(
          "Cookie", cookies.entrySet().stream().map(Object::toString).collect(joining("; ")));
    }
    HttpResponse<String> answer = collector.call(request);
    answer.headers().allValues("Set-Cookie").stream()
        .flatMap(header -> HttpCookie.parse(header).stream())
        .forEach(cookie -> cookies.put(cookie.getName(), cookie.getValue()));
    return answer;
  }
}
