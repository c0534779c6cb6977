package dev.wakeline.testbed;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.wakeline.events.BatchFormat;
import dev.wakeline.events.Envelope;
import dev.wakeline.events.EventKind;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.avro.file.DataFileStream;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.specific.SpecificDatumReader;
import org.apache.avro.specific.SpecificRecord;

/** Takes batches on loopback and keeps their events, to show exactly what a source sends. */
final class RecordingCollector implements AutoCloseable {
  record Event(Envelope envelope, SpecificRecord body) {}

  private final HttpServer server;
  private final Map<String, Event> events = new ConcurrentHashMap<>();

  private volatile boolean refusing;

  RecordingCollector() {
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext(BatchFormat.ROUTE, this::accept);
    server.start();
  }

  String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  /** Answers 503 from now on, so that events stay in their spool. */
  void refuse() {
    refusing = true;
  }

  /** In the order of their sequence numbers. */
  List<Event> events() {
    return events.values().stream()
        .sorted(Comparator.comparingLong(event -> event.envelope().getSequence()))
        .toList();
  }

  <T> List<T> bodies(Class<T> type) {
    return events().stream().map(Event::body).filter(type::isInstance).map(type::cast).toList();
  }

  static List<Event> read(InputStream batch) throws IOException {
    List<Event> read = new ArrayList<>();
    try (DataFileStream<Envelope> file =
        new DataFileStream<>(batch, new SpecificDatumReader<>(Envelope.class))) {
      for (Envelope envelope : file) {
        ByteBuffer body = envelope.getBody();
        SpecificDatumReader<SpecificRecord> reader =
            new SpecificDatumReader<>(EventKind.named(envelope.getKind()).orElseThrow().schema());
        read.add(
            new Event(
                envelope,
                reader.read(
                    null,
                    DecoderFactory.get().binaryDecoder(body.array(), 0, body.limit(), null))));
      }
    }
    return read;
  }

  private void accept(HttpExchange exchange) throws IOException {
    try (exchange) {
      if (refusing) {
        exchange.sendResponseHeaders(503, -1);
        return;
      }
      List<Event> batch = read(exchange.getRequestBody());
      batch.forEach(event -> events.put(event.envelope().getId(), event));
      byte[] answer = ("{\"accepted\":" + batch.size() + ",\"duplicates\":0}").getBytes(UTF_8);
      exchange.getResponseHeaders().set("Content-Type", "application/json");
      exchange.sendResponseHeaders(200, answer.length);
      exchange.getResponseBody().write(answer);
    }
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
