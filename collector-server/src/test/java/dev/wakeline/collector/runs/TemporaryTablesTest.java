package dev.wakeline.collector.runs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class TemporaryTablesTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Story story = new Story();

  @Test
  void lineagePassesThroughAChainOfThemAndTheyStayOutOfTheCatalog() {
    story.ctas("temp.one").from("ods.a").succeeds();
    story.append("temp.one").from("ods.b").succeeds();
    story.ctas("temp.two").from("temp.one").succeeds();
    story.rename("temp.two", "temp.three");
    story.overwrite("dw.t").from("temp.three").succeeds();
    collector.send(story);

    assertThat(collector.edges("dw.t")).containsExactlyInAnyOrder("ods.a > dw.t", "ods.b > dw.t");
    assertThat(collector.search("")).containsExactlyInAnyOrder("ods.a", "ods.b", "dw.t");
    JsonNode run = collector.runs("output", "dw.t").get(0);
    assertThat(TestCollector.names(run.get("inputs"))).containsExactlyInAnyOrder("ods.a", "ods.b");
    assertThat(run.get("partialReasons")).isEmpty();
  }

  @Test
  void onlyWhatIsInOneWhenItIsReadCounts() {
    story.ctas("temp.x").from("ods.replaced").succeeds();
    story.overwrite("temp.x").from("ods.a").succeeds();
    story.append("temp.x").from("ods.failed").fails();
    story.overwrite("dw.t").from("temp.x").succeeds();
    story.append("temp.x").from("ods.later").succeeds();
    collector.send(story);

    assertThat(collector.edges("dw.t")).containsExactly("ods.a > dw.t");
  }

  @Test
  void oneThatWasNotSeenBeingMadeInThisSessionMakesTheRunPartial() {
    story.ctas("temp.x").from("ods.a").succeeds();
    story.after(Duration.ofSeconds(1)).overwrite("dw.t").from("temp.x").succeeds();
    collector.send(story);

    JsonNode run = collector.runs("output", "dw.t").get(0);
    assertThat(run.get("inputs")).isEmpty();
    assertThat(run.at("/partialReasons/0").asText()).contains("temp.x");
  }

  @Test
  void aChainPastTheLimitIsCutAndSaysSo() {
    story.ctas("temp.x").from("ods.a").succeeds();
    IntStream.range(0, 260)
        .forEach(round -> story.overwrite("temp.x").from("temp.x", "ods.b").succeeds());
    story.overwrite("dw.t").from("temp.x").succeeds();
    collector.send(story);
    await().until(() -> collector.get("status").get("pendingEvents").asInt() == 0);

    assertThat(collector.edges("dw.t")).containsExactly("ods.b > dw.t");
    assertThat(collector.runs("output", "dw.t").get(0).get("partialReasons")).hasSize(1);
  }

  @Test
  void anExternalOneStandsForItsFolder() {
    story.createExternal("temp.files", "hdfs://ns1/drop");
    story.overwrite("dw.t").from("temp.files").succeeds();
    collector.send(story);

    assertThat(collector.edges("dw.t")).containsExactly("hdfs://ns1/drop > dw.t");
  }
}
