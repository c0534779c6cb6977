package dev.wakeline.emitter;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import dev.wakeline.events.BatchFormat;
import dev.wakeline.events.Source;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import javax.net.ServerSocketFactory;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CollectorClientTest {
  private static final String PASSWORD = "changeit";
  private static final byte[] BATCH =
      BatchFormat.write(
          List.of(
              BatchFormat.envelope(
                  new Source("id", "test", "host", "default", "1", null), 1, 1, Rig.run("a", ""))));

  @TempDir static Path keys;
  private static SSLContext serverTls;
  private static Path caFile;

  @BeforeAll
  static void makeCertificate() throws Exception {
    Path file = keys.resolve("server.p12");
    Process keytool =
        new ProcessBuilder(
                System.getProperty("java.home") + "/bin/keytool",
                "-genkeypair",
                "-alias",
                "server",
                "-keyalg",
                "EC",
                "-dname",
                "CN=test",
                "-ext",
                "san=ip:127.0.0.1",
                "-keystore",
                file.toString(),
                "-storepass",
                PASSWORD)
            .start();
    assertThat(keytool.waitFor()).isZero();
    KeyStore store = KeyStore.getInstance(file.toFile(), PASSWORD.toCharArray());
    KeyManagerFactory identity = KeyManagerFactory.getInstance("PKIX");
    identity.init(store, PASSWORD.toCharArray());
    serverTls = SSLContext.getInstance("TLS");
    serverTls.init(identity.getKeyManagers(), null, null);
    String encoded =
        Base64.getMimeEncoder().encodeToString(store.getCertificate("server").getEncoded());
    caFile =
        Files.writeString(
            keys.resolve("ca.pem"),
            "-----BEGIN CERTIFICATE-----\n" + encoded + "\n-----END CERTIFICATE-----\n");
  }

  @Test
  void aProxyThatIsSetInTheHostsJvmGetsNeitherEventsNorToken() throws IOException {
    try (LoopbackCollector collector = new LoopbackCollector(0);
        LoopbackCollector proxy = new LoopbackCollector(0)) {
      Map<String, String> properties =
          Map.of(
              "http.proxyHost",
              "127.0.0.1",
              "http.proxyPort",
              "" + URI.create(proxy.url()).getPort(),
              "http.nonProxyHosts",
              "");
      properties.forEach(System::setProperty);
      try {
        send(collector.url(), null, BATCH, 20_000);
      } finally {
        properties.keySet().forEach(System::clearProperty);
      }

      assertThat(proxy.requestNanos).isEmpty();
      assertThat(collector.events()).hasSize(1);
    }
  }

  @Test
  void httpsTrustsThePrivateCaOnlyWhenToldAndChecksTheName() throws IOException {
    HttpsServer server = HttpsServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    server.setHttpsConfigurator(new HttpsConfigurator(serverTls));
    var hostDefault = HttpsURLConnection.getDefaultHostnameVerifier();
    HttpsURLConnection.setDefaultHostnameVerifier((host, session) -> true);
    try (LoopbackCollector collector = new LoopbackCollector(server)) {
      assertThat(send(collector.url(), null, BATCH, 20_000).reason).contains("TLS failed");
      assertThat(
              send(collector.url().replace("127.0.0.1", "localhost"), caFile, BATCH, 20_000)
                  .outcome)
          .isEqualTo(Answer.Outcome.RETRY);
      assertThat(send(collector.url(), keys.resolve("missing"), BATCH, 20_000).reason)
          .contains(Settings.CA_FILE);
      assertThat(collector.requestNanos).isEmpty();

      assertThat(send(collector.url(), caFile, BATCH, 20_000)).isSameAs(Answer.ACCEPTED);
      assertThat(collector.runIds()).containsExactly("a");
    } finally {
      HttpsURLConnection.setDefaultHostnameVerifier(hostDefault);
    }
  }

  @ParameterizedTest
  @CsvSource({"http, 10", "http, 16000000", "https, 10", "https, 16000000"})
  void aServerThatNeitherReadsNorAnswersIsGivenUpOn(String scheme, int bytes) throws Exception {
    ServerSocketFactory sockets =
        scheme.equals("https")
            ? serverTls.getServerSocketFactory()
            : ServerSocketFactory.getDefault();
    try (ServerSocket server = sockets.createServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
      FutureTask<Socket> accepted =
          new FutureTask<>(
              () -> {
                Socket socket = server.accept();
                // Reading one byte completes the TLS handshake.
                socket.getInputStream().read();
                return socket;
              });
      new Thread(accepted).start();
      Answer answer =
          send(scheme + "://127.0.0.1:" + server.getLocalPort(), caFile, new byte[bytes], 1_000);
      accepted.get().close();

      assertThat(answer.outcome).isEqualTo(Answer.Outcome.RETRY);
      assertThat(answer.reason).contains("no answer within");
    }
  }

  private static Answer send(String url, @Nullable Path trusted, byte[] batch, int millis) {
    Tuning tuning = new Tuning();
    tuning.requestMillis = millis;
    try (CollectorClient client =
        new CollectorClient(
            URI.create(url), Optional.empty(), Optional.ofNullable(trusted), tuning)) {
      return client.send(batch);
    }
  }
}
