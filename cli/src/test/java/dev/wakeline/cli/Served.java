package dev.wakeline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.wakeline.events.BatchFormat;
import dev.wakeline.events.Envelope;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A collector in its own process, on a free port, with the default data folder. */
record Served(Terminal.Running running, URI url, Path data) implements AutoCloseable {
  private static final Pattern ANNOUNCEMENT =
      Pattern.compile("(?s)listening on (\\S+).*Sign in.*\n");
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  static Served in(Terminal terminal, String... options) throws Exception {
    Terminal.Running running =
        terminal.start(
            Stream.concat(Stream.of("serve", "--port", "0"), Stream.of(options)).toArray());
    await()
        .atMost(Duration.ofSeconds(60))
        .until(
            () ->
                !running.process().isAlive()
                    || ANNOUNCEMENT.matcher(Files.readString(running.out())).find());
    Matcher announcement = ANNOUNCEMENT.matcher(Files.readString(running.out()));
    assertThat(announcement.find()).as(Files.readString(running.err())).isTrue();
    return new Served(
        running, URI.create(announcement.group(1)), terminal.folder.resolve("wakeline-data"));
  }

  /** An address on loopback where nothing listens. */
  static String nowhere() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return "http://127.0.0.1:" + socket.getLocalPort();
    }
  }

  String token(String caller) throws IOException {
    return Files.readString(data.resolve(caller + ".token")).strip();
  }

  HttpResponse<String> post(byte[] batch, String token) throws IOException, InterruptedException {
    return send(
        request(BatchFormat.ROUTE, token)
            .header("Content-Type", BatchFormat.CONTENT_TYPE)
            .POST(HttpRequest.BodyPublishers.ofByteArray(batch)));
  }

  void ingest(Envelope... events) throws Exception {
    assertThat(post(BatchFormat.write(List.of(events)), token("ingest")).statusCode())
        .isEqualTo(200);
  }

  HttpResponse<String> get(String route, String token) throws Exception {
    return send(request(route, token));
  }

  JsonNode api(String route) throws Exception {
    HttpResponse<String> response = get("/api/v1/" + route, token("admin"));
    assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
    return new ObjectMapper().readTree(response.body());
  }

  private HttpRequest.Builder request(String route, String token) {
    return HttpRequest.newBuilder(url.resolve(route))
        .timeout(Duration.ofSeconds(30))
        .header("Authorization", "Bearer " + token);
  }

  private static HttpResponse<String> send(HttpRequest.Builder request)
      throws IOException, InterruptedException {
    return HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
  }

  /** As kill -9. */
  @Override
  public void close() {
    running.process().destroyForcibly().onExit().join();
  }
}
