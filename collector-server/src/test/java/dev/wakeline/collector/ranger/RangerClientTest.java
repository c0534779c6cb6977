package dev.wakeline.collector.ranger;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Answers that Ranger Admin does not give, but a proxy or a wrong address may. */
class RangerClientTest {
  private final AtomicInteger requests = new AtomicInteger();
  private HttpServer server;

  @AfterEach
  void stop() {
    server.stop(0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          302 | moved                            | Ranger answered with a redirect
          401 | {}                               | Ranger refused the account.
          200 | <html>Sign in</html>             | The answer is not one of Ranger Admin.
          200 | [{"name": "no id"}]              | The answer is not one of Ranger Admin.
          200 | [{"id": 1, "policyItems": 7}]    | The answer is not one of Ranger Admin.
          503 | {}                               | Ranger answered with HTTP 503.
          400 | {"msgDesc": "bad\\nword s3cret"} | Ranger said: bad word …
          """)
  void eachIsRefusedWithItsCauseAndNeverThePassword(int status, String body, String reason)
      throws IOException {
    RangerClient client =
        clientOf(
            exchange -> {
              exchange.getResponseHeaders().set("Location", "/elsewhere");
              exchange.sendResponseHeaders(status, 0);
              exchange.getResponseBody().write(body.getBytes(UTF_8));
              exchange.close();
            });

    assertThatThrownBy(() -> client.policiesOf("hive", PolicyContent.NO_ZONE))
        .hasMessageStartingWith(reason);
    assertThat(requests).hasValue(1);
  }

  @Test
  void anEndlessAnswerIsCutOff() throws IOException {
    RangerClient client =
        clientOf(
            exchange -> {
              exchange.sendResponseHeaders(200, 0);
              while (true) {
                exchange.getResponseBody().write(new byte[1 << 16]);
              }
            });

    assertThatThrownBy(client::isAdmin).hasMessage("Ranger's answer is larger than 16 MiB.");
  }

  @Test
  void anAnswerThatStallsHalfwayIsGivenUp() throws IOException {
    RangerClient client =
        clientOf(
            exchange -> {
              exchange.sendResponseHeaders(200, 0);
              exchange.getResponseBody().flush();
            });

    assertThatThrownBy(client.within(Duration.ofMillis(200))::isAdmin)
        .hasMessage("Ranger did not answer in time.");
  }

  private RangerClient clientOf(HttpHandler handler) throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          requests.incrementAndGet();
          handler.handle(exchange);
        });
    server.start();
    URI url = URI.create("http://127.0.0.1:" + server.getAddress().getPort());
    return new RangerClient(
        new RangerSettings(url, "wakeline", "s3cret", Map.of(), null, Duration.ofMinutes(1)));
  }
}
