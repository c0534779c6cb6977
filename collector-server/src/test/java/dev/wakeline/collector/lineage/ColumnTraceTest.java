package dev.wakeline.collector.lineage;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.events.WriteMode;
import java.net.http.HttpResponse;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ColumnTraceTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Story story = new Story();

  @BeforeEach
  void makeTables() {
    story.create("ods.a", "id bigint", "x int", "y int");
    story.create("dw.t", "id bigint", "v int");
    story.create("ads.r", "total int");
  }

  private Story.Statement fill(String target, String source, String selectList, String rest) {
    return story
        .overwrite(target)
        .from(source)
        .saying(
            "INSERT OVERWRITE TABLE %s SELECT %s FROM %s %s"
                .formatted(target, selectList, source, rest));
  }

  @Test
  void aTraceGoesBothWaysWithTheExpressionAtEachHop() {
    fill("dw.t", "ods.a", "id, x * 2", "").succeeds();
    fill("ads.r", "dw.t", "sum(v)", "").succeeds();
    collector.send(story);

    JsonNode trace = collector.trace("dw.t", "V");
    assertThat(collector.columnEdges("dw.t", "v"))
        .containsExactly("ods.a.x > dw.t.v", "dw.t.v > ads.r.total");
    assertThat(trace.get("hops").findValuesAsText("expression")).containsExactly("x * 2", "sum(v)");
    assertThat(trace.get("nodes").findValuesAsText("depth")).containsExactly("0", "-1", "1");
    assertThat(collector.columnEdges("ods.a", "x", "direction", "up")).isEmpty();
    assertThat(collector.trace("ods.a", "x", "depth", "1").at("/nodes/1/beyondDepth").asBoolean())
        .isTrue();
  }

  @Test
  void aColumnThatOnlyFiltersIsAnIndirectUseAndNoEdge() {
    fill("dw.t", "ods.a", "id, x", "WHERE y > 3").succeeds();
    collector.send(story);

    JsonNode trace = collector.trace("ods.a", "y");
    assertThat(trace.get("edges")).isEmpty();
    assertThat(trace.get("indirectUses"))
        .singleElement()
        .extracting(use -> use.get("urn").asText(), use -> use.get("expression").asText())
        .containsExactly("hive://default/dw.t", "y > 3");
    assertThat(collector.trace("dw.t", "v").at("/clauses/0/sources/0/column").asText())
        .isEqualTo("y");
  }

  @Test
  void theJobsLastSuccessfulRunDecidesAndEarlierOnesShowForTheirDate() {
    fill("dw.t", "ods.a", "id, x", "").succeeds();
    story.nextDay();
    fill("dw.t", "ods.a", "id, y", "").succeeds();
    story.nextDay();
    fill("dw.t", "ods.a", "id, id", "").fails();
    collector.send(story);

    assertThat(collector.columnEdges("dw.t", "v")).containsExactly("ods.a.y > dw.t.v");
    assertThat(collector.columnEdges("ods.a", "x")).isEmpty();
    assertThat(collector.columnEdges("dw.t", "v", "asOf", "2026-03-01"))
        .containsExactly("ods.a.x > dw.t.v");
    assertThat(collector.columnEdges("ods.a", "x", "asOf", "2026-03-01"))
        .containsExactly("ods.a.x > dw.t.v");
    assertThat(collector.columnEdges("dw.t", "v", "asOf", "2026-02-01")).isEmpty();
  }

  @Test
  void twoJobsBothCountAndOneJobsRepeatsCountOnce() {
    story.inJob("nightly");
    for (int day = 1; day <= 20; day++) {
      fill("dw.t", "ods.a", "id, x + " + day, "").partition("dt=" + day).succeeds();
    }
    story.inJob("repair");
    fill("dw.t", "ods.a", "id, x + y", "").succeeds();
    collector.send(story);

    assertThat(collector.columnEdges("dw.t", "v"))
        .containsExactly("ods.a.x > dw.t.v", "ods.a.y > dw.t.v");
    assertThat(collector.trace("dw.t", "v").get("hops").findValuesAsText("expression"))
        .containsExactly("x + y", "x + 20");
  }

  @Test
  void aReaderWithUnknownColumnsIsAGapInBothDirections() {
    fill("dw.t", "ods.a", "not sql at all", "").succeeds();
    collector.send(story);

    assertThat(collector.trace("ods.a", "x").at("/gaps/0/urn").asText())
        .isEqualTo("hive://default/dw.t");
    assertThat(collector.trace("dw.t", "v").at("/gaps/0/reads/0").asText())
        .isEqualTo("hive://default/ods.a");
    assertThat(collector.trace("dw.t", "v").at("/gaps/0/reason").asText())
        .contains("could not be resolved");
    assertThat(collector.columnEdges("ods.a", "x")).isEmpty();
  }

  @Test
  void eachUnknownStatementOfAJobsRunIsAGapForWhatItRead() {
    story.inJob("nightly");

    story.append("dw.t").from("ods.a").saying(null).succeeds();
    story.append("dw.t").from("ads.r").saying(null).succeeds();
    collector.send(story);

    assertThat(collector.trace("ods.a", "x").get("gaps")).hasSize(1);
  }

  @Test
  void anUpdateCountsOnlyForTheColumnsThatItAssigns() {
    story
        .statement("")
        .writing("dw.t", WriteMode.UPDATE)
        .from("dw.t")
        .saying("UPDATE dw.t SET v = id + 1")
        .succeeds();
    collector.send(story);

    assertThat(collector.columnEdges("dw.t", "v")).containsExactly("dw.t.id > dw.t.v");
    assertThat(collector.trace("dw.t", "id", "direction", "up").get("hops")).isEmpty();
  }

  @Test
  void aTableThatIsSwappedInTakesItsColumnsAlong() {
    story
        .ctas("dw.t_tmp", "id bigint", "v int")
        .from("ods.a")
        .saying("CREATE TABLE dw.t_tmp AS SELECT id, x v FROM ods.a")
        .succeeds();
    story.drop("dw.t");
    story.rename("dw.t_tmp", "dw.t");
    collector.send(story);

    assertThat(collector.columnEdges("ods.a", "x")).containsExactly("ods.a.x > dw.t.v");
    assertThat(collector.trace("dw.t", "v").get("gaps")).isEmpty();
  }

  @Test
  void aViewReadsTheTableThatNowBearsTheName() {
    story.createView("dw.v", "ods.a");
    story.rename("ods.a", "ods.old");
    story.create("ods.a");
    collector.send(story);

    assertThat(collector.columnEdges("dw.v", "id")).containsExactly("ods.a.id > dw.v.id");
    assertThat(collector.columnEdges("ods.old", "id")).isEmpty();
  }

  @Test
  void aDroppedTableEndsTheTraceUnlessThePastIsAskedFor() {
    fill("dw.t", "ods.a", "id, x", "").succeeds();
    fill("ads.r", "dw.t", "sum(v)", "").succeeds();
    story.drop("dw.t");
    collector.send(story);

    assertThat(collector.columnEdges("ads.r", "total")).isEmpty();
    assertThat(collector.columnEdges("ods.a", "x")).isEmpty();
    assertThat(collector.columnEdges("ads.r", "total", "past", "true")).hasSize(2);
    assertThat(collector.columnEdges("ods.a", "x", "past", "true")).hasSize(2);
  }

  @Test
  void aDroppedColumnStillShowsWhoNeedsItButOneThatNeverWasIsRefused() {
    fill("dw.t", "ods.a", "id, x", "").succeeds();
    story.alter("ods.a", Story.managed("ods.a", "id bigint"));
    collector.send(story);

    assertThat(collector.trace("ods.a", "x").get("nodes").findValuesAsText("missing"))
        .containsExactly("true", "false");
    HttpResponse<String> answer =
        collector.call(
            collector.request(
                "/api/v1/lineage?urn=hive://default/dw.t&column=nope", TestCollector.ADMIN));
    assertThat(answer.statusCode()).isEqualTo(404);
    assertThat(answer.body()).contains("has no column nope");
  }

  @Test
  void aLoopEndsAndATableMayFeedItsOwnColumns() {
    fill("dw.t", "dw.t", "id + 1, id", "").succeeds();
    collector.send(story);

    assertThat(collector.columnEdges("dw.t", "id", "depth", "100"))
        .containsExactly("dw.t.id > dw.t.v");
  }

  @Test
  void theLimitCutsAHubAndSaysSo() {
    for (int reader = 0; reader < 30; reader++) {
      story.overwrite("ads.r" + reader).from("ods.a").derivingId("id").succeeds();
    }
    collector.send(story);

    JsonNode trace = collector.trace("ods.a", "id", "limit", "10");
    assertThat(trace.get("nodes")).hasSize(10);
    assertThat(trace.get("edges")).hasSize(9);
    assertThat(trace.get("truncated").asBoolean()).isTrue();
    assertThat(collector.trace("ods.a", "id", "limit", "31").get("truncated").asBoolean())
        .isFalse();
  }
}
