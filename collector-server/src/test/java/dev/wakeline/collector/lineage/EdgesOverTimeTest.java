package dev.wakeline.collector.lineage;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.Scheduler;
import dev.wakeline.collector.Shop;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.events.Envelope;
import dev.wakeline.events.ExecutionState;
import dev.wakeline.events.Heartbeat;
import dev.wakeline.events.SourceState;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Periodic inputs, repairs, backfills, and jobs that go quiet or are removed. */
class EdgesOverTimeTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Story hive = new Story();
  private final Scheduler scheduler = new Scheduler();

  private static Story on(Story story, double day) {
    return story.after(
        Duration.between(story.now(), Story.START.plusSeconds((long) (day * 86_400))));
  }

  private Story on(double day) {
    return on(hive, day);
  }

  private void nightly(int first, int last, String... sources) {
    IntStream.rangeClosed(first, last)
        .forEach(day -> on(day).overwrite("dw.t").from(sources).derivingId("id").succeeds());
  }

  private static Envelope beat(Story source) {
    return source.emit(new Heartbeat(SourceState.LISTENING, 60_000L, null));
  }

  private List<String> edges(String... parameters) {
    collector.send(hive);
    if (!scheduler.story().events().isEmpty()) {
      collector.send(scheduler.story());
    }
    return collector.edges("dw.t", parameters);
  }

  private List<String> all() {
    return edges("past", "true");
  }

  private String noteOn(String source) {
    return collector
        .get("lineage", "urn", TestCollector.urn(source), "past", "true")
        .at("/edges/0/note")
        .asText();
  }

  private JsonNode whoBreaksWithout(String table) {
    return collector
        .get("impact", "urn", TestCollector.urn(table), "change", "drop_table")
        .get("jobs");
  }

  @Test
  void aMonthlyInputIsRecentlyEndedThenPeriodicAndEndedAfterThreeMonthsWithoutIt() {
    nightly(0, 0, "ods.a", "ods.b", "ods.m");
    nightly(1, 30, "ods.a", "ods.b");
    assertThat(all()).contains("ods.m > dw.t ended");
    assertThat(noteOn("ods.m")).startsWith("Recently ended: its job last read it on 2026-03-01.");

    nightly(31, 31, "ods.a", "ods.b", "ods.m");
    nightly(32, 34, "ods.a");
    assertThat(edges()).containsExactly("ods.a > dw.t", "ods.m > dw.t periodic");
    assertThat(noteOn("ods.m")).contains("31 days apart, and last on 2026-04-01");
    assertThat(collector.columnEdges("dw.t", "id"))
        .containsExactlyInAnyOrder("ods.a.id > dw.t.id", "ods.m.id > dw.t.id");
    assertThat(collector.trace("ods.m", "id").at("/hops/0/evidence/state").asText())
        .isEqualTo("periodic");
    assertThat(Shop.outcomesOf(whoBreaksWithout("ods.m"))).containsExactly("will_break dw.t");
    assertThat(whoBreaksWithout("ods.m").at("/0/reason").asText()).contains("Only some runs");
    assertThat(whoBreaksWithout("ods.a").at("/0/reason").asText()).doesNotContain("Only some runs");
    assertThat(whoBreaksWithout("ods.b")).isEmpty();

    nightly(128, 128, "ods.a");
    assertThat(edges()).containsExactly("ods.a > dw.t");
    assertThat(collector.columnEdges("dw.t", "id")).containsExactly("ods.a.id > dw.t.id");
    assertThat(edges("asOf", "2026-04-03")).contains("ods.m > dw.t periodic");
    assertThat(collector.columnEdges("dw.t", "id", "asOf", "2026-04-03"))
        .contains("ods.m.id > dw.t.id");
  }

  @Test
  void aPastDateShowsTheEdgesThatWereShownOnThatDay() {
    Random random = new Random(8);
    Map<String, List<String>> shown = new LinkedHashMap<>();
    for (int day = 0; day < 25; day++) {
      for (int statement = random.nextInt(3); statement >= 0; statement--) {
        on(day + 0.1 - statement / 100.0).inJob(random.nextBoolean() ? "nightly" : null);
        Story.Statement write =
            random.nextInt(3) > 0 ? hive.overwrite("dw.t") : hive.append("dw.t");
        write.from("ods.s" + random.nextInt(2 + day / 5));
        if (random.nextInt(5) > 0) {
          write.succeeds();
        } else {
          write.fails();
        }
      }
      shown.put(on(day + 0.5).now().toString(), edges());
    }

    shown.forEach(
        (time, then) -> {
          assertThat(edges("asOf", time)).as(time).hasSameElementsAs(then);
          assertThat(edges("asOf", time, "past", "true")).as(time).containsAll(then);
        });
  }

  @Test
  void aSteadyInputThatOneReleaseLeftOutIsNotPeriodic() {
    nightly(0, 9, "ods.a", "ods.b");
    nightly(10, 10, "ods.a");
    nightly(11, 12, "ods.a", "ods.b");
    nightly(13, 13, "ods.a");
    assertThat(edges()).containsExactly("ods.a > dw.t");
  }

  @ParameterizedTest
  @ValueSource(strings = {"etl", "alice"})
  void aRepairIsHiddenAndReplacesNothingWhicheverAccountItUses(String user) {
    nightly(0, 3, "ods.a");
    on(3.4).as(user).overwrite("dw.t").from("tmp.fix").derivingId("id").succeeds();

    assertThat(edges()).containsExactly("ods.a > dw.t");
    assertThat(all()).containsExactlyInAnyOrder("ods.a > dw.t", "tmp.fix > dw.t one_off");
    assertThat(noteOn("tmp.fix")).contains("2026-03-04");
    assertThat(collector.columnEdges("dw.t", "id")).containsExactly("ods.a.id > dw.t.id");
    assertThat(Shop.outcomesOf(whoBreaksWithout("ods.a"))).containsExactly("will_break dw.t");
    assertThat(Shop.outcomesOf(whoBreaksWithout("tmp.fix"))).doesNotContain("will_break dw.t");
  }

  @Test
  void aNewJobBesideARecurringOneIsCurrentOnceItHasANameOrHasRunAgain() {
    nightly(0, 3, "ods.a");
    on(3.2).inJob("second").append("dw.t").from("ods.b").succeeds();
    on(3.4).inJob(null).append("dw.t").from("ods.c").succeeds();
    assertThat(edges()).containsExactlyInAnyOrder("ods.a > dw.t", "ods.b > dw.t");

    on(4.4).append("dw.t").from("ods.c").succeeds();
    assertThat(edges()).contains("ods.c > dw.t");
  }

  @ParameterizedTest
  @CsvSource({"1, 4.9, 5.2", "31, 154, 159"})
  void aJobIsStaleAfterThreeMissedPeriodsOfItsOwn(int period, double notYet, double late) {
    IntStream.range(0, 3).forEach(run -> nightly(run * period, run * period, "ods.a"));
    beat(on(notYet));
    assertThat(edges()).containsExactly("ods.a > dw.t");

    beat(on(late));
    assertThat(edges()).isEmpty();
    assertThat(collector.get("lineage", "urn", TestCollector.urn("dw.t")).get("hidden").asInt())
        .isOne();
    assertThat(all()).containsExactly("ods.a > dw.t stale");
    assertThat(noteOn("ods.a")).contains("while hive-hook on hs2-a.example was listening");
    assertThat(edges("asOf", Story.START.plus(Duration.ofDays(3L * period)).toString()))
        .containsExactly("ods.a > dw.t");
    assertThat(collector.columnEdges("dw.t", "id")).isEmpty();
    assertThat(collector.trace("dw.t", "id", "past", "true").at("/hops/0/evidence/state").asText())
        .isEqualTo("stale");
    assertThat(Shop.outcomesOf(whoBreaksWithout("ods.a"))).containsExactly("may_break dw.t");

    on(late + 1).overwrite("dw.t").from("ods.a").fails();
    assertThat(edges()).containsExactly("ods.a > dw.t");
  }

  @Test
  void aJobWithNoRhythmOrOnlyAFewHoursOfOneIsNeverStale() {
    nightly(0, 1, "ods.a");
    IntStream.range(0, 4)
        .forEach(hour -> on(2 + hour / 24.0).overwrite("dw.u").from("dw.t").succeeds());
    beat(on(300));
    assertThat(edges()).containsExactlyInAnyOrder("ods.a > dw.t", "dw.t > dw.u");
  }

  @ParameterizedTest
  @ValueSource(strings = {"silent", "paused", "missing"})
  void aCaptureGapStopsTheClockThoughAnotherServerListens(String gap) {
    nightly(0, 2, "ods.a");
    Story other = new Story("hs2-b", "default");
    beat(other);
    beat(on(other, 40));
    collector.send(other);
    beat(on(3.5));
    boolean comesBack = !gap.equals("silent");
    Envelope lost = gap.equals("missing") ? beat(on(10)) : null;
    if (gap.equals("paused")) {
      long since = hive.now().toEpochMilli();
      on(20.5).emit(new Heartbeat(SourceState.LISTENING, 60_000L, since));
    }
    if (comesBack) {
      beat(on(20.5));
      beat(on(21.5));
    }
    collector.send(hive.events().stream().filter(event -> !event.equals(lost)).toList());
    assertThat(collector.edges("dw.t")).containsExactly("ods.a > dw.t");

    if (comesBack) {
      collector.send(List.of(beat(on(22.5))));
      assertThat(collector.edges("dw.t")).isEmpty();
    }
  }

  @Test
  void aJobThatIsAProcessOfItsOwnIsStaleOnlyIfOthersOfItsKindWereHeard() {
    for (int day = 0; day < 8; day++) {
      Story spark = on(new Story("app-" + day, "default", "spark-listener"), day);
      spark.overwrite(day < 3 ? "dw.t" : "dw.other").from(day < 3 ? "ods.a" : "ods.z").succeeds();
      collector.send(spark);
      if (day == 2) {
        beat(hive);
        beat(on(100));
        assertThat(edges()).containsExactly("ods.a > dw.t");
      }
    }
    assertThat(all()).containsExactly("ods.a > dw.t stale");
  }

  @Test
  void aJobThatLeavesItsFlowEndsItsEdgesUntilItIsPutBack() {
    Scheduler.Dag flow = scheduler.flow("shop/daily", "load", "other");
    flow.starts(hive.now())
        .runs("load", hive, hive.overwrite("dw.t").from("ods.a").derivingId("id"));
    flow.uploaded(on(2).now(), "other");

    assertThat(all()).containsExactly("ods.a > dw.t ended");
    assertThat(noteOn("ods.a")).isEqualTo("Its job was removed from the scheduler on 2026-03-03.");
    assertThat(edges("asOf", "2026-03-02")).containsExactly("ods.a > dw.t");
    assertThat(collector.columnEdges("dw.t", "id")).isEmpty();
    assertThat(whoBreaksWithout("ods.a")).isEmpty();

    flow.uploaded(on(3).now(), "load");
    assertThat(edges()).containsExactly("ods.a > dw.t");
  }

  @ParameterizedTest
  @CsvSource({"nightly, etl", "'', etl", "'', alice"})
  void aBackfillAddsHistoryAndReplacesNothing(String job, String user) {
    hive.inJob(job).existing("dw.t", Story.partitioned("dw.t", "dt"));
    for (int day = 1; day <= 5; day++) {
      on(day)
          .overwrite("dw.t")
          .partition("dt=2026030" + day)
          .from("ods.a", day < 2 ? "ods.old" : "ods.new")
          .succeeds();
    }
    for (int day = 1; day <= 3; day++) {
      on(5 + day / 8.0)
          .as(user)
          .overwrite("dw.t")
          .partition("dt=2025030" + day)
          .from("ods.a", "ods.old")
          .succeeds();
    }

    assertThat(edges()).containsExactlyInAnyOrder("ods.a > dw.t", "ods.new > dw.t");
    assertThat(all()).contains("ods.old > dw.t backfill");
    assertThat(collector.runs("input", "ods.old")).hasSize(4);
  }

  @Test
  void aRunThatAlsoRewritesEarlierPartitionsIsNoBackfill() {
    hive.existing("dw.t", Story.partitioned("dw.t", "dt"));
    on(1).overwrite("dw.t").partition("dt=20260301").from("ods.a").succeeds();
    on(2).overwrite("dw.t").partition("dt=20260302").from("ods.a").succeeds();
    hive.overwrite("dw.t").partition("dt=20260228").from("ods.late").succeeds();
    assertThat(edges()).containsExactlyInAnyOrder("ods.a > dw.t", "ods.late > dw.t");
  }

  @Test
  void anExecutionForAnEarlierTimeIsABackfillOnceTheSchedulerSaysSo() {
    Scheduler.Dag flow = scheduler.flow("shop/daily", "load");
    for (int day : List.of(1, -300)) {
      long nominal = Story.START.plus(Duration.ofDays(day)).toEpochMilli();
      flow.starts(hive.nextDay().now(), it -> it.setNominalAt(nominal))
          .runs("load", hive, hive.overwrite("dw.t").from(day > 0 ? "ods.new" : "ods.old"));
    }
    collector.send(hive);
    assertThat(collector.edges("dw.t")).containsExactly("ods.old > dw.t");

    assertThat(all()).containsExactlyInAnyOrder("ods.new > dw.t", "ods.old > dw.t backfill");
  }

  @Test
  void anAttemptIsOneRunWhateverItsSessionsAndReplacesNothingUntilItHasSucceeded() {
    Scheduler.Dag flow = scheduler.flow("shop/daily", "load");
    Scheduler.Going first = flow.starts(hive.now()).begins("load", hive.now());
    hive.append("dw.t").from("ods.a").with(first.under("load")).succeeds();
    on(0.3).append("dw.t").from("ods.b").with(first.under("load")).succeeds();
    first.finishes("load", hive.now(), ExecutionState.SUCCEEDED);
    assertThat(edges()).containsExactlyInAnyOrder("ods.a > dw.t", "ods.b > dw.t");

    Scheduler.Going second = flow.starts(hive.now()).begins("load", hive.now());
    hive.append("dw.t").from("ods.a").with(second.under("load")).succeeds();
    assertThat(edges()).containsExactlyInAnyOrder("ods.a > dw.t", "ods.b > dw.t");

    second.finishes("load", hive.now(), ExecutionState.SUCCEEDED);
    assertThat(edges()).containsExactly("ods.a > dw.t");
  }
}
