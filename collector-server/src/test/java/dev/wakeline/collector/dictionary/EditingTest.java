package dev.wakeline.collector.dictionary;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.Notes;
import dev.wakeline.collector.Shop;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.http.Role;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EditingTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Notes notes = new Notes(collector);

  @BeforeEach
  void fillTheCatalog() {
    collector.send(new Shop(collector).story);
  }

  @Test
  void aPatchChangesOnlyThePartsThatItGives() {
    notes.patch(
        200,
        "dw.t",
        Map.of("description", "Totals", "grain", "One row per user", "tags", List.of("PII", "核心")));
    notes.patch(
        200, "dw.t.ID", Map.of("values", List.of(Map.of("value", 0, "meaning", "a guest"))));
    notes.send(
        200, "PATCH", "note" + Notes.query("dw.t"), "{\"description\": null}".getBytes(UTF_8));

    JsonNode table = collector.dataset("dw.t");
    assertThat(table.get("description").isNull()).isTrue();
    assertThat(table.get("grain").asText()).isEqualTo("user");
    assertThat(table.get("tags")).hasToString("[\"pii\",\"核心\"]");
    assertThat(table.at("/columnNotes/0/values"))
        .hasToString("[{\"value\":\"0\",\"meaning\":\"a guest\"}]");

    notes.patch(200, "dw.t", Map.of("tags", "pii"));
    assertThat(collector.get("dictionary/tags").get("items")).hasToString("[\"pii\"]");
  }

  @Test
  void theSecondOfTwoEditsOfOneVersionIsRefusedButAnotherColumnIsFree() {
    Notes analyst = new Notes(collector, collector.tokenOf("analyst", Role.EDITOR));
    analyst.patch(200, "dw.t.id", Map.of("description", "First", "version", 0));

    notes.patch(409, "dw.t.id", Map.of("description", "Second", "version", 0));
    notes.patch(200, "dw.t.total", Map.of("description", "Second", "version", 0));

    assertThat(notes.descriptionOf("dw.t.id")).isEqualTo("First");
    assertThat(collector.get("dictionary/history").findValuesAsText("author"))
        .containsExactly("admin", "analyst");
  }

  @Test
  void aRestoreIsANewEditAndTheHistoryComesInPages() {
    notes.describe("dw.t", "Right");
    notes.describe("dw.t", "Right");
    long mistake = notes.describe("dw.t", "Wrong").get("version").asLong();

    notes.send(200, "POST", "restore?id=" + mistake, new byte[0]);

    assertThat(notes.historyOf("dw.t"))
        .containsExactly("table: Wrong > Right", "table: Right > Wrong", "table:  > Right");
    String next = collector.get("dictionary/history", "limit", "2").get("next").asText();
    assertThat(collector.get("dictionary/history", "cursor", next).findValuesAsText("after"))
        .containsExactly("Right");
  }

  @Test
  void badInputIsRefusedWithItsCauseAndChangesNothing() {
    Map.of(
            Map.of("description", "x".repeat(10_001)), "at most 10000",
            Map.of("description", "\u001b[2J"), "control character",
            Map.of("description", "Fine", "tags", "<b>"), "is no tag",
            Map.of("values", "1=paid"), "belong to a column",
            Map.of("descripton", "Typo"), "any of description",
            Map.of("description", 7), "give a string")
        .forEach(
            (fields, cause) ->
                assertThat(notes.patch(400, "dw.t", fields).get("detail").asText())
                    .contains(cause));
    notes.patch(404, "dw.t.none", Map.of("description", "x"));

    assertThat(notes.historyOf("dw.t")).isEmpty();
  }

  @Test
  void theReportOfMissingCommentsCountsADescription() {
    notes.describe("dw.t", "Totals");
    notes.describe("dw.t.id", "The user");
    notes.patch(200, "dw.t.total", Map.of("tags", "money"));

    JsonNode table =
        collector
            .get("missing-comments")
            .get("items")
            .valueStream()
            .filter(item -> item.get("urn").asText().endsWith("dw.t"))
            .findFirst()
            .orElseThrow();
    assertThat(table.get("hasComment").asBoolean()).isTrue();
    assertThat(table.get("columnsWithout")).hasToString("[\"total\"]");
  }
}
