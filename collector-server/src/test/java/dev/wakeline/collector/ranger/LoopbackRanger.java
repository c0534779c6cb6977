package dev.wakeline.collector.ranger;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Splitter;
import com.google.common.collect.Streams;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.wakeline.collector.store.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A stand-in for Ranger Admin's public v2 API on a loopback port, written from its source. It knows
 * every user until it is told otherwise. JSON given to it may use single quotes.
 */
public final class LoopbackRanger implements AutoCloseable {
  /** Of the cluster "default". */
  public static final String SERVICE = "hive_default";

  /** Of the cluster "east". */
  public static final String EAST_SERVICE = "hive_east";

  public static final String USER = "wakeline";
  public static final String PASSWORD = "loopback-Secret-7";

  private static final String API = "/service/public/v2/api";
  private static final Pattern OF_SERVICE = Pattern.compile(API + "/service/([^/]+)/policy/?(.*)");
  private static final Pattern BY_ID = Pattern.compile(API + "/policy/(\\d+)");

  /** With status 0 the connection is dropped instead. */
  public record Answer(int status, Object body) {
    public static final Answer LOST = new Answer(0, "");
  }

  private final PolicyStore store = new PolicyStore(Set.of(SERVICE, EAST_SERVICE));
  private final List<String> writes = new ArrayList<>();
  private final List<ObjectNode> zones = new ArrayList<>();
  private boolean zonesHidden;
  private boolean down;
  private final HttpServer server;
  private boolean admin = true;
  private int maxPageSize = Integer.MAX_VALUE;
  private String trappedMethod = "";
  private UnaryOperator<Answer> trap;

  public LoopbackRanger() {
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext("/", this::serve);
    server.start();
  }

  /** It drops every connection from now on, but keeps its port, which another test could take. */
  public synchronized void stop() {
    down = true;
  }

  /** With the policies that it had. */
  public synchronized void start() {
    down = false;
  }

  public URI url() {
    return URI.create("http://127.0.0.1:" + server.getAddress().getPort());
  }

  public RangerSettings settings() {
    return new RangerSettings(
        url(),
        USER,
        PASSWORD,
        Map.of("default", SERVICE, "east", EAST_SERVICE),
        null,
        Duration.ofSeconds(10));
  }

  /** Of all services, as Ranger's JSON, by id. */
  public synchronized List<ObjectNode> policies() {
    return store.all();
  }

  public synchronized ObjectNode policy(long id) {
    return store.get(id);
  }

  /** Each write through the API that took effect, as "POST 101". */
  public synchronized List<String> writes() {
    return List.copyOf(writes);
  }

  /** Adds a policy as Ranger's own admin would, and gives its id. The service may be left out. */
  @CanIgnoreReturnValue
  public synchronized long add(String json) {
    ObjectNode policy = json(json);
    policy.put("service", policy.path("service").asText(SERVICE));
    return store.create(policy).path("id").asLong();
  }

  /** The same, for a policy on the columns "db.table.column", with these further fields. */
  @CanIgnoreReturnValue
  public long add(String name, String columns, String fields) {
    List<String> parts = Splitter.on('.').splitToList(columns);
    return add(
        "{'name': '%s', 'resources': {'database': {'values': ['%s']}, 'table': {'values': ['%s']}, 'column': {'values': ['%s']}}, %s}"
            .formatted(name, parts.get(0), parts.get(1), parts.get(2), fields));
  }

  /**
   * Adds a security zone to the default cluster's service, with "db", "db.table" or
   * "db.table.column".
   */
  public synchronized void addZone(String name, String... resources) {
    ObjectNode zone = json("{'name': '%s'}".formatted(name));
    ArrayNode areas = zone.putObject("services").putObject(SERVICE).putArray("resources");
    for (String resource : resources) {
      ObjectNode area = areas.addObject();
      Streams.forEachPair(
          Stream.of("database", "table", "column"),
          Splitter.on('.').splitToStream(resource),
          (level, pattern) -> area.putArray(level).add(pattern));
    }
    zones.add(zone);
  }

  public synchronized List<ObjectNode> zones() {
    return List.copyOf(zones);
  }

  public synchronized void removeZones() {
    zones.clear();
  }

  /** As for an account without the module Security Zone. */
  public synchronized void hideZones() {
    zonesHidden = true;
  }

  public static ObjectNode json(String json) {
    return Json.read(json.replace('\'', '"'), ObjectNode.class);
  }

  /** As Ranger's own admin would. */
  public synchronized void edit(long id, Consumer<ObjectNode> change) {
    ObjectNode policy = store.get(id);
    change.accept(policy);
    store.update(id, policy);
  }

  /** As Ranger's own admin would. */
  public synchronized void delete(long id) {
    store.delete(id);
  }

  /** Loses every policy, and gives out the same ids again. */
  public synchronized void reinstall() {
    store.reset();
  }

  /** It knows all users but these from now on. */
  public synchronized void doesNotKnow(String... users) {
    store.unknownUsers.clear();
    store.unknownUsers.addAll(List.of(users));
  }

  /** From now on the account is no admin, and its lists silently lack others' policies. */
  public synchronized void weakenAccount() {
    admin = false;
  }

  public synchronized void limitPagesTo(int size) {
    maxPageSize = size;
  }

  /** The next request of this method is carried out, and then answered as the trap says. */
  public synchronized void afterNext(String method, UnaryOperator<Answer> trap) {
    this.trappedMethod = method;
    this.trap = trap;
  }

  private void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      Answer answer = answer(exchange, new String(exchange.getRequestBody().readAllBytes(), UTF_8));
      if (answer.status() != 0) {
        byte[] body =
            answer.status() == 204 ? new byte[0] : Json.write(answer.body()).getBytes(UTF_8);
        exchange.getResponseHeaders().set("Content-Type", "application/json");
        // Else each small answer on a kept connection waits 40 ms for an acknowledgement.
        exchange.getResponseHeaders().set("Connection", "close");
        exchange.sendResponseHeaders(answer.status(), body.length == 0 ? -1 : body.length);
        exchange.getResponseBody().write(body);
      }
    }
  }

  private synchronized Answer answer(HttpExchange exchange, String body) {
    if (down) {
      return Answer.LOST;
    }
    String expected = Base64.getEncoder().encodeToString((USER + ":" + PASSWORD).getBytes(UTF_8));
    if (!("Basic " + expected).equals(exchange.getRequestHeaders().getFirst("Authorization"))) {
      return new Answer(401, Map.of("statusCode", 401, "msgDesc", "Authentication Failed"));
    }
    Answer answer;
    try {
      answer = route(exchange.getRequestMethod(), exchange.getRequestURI(), body);
    } catch (PolicyStore.Refusal refusal) {
      List<?> messages = List.of(Map.of("name", refusal.messageName));
      answer =
          new Answer(
              400,
              Map.of("statusCode", 1, "msgDesc", refusal.getMessage(), "messageList", messages));
    }
    if (!exchange.getRequestMethod().equals(trappedMethod)) {
      return answer;
    }
    trappedMethod = "";
    return trap.apply(answer);
  }

  private Answer route(String method, URI uri, String body) {
    String path = uri.getPath();
    Matcher ofService = OF_SERVICE.matcher(path);
    Matcher byId = BY_ID.matcher(path);
    if (path.equals("/service/users/profile")) {
      List<String> roles = List.of(admin ? "ROLE_SYS_ADMIN" : "ROLE_USER");
      return new Answer(200, Map.of("loginId", USER, "userRoleList", roles));
    } else if (path.equals(API + "/zones")) {
      if (zonesHidden) {
        throw new PolicyStore.Refusal("User is not permitted", "OPER_NO_PERMISSION");
      }
      return new Answer(200, zones());
    } else if (method.equals("POST") && path.equals(API + "/policy")) {
      return written(
          method, store.create(Json.read(body, ObjectNode.class).put("createdBy", USER)));
    } else if (byId.matches()) {
      return onePolicy(method, Long.parseLong(byId.group(1)), body);
    } else if (method.equals("GET") && ofService.matches()) {
      List<ObjectNode> policies = store.of(ofService.group(1));
      return ofService.group(2).isEmpty()
          ? page(policies, uri.getQuery())
          : named(policies, ofService.group(2));
    }
    return new Answer(404, "Not found");
  }

  private Answer onePolicy(String method, long id, String body) {
    ObjectNode policy = store.get(id);
    if (!maySee(policy)) {
      return new Answer(403, Map.of("msgDesc", "no delegated-admin privilege on given resources"));
    }
    if (method.equals("DELETE")) {
      store.delete(id);
      writes.add("DELETE " + id);
      return new Answer(204, "");
    }
    return method.equals("PUT")
        ? written(method, store.update(id, Json.read(body, ObjectNode.class)))
        : new Answer(200, policy);
  }

  private Answer written(String method, ObjectNode policy) {
    writes.add(method + " " + policy.path("id"));
    return new Answer(200, policy);
  }

  private Answer page(List<ObjectNode> policies, String query) {
    Map<String, String> asked =
        query == null ? Map.of() : Splitter.on('&').withKeyValueSeparator('=').split(query);
    String type = asked.get("policyType");
    String zone = asked.getOrDefault("zoneName", "").replace('+', ' ');
    return new Answer(
        200,
        policies.stream()
            .filter(this::maySee)
            .filter(policy -> policy.path("zoneName").asText().equals(zone))
            .filter(policy -> type == null || policy.path("policyType").asText("0").equals(type))
            .skip(Long.parseLong(asked.getOrDefault("startIndex", "0")))
            .limit(Math.min(maxPageSize, Long.parseLong(asked.getOrDefault("pageSize", "200"))))
            .toList());
  }

  private static Answer named(List<ObjectNode> policies, String name) {
    return policies.stream()
        .filter(policy -> policy.path("name").asText().equals(name) && !policy.has("zoneName"))
        .findFirst()
        .map(policy -> new Answer(200, policy))
        .orElse(new Answer(404, "Not found"));
  }

  private boolean maySee(ObjectNode policy) {
    return admin || policy.path("createdBy").asText().equals(USER);
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
