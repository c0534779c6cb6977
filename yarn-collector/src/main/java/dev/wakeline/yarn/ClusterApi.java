package dev.wakeline.yarn;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.wakeline.polling.Kerberos;
import dev.wakeline.polling.Round;
import dev.wakeline.polling.http.HadoopServer;
import dev.wakeline.polling.http.Unavailable;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Clock;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One ResourceManager's REST API, for the length of one poll. */
final class ClusterApi {
  /** For the small answers, so that one that hangs leaves time for the other. */
  private static final Duration QUICK = Duration.ofSeconds(15);

  private static final int MAX_SMALL_ANSWER_BYTES = 1 << 20;
  private static final ObjectMapper JSON = new ObjectMapper();

  private final List<URI> configured;
  private final HadoopServer server;
  private long time;

  ClusterApi(
      URI address,
      List<URI> configured,
      HttpClient http,
      Kerberos kerberos,
      Round round,
      Clock clock) {
    this.configured = configured;
    this.server = new HadoopServer(address, http, kerberos, round);
    this.time = clock.millis();
  }

  /** When it last became active; 0 if it does not say. */
  long startedOn() throws IOException, InterruptedException {
    JsonNode info = small("info").path("clusterInfo");
    String state = info.path("haState").asText("ACTIVE");
    if (state.equals("STANDBY")) {
      // A standby answers this one itself. Its redirect of any other names the active.
      small("metrics");
      throw new Unavailable(standby(Optional.empty()));
    } else if (!state.equals("ACTIVE")) {
      // One that is still recovering lists only some of its applications.
      throw new Unavailable("is not active yet");
    }
    return info.path("startedOn").asLong();
  }

  /** How many have ended since then; 0 if it does not say. */
  long endedApplications() throws IOException, InterruptedException {
    JsonNode metrics = small("metrics").path("clusterMetrics");
    return Stream.of("appsCompleted", "appsFailed", "appsKilled")
        .mapToLong(name -> metrics.path(name).asLong())
        .sum();
  }

  /** The time on its own clock, at its latest answer. */
  long time() {
    return time;
  }

  void applications(String filter, Listing.Receiver receiver)
      throws IOException, InterruptedException {
    // A running application's requests can be far larger than the rest of it.
    HttpResponse<InputStream> answer =
        get(request("apps", "deSelects=resourceRequests" + (filter.isEmpty() ? "" : "&" + filter)));
    try (InputStream body = answer.body()) {
      if (answer.statusCode() != 200) {
        throw new Unavailable(
            "answers HTTP "
                + answer.statusCode()
                + " for its applications. Check that it is a ResourceManager's web address");
      }
      Listing.read(body, receiver);
    }
  }

  /** A gateway may pass on the applications only, and they are enough. */
  private JsonNode small(String resource) throws IOException, InterruptedException {
    HttpResponse<InputStream> answer = get(request(resource, "").timeout(QUICK));
    if (answer.statusCode() >= 500) {
      // To go on would take a new ResourceManager's count for the old one's.
      throw new Unavailable("answers HTTP " + answer.statusCode() + " for its " + resource);
    }
    try (InputStream body = answer.body()) {
      return JSON.readTree(body.readNBytes(MAX_SMALL_ANSWER_BYTES));
    } catch (JacksonException e) {
      return MissingNode.getInstance();
    } catch (IOException e) {
      throw new Unavailable(HadoopServer.explain(e));
    }
  }

  private HttpRequest.Builder request(String resource, String query) {
    return server.request("/ws/v1/cluster/" + resource, query).header("Accept", "application/json");
  }

  private HttpResponse<InputStream> get(HttpRequest.Builder request)
      throws IOException, InterruptedException {
    HttpResponse<InputStream> answer = server.get(request);
    if (answer.statusCode() / 100 == 3) {
      throw new Unavailable(
          standby(answer.headers().firstValue("Location").flatMap(Addresses::server)));
    } else if (answer.statusCode() == 401
        || (answer.statusCode() == 403 && server.usesKerberos())) {
      throw new Unavailable(
          "refuses the log-in with HTTP "
              + answer.statusCode()
              + ". "
              + (!server.usesKerberos()
                  ? "Check that it is a ResourceManager's web address, and set HADOOP_USER_NAME to a user who may view all applications"
                  : "Check the principal's rights, and both machines' clocks"));
    }
    answer.headers().firstValue("Date").ifPresent(this::noteTime);
    return answer;
  }

  /** A redirect is never followed: every address that may be asked is asked anyway. */
  private String standby(Optional<URI> active) {
    if (active.isEmpty()) {
      return "is a standby, and names no active ResourceManager";
    } else if (configured.contains(active.get())) {
      return "is a standby";
    }
    return "is a standby, or redirects for another reason, to an address that was not given. If you trust that one, use --from "
        + Stream.concat(configured.stream(), active.stream())
            .map(URI::toString)
            .collect(joining(","));
  }

  private void noteTime(String date) {
    try {
      time =
          ZonedDateTime.parse(date, DateTimeFormatter.RFC_1123_DATE_TIME)
              .toInstant()
              .toEpochMilli();
    } catch (DateTimeParseException e) {
      // This machine's clock is the next best.
    }
  }
}
