package dev.wakeline.collector.lineage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.Scheduler;
import dev.wakeline.collector.Shop;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.events.ExecutionState;
import dev.wakeline.events.Heartbeat;
import dev.wakeline.events.SchedulerJob;
import dev.wakeline.events.SourceState;
import dev.wakeline.events.WriteMode;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ways of working that look like a backfill, a repair or a dead job, and are none. */
class WarehouseHabitsTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Story hive = new Story();
  private final Scheduler scheduler = new Scheduler();

  private Story on(double day) {
    return hive.after(Duration.between(hive.now(), Story.START.plusSeconds((long) (day * 86_400))));
  }

  /** In a session of its own, as a shell script runs it. */
  private Story.Statement fill(double day, int date, String source) {
    return on(day)
        .overwrite("dw.t")
        .partition("dt=" + LocalDate.of(2026, 3, 1).plusDays(date))
        .from(source)
        .derivingId("id");
  }

  private List<String> edges(String... parameters) {
    collector.send(
        Stream.concat(hive.events().stream(), scheduler.story().events().stream()).toList());
    return collector.edges("dw.t", parameters);
  }

  private List<String> whoBreaksWithout(String table) {
    return Shop.outcomesOf(
        collector
            .get("impact", "urn", TestCollector.urn(table), "change", "drop_table")
            .get("jobs"));
  }

  @Test
  void aNightlyRewriteOfYesterdayCountsBesideTheLoadsOfToday() {
    for (int day = 0; day < 3; day++) {
      fill(day, day, "ods.live").succeeds();
      fill(day + 0.1, day - 1, "ods.settled").succeeds();
      fill(day + 0.5, day, "ods.live").succeeds();
    }

    assertThat(edges()).containsExactlyInAnyOrder("ods.live > dw.t", "ods.settled > dw.t periodic");
    assertThat(collector.columnEdges("dw.t", "id")).contains("ods.settled.id > dw.t.id");
    assertThat(whoBreaksWithout("ods.settled")).containsExactly("will_break dw.t");

    fill(7, 7, "ods.live").succeeds();
    assertThat(edges()).containsExactly("ods.live > dw.t");
  }

  @Test
  void anIrregularJobForRecentDatesIsNoBackfillButOneForLastYearIs() {
    for (int day = 0; day < 5; day++) {
      hive.as("etl");
      fill(day, day, "ods.live").succeeds();
      if (day > 2) {
        hive.as("finance");
        fill(day + 0.2, day - 2, "ods.settled").succeeds();
        hive.as("alice");
        fill(day + 0.3, day - 300, "ods.old").succeeds();
        hive.as("etl");
        fill(day + 0.4, day - 300, "ods.older").succeeds();
      }
    }

    assertThat(edges()).containsExactlyInAnyOrder("ods.live > dw.t", "ods.settled > dw.t");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aRollingWindowThatChangesItsSourceEndsTheOldOne(boolean newestFirst) {
    for (int day = 0; day < 4; day++) {
      for (int step = 0; step < 3; step++) {
        fill(
                day + step / 100.0,
                newestFirst ? day - step : day - 2 + step,
                day < 3 ? "ods.a" : "ods.b")
            .succeeds();
      }
    }

    assertThat(edges()).containsExactly("ods.b > dw.t");
  }

  @Test
  void whatAScheduleStartedIsNoBackfillWhateverDatesItsRowsHad() {
    Scheduler.Dag flow = scheduler.flow("shop/daily", "load");
    flow.starts(hive.now()).runs("load", hive, fill(0, 0, "ods.a"));
    flow.starts(on(1).now()).runs("load", hive, fill(1, -3, "ods.b"));

    assertThat(edges()).containsExactly("ods.b > dw.t");
  }

  @Test
  void onAFirstDayStatementsForEarlierDatesAreShownToo() {
    fill(0, -400, "ods.a").succeeds();
    fill(0.002, -402, "ods.b").succeeds();
    fill(0.004, -401, "ods.c").succeeds();

    assertThat(edges()).containsExactlyInAnyOrder("ods.a > dw.t", "ods.b > dw.t", "ods.c > dw.t");
    assertThat(whoBreaksWithout("ods.c")).containsExactly("will_break dw.t");
  }

  @Test
  void aRepairThatTakesSeveralTriesStillReplacesNothing() {
    IntStream.range(0, 4).forEach(day -> fill(day, day, "ods.a").succeeds());
    fill(3.4, 3, "tmp.fix").succeeds();
    fill(3.5, 3, "tmp.fix").succeeds();
    fill(3.6, 3, "tmp.fix").succeeds();

    assertThat(edges()).containsExactly("ods.a > dw.t");

    fill(4, 4, "tmp.fix").succeeds();
    assertThat(edges()).containsExactly("tmp.fix > dw.t");
  }

  @Test
  void aJobThatIsNeverWhollyCapturedIsNoOneOff() {
    for (int day = 0; day < 3; day++) {
      on(day).overwrite("dw.t").from("ods.a").succeeds();
      hive.append("dw.t")
          .from("ods.b")
          .with(run -> run.setPartialReasons(List.of("an RDD")))
          .succeeds();
    }

    assertThat(edges()).containsExactlyInAnyOrder("ods.a > dw.t", "ods.b > dw.t");
  }

  @Test
  void aJobIsNotStaleDuringARestLikeOneThatItCameBackFrom() {
    IntStream.of(0, 1, 2, 3, 31, 32, 33, 34).forEach(day -> fill(day, day, "ods.a").succeeds());
    on(55).emit(new Heartbeat(SourceState.LISTENING, 60_000L, null));
    assertThat(edges()).containsExactly("ods.a > dw.t");

    on(66).emit(new Heartbeat(SourceState.LISTENING, 60_000L, null));
    assertThat(edges("past", "true")).containsExactly("ods.a > dw.t stale");
  }

  @Test
  void aRunThatNamesNoAttemptGoesByTheLast() {
    Scheduler.Dag flow = scheduler.flow("shop/daily", "load");
    flow.starts(hive.now()).runs("load", hive, fill(0, 0, "ods.a"));
    Scheduler.Going retried = flow.starts(on(1).now()).begins("load", hive.now());
    retried.finishes("load", hive.now(), ExecutionState.FAILED).begins("load", hive.now());
    SchedulerJob job = new SchedulerJob("azkaban", "shop", "daily", "load", retried.id(), null);
    fill(1.1, 1, "ods.b").with(run -> run.setSchedulerJob(job)).succeeds();
    retried.finishes("load", hive.now(), ExecutionState.SUCCEEDED);

    assertThat(edges()).containsExactly("ods.b > dw.t");
  }

  @Test
  void manyDeadReadersOfATableDoNotCutTheWalkElsewhere() {
    Scheduler.Going once = scheduler.flow("shop/daily", "gone").starts(hive.now());
    Story.Statement wide = hive.overwrite("old.t").from("dw.t").with(once.under("gone"));
    IntStream.range(0, 500).forEach(at -> wide.writing("old.t" + at, WriteMode.OVERWRITE));
    wide.succeeds();
    scheduler.flow("shop/daily", "gone").removed(on(1).now());
    hive.overwrite("dw.u").from("dw.t").succeeds();
    hive.overwrite("dw.v").from("dw.u").succeeds();

    assertThat(edges()).containsExactlyInAnyOrder("dw.t > dw.u", "dw.u > dw.v");
  }
}
