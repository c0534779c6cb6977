package dev.wakeline.emitter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsServer;
import dev.wakeline.events.BatchFormat;
import dev.wakeline.events.Envelope;
import dev.wakeline.events.EventKind;
import dev.wakeline.events.Heartbeat;
import dev.wakeline.events.Loss;
import dev.wakeline.events.Run;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.apache.avro.file.DataFileStream;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.specific.SpecificDatumReader;

/** A real HTTP server that checks and keeps batches, and answers as the test tells it. */
final class LoopbackCollector implements AutoCloseable {
  record Reply(int status, String body, Map<String, String> headers) {
    static final Reply ACCEPTED = of(200, "{\"accepted\":1,\"duplicates\":0}");

    static Reply of(int status, String body) {
      return new Reply(status, body, Map.of());
    }

    static Reply problem(int status) {
      return of(status, "{\"title\":\"No\",\"status\":" + status + ",\"detail\":\"bad block\"}");
    }
  }

  final List<String> authorizations = new CopyOnWriteArrayList<>();
  final List<Long> requestNanos = new CopyOnWriteArrayList<>();
  volatile Function<List<Envelope>, Reply> behaviour = batch -> Reply.ACCEPTED;

  private final Map<String, Envelope> events = new ConcurrentHashMap<>();
  private final HttpServer server;

  LoopbackCollector(int port) throws IOException {
    this(HttpServer.create(new InetSocketAddress("127.0.0.1", port), 0));
  }

  LoopbackCollector(HttpServer server) {
    this.server = server;
    server.createContext(BatchFormat.ROUTE, this::handle);
    server.start();
  }

  String url() {
    return (server instanceof HttpsServer ? "https" : "http")
        + "://127.0.0.1:"
        + server.getAddress().getPort();
  }

  void answer(Reply reply) {
    behaviour = batch -> reply;
  }

  List<Envelope> events() {
    return events.values().stream().sorted(Comparator.comparing(Envelope::getSequence)).toList();
  }

  List<String> runIds() {
    return bodies(events(), EventKind.RUN, Run.class).stream().map(Run::getId).toList();
  }

  List<Loss> losses() {
    return bodies(events(), EventKind.LOSS, Loss.class);
  }

  List<Heartbeat> heartbeats() {
    return bodies(events(), EventKind.HEARTBEAT, Heartbeat.class);
  }

  long lostEvents() {
    return losses().stream()
        .mapToLong(loss -> loss.getLastSequence() - loss.getFirstSequence() + 1)
        .sum();
  }

  /** Each number of each source arrived or is in one report of loss: not neither, and not both. */
  void assertExactAccounts() {
    Map<String, List<Long>> numbers = new HashMap<>();
    for (Envelope event : events()) {
      numbers
          .computeIfAbsent(event.getSource().getId(), id -> new ArrayList<>())
          .add(event.getSequence());
    }
    for (Loss loss : losses()) {
      LongStream.rangeClosed(loss.getFirstSequence(), loss.getLastSequence())
          .forEach(numbers.computeIfAbsent(loss.getSourceId(), id -> new ArrayList<>())::add);
    }
    assertThat(numbers).isNotEmpty();
    for (List<Long> ofOneSource : numbers.values()) {
      assertThat(ofOneSource.stream().sorted().toList())
          .isEqualTo(LongStream.rangeClosed(1, ofOneSource.size()).boxed().toList());
    }
  }

  static <T> List<T> bodies(List<Envelope> events, EventKind kind, Class<T> type) {
    List<T> bodies = new ArrayList<>();
    for (Envelope event : events) {
      if (event.getKind().equals(kind.wireName())) {
        try {
          bodies.add(
              new SpecificDatumReader<>(type)
                  .read(null, DecoderFactory.get().binaryDecoder(event.getBody().array(), null)));
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    }
    return bodies;
  }

  private void handle(HttpExchange exchange) throws IOException {
    requestNanos.add(System.nanoTime());
    authorizations.add(String.valueOf(exchange.getRequestHeaders().getFirst("Authorization")));
    List<Envelope> batch = read(exchange.getRequestBody().readAllBytes());
    boolean avro =
        BatchFormat.CONTENT_TYPE.equals(exchange.getRequestHeaders().getFirst("Content-Type"));
    Reply reply = batch.isEmpty() || !avro ? Reply.problem(400) : behaviour.apply(batch);
    if (reply == Reply.ACCEPTED) {
      batch.forEach(event -> events.put(event.getId(), event));
    }
    byte[] body = reply.body().getBytes(UTF_8);
    reply.headers().forEach(exchange.getResponseHeaders()::add);
    exchange.sendResponseHeaders(reply.status(), body.length);
    exchange.getResponseBody().write(body);
    exchange.close();
  }

  /** Empty if the batch is damaged or over a limit. */
  private static List<Envelope> read(byte[] bytes) {
    try (var file =
        new DataFileStream<>(
            new ByteArrayInputStream(bytes), new SpecificDatumReader<>(Envelope.class))) {
      SortedMap<String, String> schemas = new TreeMap<>();
      for (String key : file.getMetaKeys()) {
        if (key.startsWith(BatchFormat.SCHEMA_KEY_PREFIX)) {
          schemas.put(
              key.substring(BatchFormat.SCHEMA_KEY_PREFIX.length()), file.getMetaString(key));
        }
      }
      List<Envelope> batch = new ArrayList<>();
      file.forEach(batch::add);
      boolean sound =
          file.getMetaLong(BatchFormat.CHECKSUM_KEY) == BatchFormat.checksum(batch, schemas)
              && batch.size() <= BatchFormat.MAX_EVENTS
              && batch.stream().mapToLong(event -> event.getBody().remaining()).sum()
                  < BatchFormat.MAX_BATCH_BYTES;
      return sound ? batch : List.of();
    } catch (IOException | RuntimeException e) {
      return List.of();
    }
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
