package dev.wakeline.collector;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.TreeMultimap;
import dev.wakeline.collector.delivery.ChannelKind;
import dev.wakeline.collector.delivery.StandIn;
import dev.wakeline.collector.http.Role;
import dev.wakeline.collector.store.Json;
import java.io.IOException;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** Looks for planted values behind every route that only reads, and in messages. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class HiddenValuesTest {
  private static final String STAFF = "urn=hive://default/hr.staff";

  private final TestCollector collector = new TestCollector();
  private final String viewer = collector.tokenOf("analyst", Role.VIEWER);
  private final String editor = collector.tokenOf("steward", Role.EDITOR);
  private final List<String> addresses = new ArrayList<>();
  private StandIn receiver;
  private Planted planted;

  @BeforeAll
  void plant() throws IOException {
    receiver = new StandIn(ChannelKind.WEBHOOK, collector::now);
    receiver.fail(503, "");
    Bill api = new Bill(collector);
    api.expect(
        200,
        "POST",
        "channels",
        Map.of(
            "name", "team", "kind", "webhook", "url", receiver.url(), "secret", receiver.secret()));
    api.expect(
        200,
        "POST",
        "subscriptions",
        Map.of("channel", "team", "kind", "pattern", "target", "hr.*"));
    planted = new Planted(collector);
    planted.label();
    for (String route : collector.collector().routes()) {
      if (route.startsWith("GET ") && !route.contains("*")) {
        addresses.addAll(addressesOf(route.substring("GET ".length())));
      }
    }
    addresses.addAll(
        List.of(
            "/?q=Zqfilter",
            "/api/v1/runs?output=hive://default/hr.paid",
            "/api/v1/impact?change=drop_column&column=name&" + STAFF,
            "/impact?change=move_column&column=name&first=true&" + STAFF));
  }

  @AfterAll
  void close() throws IOException {
    collector.close();
    receiver.close();
  }

  /** A route says which parameter it needs, so one that is added later is asked too. */
  private List<String> addressesOf(String path) {
    HttpResponse<String> bare = get(path, TestCollector.ADMIN);
    Stream<String> queries;
    if (bare.statusCode() != 400) {
      queries = Stream.of("scope=all");
    } else if (bare.body().contains("parameter urn")) {
      String more = path.contains("lineage") ? "&column=name" : "&since=2026-01-01";
      queries =
          Stream.concat(
              Planted.TABLES.stream().map(table -> "urn=" + TestCollector.urn(table) + more),
              Stream.of(STAFF + "&column=name&direction=down"));
    } else if (bare.body().contains("parameter id")) {
      queries = idsFor(path).map(id -> "id=" + id);
    } else {
      queries = Stream.of("name=Pay", "name=report://bi/pay", "name=azkaban:hr/daily/pay");
    }
    return queries.map(query -> path + "?" + query).toList();
  }

  private Stream<String> idsFor(String path) {
    if (path.contains("/run")) {
      return planted.runs.stream();
    } else if (path.endsWith("/change") || path.endsWith("/alert")) {
      String list = path.substring(path.lastIndexOf('/') + 1) + "s";
      return collector
          .get(list)
          .get("items")
          .valueStream()
          .limit(4)
          .map(it -> it.get("id").asText());
    }
    return Stream.of("1", planted.application, planted.execution);
  }

  /** The addresses at which each value shows. */
  private SetMultimap<String, String> foundBy(String token) {
    SetMultimap<String, String> found = TreeMultimap.create();
    for (String address : addresses) {
      HttpResponse<String> answer = get(address, token);
      assertThat(answer.statusCode()).as(address).isLessThan(500);
      valuesIn(answer.body())
          .filter(value -> !address.contains(value))
          .forEach(value -> found.put(value, address));
    }
    return found;
  }

  private static Stream<String> valuesIn(String text) {
    return Planted.VALUE.matcher(text).results().map(MatchResult::group);
  }

  @Test
  void anAdminFindsEveryValue() {
    assertThat(foundBy(TestCollector.ADMIN).keySet()).containsAll(Planted.VALUES);
  }

  @Test
  void aViewerFindsNone() {
    assertThat(foundBy(viewer).asMap()).isEmpty();
  }

  @Test
  @Tag("full")
  void anEditorFindsNone() {
    assertThat(foundBy(editor).asMap()).isEmpty();
  }

  @Test
  void theRestStaysReadableAndTheReaderIsTold() {
    String run = "run?id=" + planted.runs.get(1);
    HttpResponse<String> answer = get("/api/v1/" + run, viewer);

    assertThat(Json.read(answer.body(), JsonNode.class).get("statement").asText())
        .isEqualTo(
            "INSERT OVERWRITE TABLE hr.paid SELECT id, coalesce(name, '[hidden]') FROM hr.staff WHERE status = 'paid' AND name <> '[hidden]' AND salary < '[hidden]'");
    assertThat(answer.headers().firstValue("Wakeline-Hidden")).contains("true");
    assertThat(get("/" + run, viewer).body()).contains("Only admins see it.");
    assertThat(get("/" + run, TestCollector.ADMIN).body()).doesNotContain("Only admins see it.");
  }

  @Test
  void anAdminsExportOmitsThemToo() {
    for (String path : List.of("/lineage/export?", "/api/v1/lineage?format=csv&")) {
      String csv = get(path + "urn=hive://default/hr.paid&column=name", TestCollector.ADMIN).body();

      assertThat(csv).contains("coalesce(name, '[hidden]')").doesNotContainPattern(Planted.VALUE);
    }
  }

  @Test
  void aMessageThatWaitedSinceBeforeTheLabelOmitsThem() {
    receiver.mend();
    collector.setTime(collector.now().plus(Duration.ofHours(2)));

    await()
        .untilAsserted(() -> assertThat(String.join("", receiver.taken)).contains("who=[hidden]"));
    assertThat(String.join("", receiver.taken)).doesNotContainPattern(Planted.VALUE);
  }

  @Test
  void aCheckedScriptDoesNotShowTheViewThatItReplaces() {
    String script = "ALTER VIEW hr.chosen AS SELECT id AS key FROM hr.staff";

    assertThat(send("POST", "check", script, TestCollector.ADMIN).body()).contains("Zqredefined");
    assertThat(send("POST", "check", script, editor).body())
        .contains("[hidden]")
        .doesNotContain("Zq");
  }

  @Test
  void aRefusedFormIsScreenedAndKeepsWhatWasTyped() {
    HttpResponse<String> refusal =
        collector.call(
            collector
                .request("/quality/add?urn=hive://default/hr.by_name", editor)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString("kind=not_null&columns=who%3Dtyped")));
    Document page = Jsoup.parse(refusal.body());

    assertThat(page.text()).contains("who=[hidden]").doesNotContain("who=typed");
    assertThat(page.select("input").eachAttr("value")).contains("who=typed");
  }

  @Test
  void aDescriptionThatLooksLikeAPartitionSurvivesItsExportAndItsPage() {
    String contact = "owner=etl@example.com, totalSize=13800138000";
    String note = Json.write(Map.of("description", "who=asked, " + contact));
    String table = "urn=hive://default/hr.frame";
    send("PATCH", "dictionary/note?" + table, note, editor);

    assertThat(get("/api/v1/dictionary/export?database=hr", editor).body())
        .contains("who=asked, " + contact);
    assertThat(get("/api/v1/dataset?" + table, viewer).body()).contains(contact);
  }

  @Test
  void aGuessCannotBeConfirmed() {
    String late = "/api/v1/why-late?urn=hive://default/hr.by_name&partition=";
    Map<String, String> rule =
        Map.of("urn", "hive://default/hr.staff", "kind", "range", "columns", "salary", "max", "5");

    assertThat(Planted.VALUES).allSatisfy(value -> assertThat(collector.search(value)).isEmpty());
    assertThat(
            Stream.of("who=Zqpartition", "who=Nobody")
                .map(guess -> get(late + URLEncoder.encode(guess, UTF_8), viewer).statusCode()))
        .containsOnly(403);
    assertThat(send("POST", "quality/rules", Json.write(rule), editor).statusCode()).isEqualTo(403);
  }

  @Test
  void anEditorWhoSavesWhatWasShownLosesNoValue() {
    String shown = "SELECT 1 FROM staff WHERE name = '[hidden]'";
    String report =
        "- {report: bi/pay, owner: pay-team, dialect: presto, sql: \"SELECT id FROM hr.staff WHERE name = '[hidden]'\"}";

    assertThat(
            send(
                    "PATCH",
                    "metric?name=Pay",
                    Json.write(Map.of("sql", shown, "owner", "etl")),
                    editor)
                .statusCode())
        .isEqualTo(200);
    assertThat(
            send("PATCH", "metric?name=Pay", Json.write(Map.of("sql", shown + " LIMIT 1")), editor)
                .body())
        .contains("hidden from you");
    assertThat(send("POST", "declarations", report, editor).body()).contains("changed");

    assertThat(collector.get("metric", "name", "Pay").toString()).contains("Zqmetric", "etl");
    assertThat(collector.get("declaration", "name", "bi/pay").toString())
        .contains("Zqreport", "pay-team");
  }

  private HttpResponse<String> get(String address, String token) {
    return collector.call(collector.request(address, token));
  }

  private HttpResponse<String> send(String method, String route, String body, String token) {
    return collector.call(
        collector
            .request("/api/v1/" + route, token)
            .method(method, HttpRequest.BodyPublishers.ofString(body)));
  }
}
