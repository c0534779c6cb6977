package dev.wakeline.collector.lineage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.events.WriteMode;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EdgeCurrencyTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Story story = new Story();

  private List<String> edgesOfT(String... parameters) {
    collector.send(story);
    return collector.edges("dw.t", parameters);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "nightly"})
  void aLaterSuccessReplacesTheJobsEdgesAndKeepsThePast(String job) {
    story.inJob(job).overwrite("dw.t").from("ods.a", "ods.b").succeeds();
    story.nextDay().overwrite("dw.t").from("ods.a", "ods.c").succeeds();

    assertThat(edgesOfT()).containsExactlyInAnyOrder("ods.a > dw.t", "ods.c > dw.t");
    assertThat(edgesOfT("asOf", "2026-03-01"))
        .containsExactlyInAnyOrder("ods.a > dw.t", "ods.b > dw.t");
    assertThat(edgesOfT("asOf", "2026-02-28")).isEmpty();
    assertThat(edgesOfT("past", "true")).contains("ods.b > dw.t ended").hasSize(3);
    assertThat(collector.edges("ods.b")).isEmpty();
    assertThat(collector.edges("ods.b", "asOf", "2026-03-01")).containsExactly("ods.b > dw.t");
  }

  @Test
  void anOverwriteReplacesOneJustBeforeItInTheSameSession() {
    story.overwrite("dw.t").from("ods.a", "ods.b").succeeds();
    story.overwrite("dw.t").from("ods.a", "ods.c").succeeds();

    assertThat(edgesOfT()).containsExactlyInAnyOrder("ods.a > dw.t", "ods.c > dw.t");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aFailedOrPartlyCapturedRunOnlyAttemptsItsEdges(boolean failed) {
    story.overwrite("dw.t").from("ods.a", "ods.b").succeeds();
    Story.Statement second = story.nextDay().overwrite("dw.t").from("ods.a", "ods.c");
    if (failed) {
      second.fails();
    } else {
      second.with(run -> run.setPartialReasons(List.of("The plan could not be read."))).succeeds();
    }

    assertThat(edgesOfT()).containsExactlyInAnyOrder("ods.a > dw.t", "ods.b > dw.t");
    assertThat(edgesOfT("past", "true")).contains("ods.c > dw.t attempted").hasSize(3);

    story.nextDay().overwrite("dw.t").from("ods.a", "ods.b").succeeds();
    assertThat(edgesOfT("past", "true")).containsExactlyInAnyOrder("ods.a > dw.t", "ods.b > dw.t");
  }

  @Test
  void aRunThatHasNotEndedMakesNoEdge() {
    story.overwrite("dw.t").from("ods.a").hangs();

    assertThat(edgesOfT("past", "true")).isEmpty();
    assertThat(collector.runs("output", "dw.t").get(0).get("status").asText()).isEqualTo("running");
  }

  @ParameterizedTest
  @CsvSource({"j1, j2", "'', ''"})
  void twoAppendingJobsBothStayCurrent(String first, String second) {
    story.inJob(first).append("dw.t").from("ods.a").succeeds();
    story.nextDay().inJob(second).append("dw.t").from("ods.b").succeeds();

    assertThat(edgesOfT()).containsExactlyInAnyOrder("ods.a > dw.t", "ods.b > dw.t");
  }

  @ParameterizedTest
  @CsvSource({"nightly, true", "nightly, false", "'', true", "'', false"})
  void anOverwriteAndTheAppendAfterItAreTakenTogether(String job, boolean oneSession) {
    story.inJob(job);
    for (int night = 0; night < 2; night++) {
      story.nextDay().overwrite("dw.t").from("ods.a").succeeds();
      if (!oneSession) {
        story.after(Duration.ofSeconds(30));
      }
      story.append("dw.t").from("ods.b").succeeds();
    }

    assertThat(edgesOfT()).containsExactlyInAnyOrder("ods.a > dw.t", "ods.b > dw.t");
  }

  @Test
  void aNamedJobThatStopsAppendingFromATableEndsThatEdge() {
    story.inJob("nightly").append("dw.t").from("ods.a").succeeds();
    story.append("dw.t").from("ods.b").succeeds();
    assertThat(edgesOfT()).hasSize(2);

    story.after(Duration.ofMinutes(5)).append("dw.t").from("ods.a").succeeds();
    assertThat(edgesOfT()).containsExactly("ods.a > dw.t");
  }

  @Test
  void aSessionThatStaysOpenForDaysHoldsManyRunsOfItsJob() {
    story.existing("dw.t", Story.partitioned("dw.t", "dt"));
    story.overwrite("dw.t").partition("dt=0309").from("ods.a").succeeds();
    story.pause(Duration.ofDays(1)).overwrite("dw.t").partition("dt=0310").from("ods.b").succeeds();

    assertThat(edgesOfT()).containsExactly("ods.b > dw.t");
  }

  @Test
  void rewritingAPartitionReplacesOnlyWhatFedThatPartition() {
    story.existing("dw.t", Story.partitioned("dw.t", "dt"));
    story.overwrite("dw.t").partition("dt=1").from("ods.a").succeeds();
    story.overwrite("dw.t").partition("dt=2").from("ods.b").succeeds();
    story.overwrite("dw.t").partition("dt=2").from("ods.c").succeeds();

    assertThat(edgesOfT()).containsExactlyInAnyOrder("ods.a > dw.t", "ods.c > dw.t");
  }

  @ParameterizedTest
  @CsvSource({
    "src=web, src=app, 2",
    "src=1, src=2, 2",
    "p=20260309/src=h5, p=20260310/src=h5, 1",
    "biz_day=a/hr=09, biz_day=b/hr=10, 1"
  })
  void partitionsThatDifferInMoreThanTheirTimeBelongToSeparateJobs(
      String first, String second, int jobs) {
    story.existing("dw.t", Story.partitioned("dw.t", "src"));
    story.overwrite("dw.t").partition(first).from("ods.web").succeeds();
    story.nextDay().overwrite("dw.t").partition(second).from("ods.app").succeeds();

    assertThat(edgesOfT()).contains("ods.app > dw.t").hasSize(jobs);
  }

  @ParameterizedTest
  @CsvSource({"'', true", "'', false", "nightly, true", "nightly, false"})
  void emptyingATableAndAppendingToItReplacesItsEdges(String job, boolean truncates) {
    story.inJob(job);
    for (String second : List.of("ods.b", "ods.c")) {
      if (truncates) {
        story.statement("TRUNCATE dw.t").writing("dw.t", WriteMode.TRUNCATE).succeeds();
      } else {
        story.drop("dw.t");
        story.create("dw.t");
      }
      story.append("dw.t").from("ods.a").succeeds();
      story.pause(Duration.ofHours(2)).append("dw.t").from(second).succeeds();
    }

    assertThat(edgesOfT()).containsExactlyInAnyOrder("ods.a > dw.t", "ods.c > dw.t");
  }

  @Test
  void aViewReadsWhicheverTableBearsTheNameInItsQuery() {
    story.createView("dw.v", "dw.t");
    story.nextDay().rename("dw.t", "dw.t_2025");
    story.create("dw.t");
    assertThat(edgesOfT()).containsExactly("dw.t > dw.v");
    assertThat(collector.edges("dw.v")).containsExactly("dw.t > dw.v");
    assertThat(collector.edges("dw.v", "asOf", "2026-03-01")).containsExactly("dw.t_2025 > dw.v");

    story.drop("dw.t");
    story.after(Duration.ofDays(60)).create("dw.t");
    assertThat(edgesOfT()).containsExactly("dw.t > dw.v");
  }

  @Test
  void aViewStandsBetweenItsTableAndItsReaderUntilRedefinedOrDropped() {
    story.createView("dw.v", "ods.a");
    story.ctas("dw.t").from("dw.v").succeeds();
    story.after(Duration.ofDays(300));
    assertThat(edgesOfT()).containsExactlyInAnyOrder("ods.a > dw.v", "dw.v > dw.t");
    assertThat(TestCollector.names(collector.runs("output", "dw.t").get(0).get("inputs")))
        .containsExactly("dw.v", "ods.a");

    story.as("analyst").createView("dw.v", "ods.b");
    assertThat(edgesOfT()).containsExactlyInAnyOrder("ods.b > dw.v", "dw.v > dw.t");

    story.drop("dw.v");
    assertThat(edgesOfT()).isEmpty();
    assertThat(edgesOfT("asOf", "2026-06-01"))
        .containsExactlyInAnyOrder("ods.a > dw.v", "dw.v > dw.t");
  }

  @Test
  void viewsFromBeforeTheHookGetTheirEdgesWhenTheyAreRead() {
    story.existingView("dw.inner", "ods.a");
    story.existingView("dw.outer", "dw.inner", "ods.b");
    story.overwrite("dw.t").from("dw.outer").succeeds();

    assertThat(edgesOfT())
        .containsExactlyInAnyOrder(
            "ods.a > dw.inner", "dw.inner > dw.outer", "ods.b > dw.outer", "dw.outer > dw.t");
  }

  @Test
  void aTableThatReadsItselfKeepsItsOtherSourcesAndAnUpdateMakesNoEdge() {
    story.overwrite("dw.t").from("dw.t", "ods.d").succeeds();
    story
        .statement("UPDATE dw.t SET n = 0")
        .writing("dw.t", WriteMode.UPDATE)
        .from("dw.t")
        .succeeds();

    assertThat(edgesOfT()).containsExactly("ods.d > dw.t");
    assertThat(collector.runs("output", "dw.t")).hasSize(2);
    assertThat(collector.runs("input", "dw.t")).hasSize(2);
  }

  @Test
  void aWalkSurvivesALoop() {
    story.overwrite("dw.t").from("dw.u").succeeds();
    story.overwrite("dw.u").from("dw.t").succeeds();

    assertThat(edgesOfT("depth", "100")).containsExactlyInAnyOrder("dw.u > dw.t", "dw.t > dw.u");
  }

  @Test
  void aWalkKeepsToItsDirectionAndDepth() {
    story.overwrite("dw.b").from("dw.a").succeeds();
    story.overwrite("dw.t").from("dw.b").succeeds();
    story.overwrite("dw.sibling").from("dw.b").succeeds();
    story.overwrite("dw.y").from("dw.t").succeeds();

    assertThat(edgesOfT("direction", "up", "depth", "1")).containsExactly("dw.b > dw.t");
    assertThat(collector.get("lineage", "urn", "hive://default/dw.t", "depth", "1").get("nodes"))
        .extracting(node -> node.get("name").asText(), node -> node.get("beyondDepth").asInt())
        .containsExactly(tuple("dw.t", 0), tuple("dw.b", 1), tuple("dw.y", 0));
    assertThat(edgesOfT("direction", "down")).containsExactly("dw.t > dw.y");
    assertThat(edgesOfT()).containsExactlyInAnyOrder("dw.a > dw.b", "dw.b > dw.t", "dw.t > dw.y");
  }

  @Test
  void aHubIsCutToItsLatestNeighboursAndSaysHowManyAreLeftOut() {
    IntStream.range(0, 30).forEach(n -> story.overwrite("dw.reader_" + n).from("dw.t").succeeds());
    collector.send(story);

    JsonNode graph = collector.get("lineage", "urn", "hive://default/dw.t", "limit", "11");

    assertThat(graph.get("truncated").asBoolean()).isTrue();
    assertThat(graph.get("edges"))
        .hasSize(10)
        .allMatch(edge -> edge.get("to").asText().matches(".*reader_2\\d"));
    assertThat(graph.at("/nodes/0/omitted").asInt()).isEqualTo(20);
  }
}
