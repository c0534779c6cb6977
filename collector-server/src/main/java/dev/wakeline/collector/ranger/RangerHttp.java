package dev.wakeline.collector.ranger;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Throwables;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.ranger.RangerFailure.Kind;
import dev.wakeline.collector.store.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.Base64;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/**
 * Exchanges JSON with Ranger Admin. It follows no redirect, and bounds an answer's size and time.
 */
final class RangerHttp {
  private static final int MAX_ANSWER_MIB = 16;
  private static final int MAX_QUOTED_LENGTH = 500;

  private final RangerSettings settings;
  private final String credentials;
  private final HttpClient client;

  RangerHttp(RangerSettings settings) {
    this.settings = settings;
    this.credentials =
        Base64.getEncoder()
            .encodeToString((settings.user() + ":" + settings.password()).getBytes(UTF_8));
    HttpClient.Builder builder = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1);
    if (settings.trust() != null) {
      builder.sslContext(settings.trust());
    }
    this.client = builder.build();
  }

  /** Gives a missing node for an answer that is no JSON. */
  @CanIgnoreReturnValue
  JsonNode call(String method, String path, @Nullable JsonNode body, Duration patience)
      throws RangerFailure {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(settings.url() + path))
            .header("Authorization", "Basic " + credentials)
            .header("Accept", "application/json")
            .header("Content-Type", "application/json")
            // Ranger demands a CSRF token only of the agents that it takes for browsers.
            .header("User-Agent", "Wakeline")
            .method(
                method,
                body == null ? BodyPublishers.noBody() : BodyPublishers.ofString(body.toString()))
            .build();
    ByteArrayOutputStream answer = new ByteArrayOutputStream();
    int status = exchange(request, answer, patience);
    JsonNode json = parse(answer);
    if (status / 100 != 2) {
      throw failure(status, json);
    }
    return json;
  }

  private int exchange(HttpRequest request, ByteArrayOutputStream answer, Duration patience)
      throws RangerFailure {
    CompletableFuture<HttpResponse<Void>> exchange =
        client.sendAsync(
            request,
            BodyHandlers.ofByteArrayConsumer(
                part -> {
                  part.ifPresent(answer::writeBytes);
                  if (isTooLarge(answer)) {
                    throw new IllegalStateException("The answer is too large.");
                  }
                }));
    try {
      return exchange.get(patience.toMillis(), TimeUnit.MILLISECONDS).statusCode();
    } catch (TimeoutException e) {
      throw unavailable("Ranger did not answer in time.");
    } catch (ExecutionException e) {
      if (isTooLarge(answer)) {
        throw unavailable("Ranger's answer is larger than " + MAX_ANSWER_MIB + " MiB.");
      }
      throw unavailable(
          Throwables.getCausalChain(e).stream().anyMatch(SSLException.class::isInstance)
              ? "TLS with Ranger failed. Check ranger.url and ranger.ca-file."
              : "Ranger cannot be reached.");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw unavailable("Ranger did not answer in time.");
    } finally {
      exchange.cancel(true);
    }
  }

  private static boolean isTooLarge(ByteArrayOutputStream answer) {
    return answer.size() > MAX_ANSWER_MIB << 20;
  }

  private static JsonNode parse(ByteArrayOutputStream answer) {
    try {
      return Json.MAPPER.readTree(answer.toByteArray());
    } catch (IOException notJson) {
      return MissingNode.getInstance();
    }
  }

  private RangerFailure failure(int status, JsonNode json) {
    if (status / 100 == 3) {
      return unavailable(
          "Ranger answered with a redirect, which is not followed. Check ranger.url.");
    }
    // 419 is Ranger's own word for a request with no session.
    if (status == 401 || status == 419) {
      return unavailable("Ranger refused the account. Check ranger.user and its password.");
    }
    String plain = "Ranger answered with HTTP " + status + ".";
    if (status == 429 || status > 501) {
      return unavailable(plain);
    }
    String words = quotable(json.path("msgDesc").asText());
    // Ranger answers an id that it does not know with 400.
    if (status == 404
        || json.path("messageList").findValuesAsText("name").contains("DATA_NOT_FOUND")) {
      return new RangerFailure(Kind.NOT_FOUND, plain);
    }
    return new RangerFailure(
        status < 500 ? Kind.REFUSED : Kind.FAULT,
        words.isEmpty() ? plain : "Ranger said: " + words);
  }

  /** A proxy in between may echo the request. */
  private String quotable(String words) {
    String safe = words.replace(credentials, "…").replace(settings.password(), "…");
    return Ascii.truncate(
        CharMatcher.whitespace().or(CharMatcher.javaIsoControl()).trimAndCollapseFrom(safe, ' '),
        MAX_QUOTED_LENGTH,
        "…");
  }

  private static RangerFailure unavailable(String reason) {
    return new RangerFailure(Kind.UNAVAILABLE, reason);
  }
}
