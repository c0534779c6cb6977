package dev.wakeline.polling.http;

import dev.wakeline.emitter.Settings;
import dev.wakeline.emitter.Trust;
import java.io.IOException;
import java.net.http.HttpClient;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/** Keeps one HTTP client for as long as it works. After a failure the CA file is read again. */
public final class Connections {
  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(5);

  private final Optional<Path> caFile;
  private @Nullable HttpClient client;

  public Connections(Optional<Path> caFile) {
    this.caFile = caFile;
  }

  public HttpClient client() throws IOException {
    if (client == null) {
      client =
          HttpClient.newBuilder()
              .version(HttpClient.Version.HTTP_1_1)
              .followRedirects(HttpClient.Redirect.NEVER)
              .connectTimeout(CONNECT_TIMEOUT)
              .sslContext(trust(caFile))
              .build();
    }
    return client;
  }

  public void forget() {
    client = null;
  }

  /** Trusts the certificates of --from-ca-file, or without it those of the JVM. */
  public static SSLContext trust(Optional<Path> caFile) throws IOException {
    try {
      return Trust.in(caFile);
    } catch (IOException e) {
      throw new IOException(
          String.valueOf(e.getMessage()).replace(Settings.CA_FILE, "--from-ca-file"), e);
    }
  }
}
