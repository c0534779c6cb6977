package dev.wakeline.scheduler.oozie;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.wakeline.polling.http.HadoopServer;
import dev.wakeline.polling.http.Unavailable;
import dev.wakeline.scheduler.sending.Limits;
import dev.wakeline.scheduler.sending.Unreadable;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Collection;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Version 2 of Oozie's REST API, for the length of one poll. */
final class OozieApi {
  private static final int PAGE = 500;

  /** A purge moves the later jobs forward, and those of one second have no fixed order. */
  private static final int OVERLAP = 50;

  private static final Duration PATIENCE = Duration.ofMinutes(2);
  private static final Pattern ERROR_CODE = Pattern.compile("E\\d{4}");
  private static final Set<String> NO_SUCH_JOB = Set.of("E0604", "E0605");
  private static final ObjectMapper JSON = new ObjectMapper();

  private final URI address;
  private final HadoopServer server;

  OozieApi(URI address, HadoopServer server) {
    this.address = address;
    this.server = server;
  }

  /** Gives workflows, the last modified first, while they are wanted. Some come twice. */
  void listWorkflows(Predicate<JsonNode> wantsMore) throws IOException, InterruptedException {
    list("wf", "sortby=lastModifiedTime", "workflows", wantsMore);
  }

  void listCoordinators(Collection<String> statuses, Consumer<JsonNode> receiver)
      throws IOException, InterruptedException {
    list(
        "coord",
        statuses.stream().sorted().map(status -> "status=" + status).collect(joining(";")),
        "coordinatorjobs",
        coordinator -> {
          receiver.accept(coordinator);
          return true;
        });
  }

  /** A workflow, a coordinator or an action of either. Empty if Oozie no longer has it. */
  Optional<JsonNode> job(String id, String query)
      throws IOException, InterruptedException, Unreadable {
    Optional<byte[]> answer = get("/v2/job/" + encode(id), query);
    return answer.isEmpty() ? Optional.empty() : Optional.of(json(answer.get()));
  }

  Optional<String> definition(String workflow)
      throws IOException, InterruptedException, Unreadable {
    return get("/v2/job/" + encode(workflow), "show=definition")
        .map(bytes -> new String(bytes, UTF_8));
  }

  /** Its page in Oozie's console. */
  String link(String id) {
    return address + "/?job=" + encode(id);
  }

  private void list(String type, String filter, String field, Predicate<JsonNode> wantsMore)
      throws IOException, InterruptedException {
    JsonNode previous = MissingNode.getInstance();
    for (int offset = 1; ; offset += PAGE - OVERLAP) {
      JsonNode page =
          page(
              "jobtype="
                  + type
                  + "&filter="
                  + encode(filter)
                  + "&offset="
                  + offset
                  + "&len="
                  + PAGE,
              field);
      if (page.equals(previous)) {
        throw new Unavailable(
            "gives the same jobs for each offset. Check that no gateway drops the query");
      }
      for (JsonNode job : page) {
        if (!wantsMore.test(job)) {
          return;
        }
      }
      if (page.size() < PAGE) {
        return;
      }
      previous = page;
    }
  }

  private JsonNode page(String query, String field) throws IOException, InterruptedException {
    try {
      JsonNode jobs = json(get("/v2/jobs", query).orElse(new byte[0])).path(field);
      if (!jobs.isArray()) {
        throw new Unreadable("it has no " + field);
      }
      return jobs;
    } catch (Unreadable e) {
      throw new Unavailable(
          "gives no list of jobs: "
              + e.getMessage()
              + ". Check that it is the address of Oozie 4.3 or later");
    }
  }

  private Optional<byte[]> get(String path, String query)
      throws IOException, InterruptedException, Unreadable {
    HttpResponse<InputStream> answer = server.get(server.request(path, query).timeout(PATIENCE));
    int status = answer.statusCode();
    // The message beside the code may quote a job's settings.
    String code =
        answer
            .headers()
            .firstValue("oozie-error-code")
            .filter(ERROR_CODE.asMatchPredicate())
            .orElse("");
    if (status == 401 || status == 403) {
      throw new Unavailable(
          "refuses the log-in with HTTP "
              + status
              + ". "
              + (server.usesKerberos()
                  ? "Check the principal's rights, and both machines' clocks"
                  : "Check that it is Oozie's address, and set HADOOP_USER_NAME to a user who may read its jobs"));
    } else if (status / 100 == 3) {
      throw new Unavailable(
          "redirects, which is never followed. Give --from the address that Oozie itself answers at");
    } else if (status > 500) {
      throw new Unavailable("answers HTTP " + status + ". Check that Oozie runs");
    } else if (NO_SUCH_JOB.contains(code)) {
      return Optional.empty();
    } else if (status != 200) {
      throw new Unreadable(("the answer is HTTP " + status + " " + code).strip());
    }
    try (InputStream body = answer.body()) {
      return Optional.of(Limits.read(body));
    } catch (IOException e) {
      throw new Unavailable(HadoopServer.explain(e));
    }
  }

  private static JsonNode json(byte[] answer) throws Unreadable {
    try {
      return JSON.readTree(answer);
    } catch (IOException e) {
      throw new Unreadable("the answer is not JSON");
    }
  }

  private static String encode(String value) {
    return URLEncoder.encode(value, UTF_8).replace("%40", "@");
  }
}
