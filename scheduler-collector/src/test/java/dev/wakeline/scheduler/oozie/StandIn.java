package dev.wakeline.scheduler.oozie;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Answers on loopback as the documents and the source of Oozie 5 say that it does. */
final class StandIn implements AutoCloseable {
  static final ObjectMapper JSON = new ObjectMapper();
  static final Instant START = Instant.parse("2026-03-01T00:00:00Z");

  static {
    System.setProperty("sun.net.httpserver.nodelay", "true");
  }

  final Map<String, ObjectNode> jobs = new ConcurrentHashMap<>();

  /** By the id, a space and the value of show. */
  final Map<String, String> shown = new ConcurrentHashMap<>();

  /** HTTP statuses, by the last part of the path. */
  final Map<String, Integer> failing = new ConcurrentHashMap<>();

  final List<String> requests = new CopyOnWriteArrayList<>();
  volatile Runnable afterListing = () -> {};

  private final HttpServer server;

  StandIn() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/oozie/v2/", this::answer);
    server.start();
  }

  String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  static String date(int minute) {
    return DateTimeFormatter.ofPattern("EEE, dd MMM yyyy HH:mm:ss 'GMT'", Locale.US)
        .format(START.plusSeconds(60L * minute).atZone(ZoneOffset.UTC));
  }

  ObjectNode workflow(String id, String name, String status, int minute, String nodes) {
    ObjectNode job =
        job(id).put("appName", name).put("status", status).put("user", "ana").put("run", 0);
    job.put("createdTime", date(minute))
        .put("startTime", date(minute))
        .put("lastModTime", date(minute));
    job.putNull("endTime").putNull("parentId").putArray("actions");
    job.put(
        "conf",
        "<configuration><property><name>db.password</name><value>canary-conf</value></property></configuration>");
    shown.put(
        id + " definition",
        "<workflow-app xmlns='uri:oozie:workflow:1.0' name='${name}'>" + nodes + "</workflow-app>");
    return job;
  }

  ObjectNode job(String id) {
    return jobs.computeIfAbsent(
        id, key -> JSON.createObjectNode().put(id.endsWith("-C") ? "coordJobId" : "id", id));
  }

  static ObjectNode action(
      ObjectNode workflow, String name, String type, String status, int minute) {
    return workflow
        .withArrayProperty("actions")
        .addObject()
        .put("id", workflow.path("id").asText() + "@" + name)
        .put("name", name)
        .put("type", type)
        .put("status", status)
        .put("startTime", date(minute))
        .putNull("endTime")
        .put("userRetryCount", 0)
        .put("externalId", "-")
        .put("consoleUrl", "-");
  }

  @Override
  public void close() {
    server.stop(0);
  }

  private void answer(HttpExchange exchange) throws IOException {
    Map<String, String> query = new HashMap<>();
    for (String pair : String.valueOf(exchange.getRequestURI().getRawQuery()).split("&", -1)) {
      query.put(
          pair.replaceFirst("=.*", ""), URLDecoder.decode(pair.replaceFirst("^[^=]*=", ""), UTF_8));
    }
    String id = exchange.getRequestURI().getPath().replaceFirst(".*/", "");
    requests.add(id);
    String body =
        id.equals("jobs")
            ? listing(query)
            : query.containsKey("show")
                ? shown.get(id + " " + query.get("show"))
                : Objects.toString(jobs.get(id), null);
    int status = failing.getOrDefault(id, body == null ? 400 : 200);
    if (status != 200) {
      exchange.getResponseHeaders().add("oozie-error-code", body == null ? "E0604" : "E0603");
      exchange.getResponseHeaders().add("oozie-error-message", "canary-header");
      exchange.getResponseHeaders().add("WWW-Authenticate", "Negotiate");
      body = "<html>canary-page</html>";
    }
    byte[] bytes = body.getBytes(UTF_8);
    exchange.sendResponseHeaders(status, bytes.length);
    exchange.getResponseBody().write(bytes);
    exchange.close();
  }

  private String listing(Map<String, String> query) {
    boolean workflows = query.get("jobtype").equals("wf");
    List<String> filter = List.of(query.get("filter").split(";", -1));
    String order = filter.contains("sortby=lastModifiedTime") ? "lastModTime" : "createdTime";
    ObjectNode answer = JSON.createObjectNode();
    ArrayNode page = answer.putArray(workflows ? "workflows" : "coordinatorjobs");
    jobs.entrySet().stream()
        .filter(job -> job.getKey().endsWith(workflows ? "-W" : "-C"))
        .filter(
            job -> workflows || filter.contains("status=" + job.getValue().path("status").asText()))
        .map(job -> Map.entry(Fields.time(job.getValue(), order).orElse(0L), job.getValue()))
        .sorted(Map.Entry.<Long, ObjectNode>comparingByKey().reversed())
        .skip(Integer.parseInt(query.get("offset")) - 1)
        .limit(Integer.parseInt(query.get("len")))
        .forEach(
            job ->
                page.add(
                    job.getValue()
                        .deepCopy()
                        .putNull("conf")
                        .set("actions", JSON.createArrayNode())));
    afterListing.run();
    return answer.toString();
  }
}
