package dev.wakeline.polling.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.wakeline.polling.Kerberos;
import dev.wakeline.polling.Round;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** A server behind Hadoop's authentication filter, for the length of one poll. */
public final class HadoopServer {
  private final URI address;
  private final HttpClient http;
  private final Kerberos kerberos;
  private final AtomicReference<InputStream> open =
      new AtomicReference<>(InputStream.nullInputStream());
  private @Nullable Spnego spnego;

  public HadoopServer(URI address, HttpClient http, Kerberos kerberos, Round round) {
    this.address = address;
    this.http = http;
    this.kerberos = kerberos;
    round.closeAtEnd(() -> requireNonNull(open.get()).close());
  }

  /** The path goes on from the address, and the query may be empty. */
  public HttpRequest.Builder request(String path, String query) {
    // Who asks, where there is no Kerberos. Hadoop's own clients read the same variable.
    String user = System.getenv().getOrDefault("HADOOP_USER_NAME", "");
    String whole =
        Stream.of(query, user.isEmpty() ? "" : "user.name=" + URLEncoder.encode(user, UTF_8))
            .filter(part -> !part.isEmpty())
            .collect(joining("&"));
    return HttpRequest.newBuilder(
        URI.create(address + path + (whole.isEmpty() ? "" : "?" + whole)));
  }

  /** Logs in to Kerberos if the server asks for it. Closes the previous answer. */
  public HttpResponse<InputStream> get(HttpRequest.Builder request)
      throws IOException, InterruptedException {
    HttpResponse<InputStream> answer = send(request);
    if (answer.statusCode() == 401 && spnego == null && asksForKerberos(answer)) {
      spnego = new Spnego(kerberos, address.getHost());
      answer = send(request);
    }
    return answer;
  }

  public boolean usesKerberos() {
    return spnego != null;
  }

  /** Words that go on from the server's address. */
  public static String explain(IOException failure) {
    if (failure instanceof HttpTimeoutException) {
      return "does not answer in time";
    } else if (failure instanceof ConnectException) {
      return "cannot be reached. Check its name and port, and that it runs";
    } else if (Stream.<Throwable>iterate(failure, Objects::nonNull, Throwable::getCause)
        .anyMatch(SSLException.class::isInstance)) {
      return "fails TLS ("
          + failure.getMessage()
          + "). Check that the port is for HTTPS, that --from-ca-file holds its CA's certificate, and that its own certificate names this host";
    }
    return "cannot be read: " + String.valueOf(failure.getMessage()).replaceFirst("\\.$", "");
  }

  private static boolean asksForKerberos(HttpResponse<InputStream> answer) {
    return answer.headers().allValues("WWW-Authenticate").stream()
        .anyMatch(scheme -> scheme.toLowerCase(Locale.ROOT).contains("negotiate"));
  }

  private HttpResponse<InputStream> send(HttpRequest.Builder request)
      throws Unavailable, InterruptedException {
    try {
      if (spnego != null) {
        request.setHeader("Authorization", spnego.header());
      }
      HttpResponse<InputStream> answer =
          http.send(request.build(), HttpResponse.BodyHandlers.ofInputStream());
      open.getAndSet(answer.body()).close();
      return answer;
    } catch (IOException e) {
      throw new Unavailable(explain(e));
    }
  }
}
