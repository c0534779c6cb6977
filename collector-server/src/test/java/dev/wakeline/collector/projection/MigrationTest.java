package dev.wakeline.collector.projection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.store.Database;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MigrationTest {
  @Test
  void aCatalogWithoutColumnLineageGetsItForTheRunsInItsLog() throws IOException {
    try (TestCollector collector = new TestCollector()) {
      Story story = new Story();
      story
          .overwrite("dw.t")
          .from("ods.a")
          .saying("INSERT OVERWRITE TABLE dw.t SELECT id FROM ods.a")
          .rows(3)
          .succeeds();
      collector.send(story);
      JsonNode before = collector.get("runs");

      try (Database database = new Database(collector.data().path().resolve("catalog.db"))) {
        Stream.of(
                "DROP TABLE recipes",
                "DROP TABLE column_uses",
                "UPDATE productions SET json = json_remove(json, '$.shape')",
                "DELETE FROM flyway_schema_history WHERE version = '2'")
            .forEach(statement -> database.write(sql -> sql.update(statement)));
      }
      collector.restart();

      await()
          .untilAsserted(
              () ->
                  assertThat(collector.columnEdges("dw.t", "id"))
                      .containsExactly("ods.a.id > dw.t.id"));
      assertThat(collector.edges("dw.t")).containsExactly("ods.a > dw.t");
      assertThat(collector.get("runs")).isEqualTo(before);
    }
  }
}
