package dev.wakeline.collector;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.store.Json;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApiTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Story story = new Story();

  @ParameterizedTest
  @CsvSource({"runs, id, 12", "search, urn, 7", "sources, id, 6", "dead-letters, eventId, 6"})
  void followingTheCursorGivesEachItemOnce(String route, String key, int count) {
    for (int server = 0; server < 6; server++) {
      Story same = new Story("hs2-" + server, "default");
      same.append("dw.t_" + server).from("ods.a").succeeds();
      same.select().from("ods.a").succeeds();
      same.select().from("unreadable").hangs();
      collector.send(same);
    }

    List<String> items = new ArrayList<>();
    String cursor = "";
    while (cursor != null) {
      JsonNode page = collector.get(route, "limit", "4", "cursor", cursor);
      page.get("items").forEach(item -> items.add(item.get(key).asText()));
      cursor = page.get("next").textValue();
    }

    assertThat(items).hasSize(count).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          dataset                                        | 400 | urn is needed
          dataset?urn=ods.orders                         | 400 | looks like hive://default/ods.orders
          dataset?urn=hive://default/orders              | 400 | database.table
          dataset?urn=hive://default/ods.none            | 404 | has no hive://default/ods.none
          lineage?urn=hive://default/a.b&direction=left  | 400 | direction: give one of [up, down, both]
          lineage?urn=hive://default/a.b&depth=-1        | 400 | depth: give a whole number from 1 to 100
          lineage?urn=hive://default/a.b&asOf=09/03/2026 | 400 | asOf: give a date
          runs?cursor=nonsense                           | 400 | cursor
          search?cursor=4294967295                       | 400 | cursor
          runs?input=file:///a&output=file:///b          | 400 | only one
          runs?urn=hive://default/a.b                    | 400 | as output or as input
          run?id=none                                    | 404 | No run has the id none
          events                                         | 405 | Method
          """)
  void aBadRequestGetsAProblemThatNamesTheCause(String request, int status, String cause) {
    HttpResponse<String> response =
        collector.call(collector.request("/api/v1/" + request, TestCollector.ADMIN));

    assertThat(response.statusCode()).isEqualTo(status);
    assertThat(Json.read(response.body(), Problem.Body.class).detail()).contains(cause);
  }

  @Test
  void aPageOfVeryLargeRunsEndsEarlyAndTheCursorLeadsOn() {
    for (int run = 0; run < 6; run++) {
      story.select().from("ods.a").where("x".repeat(1 << 20)).hangs();
    }
    collector.send(story);

    JsonNode first = collector.get("runs");

    assertThat(first.get("items")).hasSize(4);
    assertThat(collector.get("runs", "cursor", first.get("next").asText()).get("items")).hasSize(2);
  }

  @Test
  void whatIsNotKnownIsNullAndNeverZero() {
    story.existing("dw.t", Story.partitioned("dw.t", "dt"));
    story.append("dw.t").from("ods.a").succeeds();
    collector.send(story);

    JsonNode run = collector.runs("output", "dw.t").get(0);
    assertThat(List.of("/outputs/0/rows", "/outputs/0/columns/0/sources", "/taskMillis"))
        .allSatisfy(field -> assertThat(run.at(field).isNull()).isTrue());
    assertThat(collector.dataset("dw.t").get("rows").isNull()).isTrue();
    assertThat(collector.dataset("dw.t").get("columns").findValuesAsText("name"))
        .containsExactly("id", "dt");
    assertThat(collector.runs("output", "dw.never_seen")).isEmpty();
  }
}
