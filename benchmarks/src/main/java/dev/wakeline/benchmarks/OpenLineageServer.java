package dev.wakeline.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Takes OpenLineage's events on loopback, and notes which statements came with column lineage. */
final class OpenLineageServer implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final HttpServer server;
  private final AtomicInteger events = new AtomicInteger();
  private final Map<String, Long> tracedColumns = new ConcurrentHashMap<>();

  OpenLineageServer() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::accept);
    server.start();
  }

  String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  int events() {
    return events.get();
  }

  /** How many of the columns that the statement wrote were given sources. */
  long tracedColumns(String statement) {
    return tracedColumns.getOrDefault(statement, 0L);
  }

  private void accept(HttpExchange exchange) throws IOException {
    try (exchange) {
      JsonNode event = JSON.readTree(exchange.getRequestBody());
      events.incrementAndGet();
      if (event.path("eventType").asText().equals("COMPLETE")) {
        long traced =
            event
                .at("/outputs/0/facets/columnLineage/fields")
                .valueStream()
                .filter(field -> !field.path("inputFields").isEmpty())
                .count();
        tracedColumns.merge(event.at("/job/facets/sql/query").asText(), traced, Math::max);
      }
      exchange.sendResponseHeaders(200, -1);
    }
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
