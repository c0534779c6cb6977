package dev.wakeline.collector.growth;

import static dev.wakeline.collector.growth.Loads.dt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.web.GrowthWords;
import dev.wakeline.events.WriteMode;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class BatchesTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Loads loads = new Loads(collector);
  private final Story story = loads.story;

  @Test
  void anOverwriteReplacesAndAnAppendAdds() {
    loads.partitioned("a.t");
    loads
        .at(2, "01:00")
        .overwrite("a.t")
        .partition(dt(1))
        .rows(100)
        .taking(Duration.ofMinutes(5))
        .fails();
    loads
        .at(2, "01:10")
        .overwrite("a.t")
        .partition(dt(1))
        .rows(100)
        .taking(Duration.ofMinutes(20))
        .succeeds();
    loads.at(2, "09:00").overwrite("a.t").partition(dt(1)).rows(110).succeeds();
    loads.at(3, "01:00").append("a.t").partition(dt(2)).rows(100).succeeds();
    loads.at(3, "09:00").append("a.t").partition(dt(2)).rows(100).succeeds();
    loads.at(5, "01:00").overwrite("a.t").partition(dt(4)).succeeds();

    assertThat(loads.rows("a.t", 9))
        .containsExactly(
            "dt=2026-03-04",
            "dt=2026-03-03",
            "dt=2026-03-02 200 written",
            "dt=2026-03-01 110 written");
    Batch rerun = loads.growth("a.t", 9).batches().get(3);
    assertThat(rerun.rewritten()).isTrue();
    assertThat(GrowthWords.clock(rerun.readyAfterMillis())).isEqualTo("01:30 +1d");
    assertThat(List.of(rerun.tookMillis(), rerun.failedMillis()))
        .containsExactly(1_200_000L, 300_000L);
  }

  @Test
  void subPartitionsAreSummedAndADayIsJudgedOnceItHasThemAll() {
    for (int day = 1; day <= 5; day++) {
      loads
          .at(day + 1, "01:00")
          .overwrite("b.t")
          .partition(dt(day) + "/src=web")
          .rows(100)
          .succeeds();
      if (day < 5) {
        loads
            .at(day + 1, "02:00")
            .overwrite("b.t")
            .partition(dt(day) + "/src=app")
            .rows(900)
            .succeeds();
      }
    }
    assertThat(loads.rows("b.t", 2))
        .containsExactly("dt=2026-03-05 100 written", "dt=2026-03-04 1000 written usual");

    loads.at(6, "02:00").overwrite("b.t").partition(dt(5) + "/src=app").rows(5).succeeds();
    loads.at(6, "03:00").overwrite("b.t").partition(dt(5) + "/src=web").rows(101).succeeds();
    assertThat(loads.rows("b.t", 1)).containsExactly("dt=2026-03-05 106 written low");
  }

  @Test
  void aDynamicWriteCountsOnlyIfItFilledOneDateOrNone() {
    loads.at(3, "01:00");
    loads.dynamic("c.t", dt(1), dt(2)).rows(2000).succeeds();
    for (int day = 3; day <= 6; day++) {
      loads.at(day + 1, "01:00");
      loads.dynamic("c.t", dt(day)).rows(1000).succeeds();
    }
    loads.at(8, "01:00");
    loads.dynamic("c.t").rows(0).succeeds();

    assertThat(loads.rows("c.t", 7))
        .startsWith("dt=2026-03-07 0 written low", "dt=2026-03-06 1000 written usual")
        .endsWith("dt=2026-03-02", "dt=2026-03-01");
  }

  @Test
  void aMeasurementCountsUntilThePartitionIsWrittenAgain() {
    story.create("d.t", Story.partitioned("d.t", "dt"));
    loads.disk.holds("d.t", "dt=2026-02-28", 10, 7L).holds("d.t", "dt=2099-12-31", 10, 1L);
    loads.at(2, "01:00").append("d.t").partition(dt(1)).rows(100).succeeds();
    loads.disk.holds("d.t", dt(1), 2048, 130L).measure("all");
    assertThat(loads.rows("d.t", 5))
        .containsExactly("dt=2026-03-01 130 measured", "dt=2026-02-28 7 measured");
    assertThat(loads.growth("d.t", 2).totals())
        .extracting(Growth.Total::bytes)
        .containsExactly(2068L, null);

    loads.at(2, "05:00").overwrite("d.t").partition(dt(1)).rows(90).succeeds();
    assertThat(loads.growth("d.t", 1).batches())
        .extracting(Batch::rows, Batch::basis, Batch::bytes)
        .containsExactly(tuple(90L, Batch.Basis.WRITTEN, null));
  }

  @Test
  void aTableThatNoRunWritesGoesByItsFiles() {
    story.create("e.dated", Story.partitioned("e.dated", "dt"));
    story.create("e.plain");
    for (int day = 1; day <= 4; day++) {
      loads.at(day + 1, "06:00");
      loads
          .disk
          .holds("e.dated", dt(day) + "/src=a", 1, 400L)
          .holds("e.dated", dt(day) + "/src=b", 1, day < 4 ? 600L : 0L)
          .holds("e.plain", "", day, 1000L + day)
          .measure("all");
    }

    assertThat(loads.rows("e.dated", 2))
        .containsExactly("dt=2026-03-04 400 measured low", "dt=2026-03-03 1000 measured");
    assertThat(loads.rows("e.plain", 2))
        .containsExactly("2026-03-05 1004 measured usual", "2026-03-04 1003 measured");
  }

  @Test
  void theFilesTellWhichPartitionARunFilledThatNamedNone() {
    story.create("f.t", Story.partitioned("f.t", "dt"));
    for (int day = 1; day <= 4; day++) {
      loads.at(day + 1, "01:00");
      loads.dynamic("f.t").rows(1000).succeeds();
      loads.disk.holds("f.t", dt(day), 5, 1000L).measure("all");
    }
    loads.at(6, "01:00");
    loads.dynamic("f.t").rows(0).succeeds();

    assertThat(loads.rows("f.t", 2))
        .containsExactly("2026-03-06 0 written low", "dt=2026-03-04 1000 measured usual");
  }

  @Test
  void aSwappedTableKeepsOneSeriesAndALoadPastMidnightItsDay() {
    story.create("g.t");
    for (int day = 1; day <= 5; day++) {
      (day < 5 ? loads.at(day, "23:00") : loads.at(6, "00:30"))
          .ctas("g.t_new")
          .from("g.in")
          .rows(1000 + day)
          .taking(Duration.ofMinutes(10))
          .succeeds();
      story.drop("g.t");
      story.rename("g.t_new", "g.t");
    }

    assertThat(loads.growth("g.t", 2).batches())
        .extracting(Batch::label, Batch::rows, batch -> GrowthWords.clock(batch.readyAfterMillis()))
        .containsExactly(
            tuple("2026-03-05", 1005L, "00:40 +1d"), tuple("2026-03-04", 1004L, "23:10"));
  }

  @Test
  void anHourIsHeldAgainstTheSameHourOfEarlierDays() {
    for (int hour = 0; hour < 3 * 24 + 4; hour++) {
      loads
          .at(1, "01:10")
          .pause(Duration.ofHours(hour))
          .overwrite("h.t")
          .partition(String.format(Locale.ROOT, "%s/hr=%02d", dt(1 + hour / 24), hour % 24))
          .rows(hour % 24 == 3 ? 100 : 9000)
          .taking(Duration.ofMinutes(5))
          .succeeds();
    }

    assertThat(loads.rows("h.t", 2))
        .containsExactly(
            "dt=2026-03-04/hr=03 100 written usual", "dt=2026-03-04/hr=02 9000 written usual");
    assertThat(loads.growth("h.t", 1).batches().get(0).readyAfterMillis())
        .isEqualTo(Duration.ofMinutes(15).toMillis());
    assertThat(
            collector
                .get("ready-times", "tables", "h.t", "days", "2")
                .at("/tables/0/points")
                .findValuesAsText("readyAt"))
        .containsExactly("2026-03-03T00:15:00Z", "2026-03-04T00:15:00Z");
  }

  @Test
  void aDayThatIsStillBeingAppendedToIsNotJudged() {
    for (int load = 0; load < 4 * 4 + 1; load++) {
      loads
          .at(1, "01:00")
          .pause(Duration.ofHours(6L * load))
          .append("i.t")
          .partition(dt(1 + load / 4))
          .rows(250)
          .succeeds();
    }

    assertThat(loads.rows("i.t", 2))
        .containsExactly("dt=2026-03-05 250 written", "dt=2026-03-04 1000 written usual");
  }

  @Test
  void aMonthIsReadyFromItsLastDayAndStagedRowsCountOnce() {
    loads.at(33, "04:00").overwrite("hdfs://ns1/tmp/stage").from("k.in").rows(77).succeeds();
    story
        .load("hdfs://ns1/tmp/stage", "k.t", WriteMode.APPEND)
        .partition("month=202603")
        .succeeds();

    assertThat(loads.growth("k.t", 2).batches())
        .extracting(Batch::label, Batch::rows, batch -> GrowthWords.clock(batch.readyAfterMillis()))
        .containsExactly(tuple("month=202603", 77L, "04:00 +2d"));
  }

  @Test
  void aLongBackfillDoesNotHideTheLatestDays() {
    for (int day = 1; day <= 4; day++) {
      loads.at(day + 1, "01:00").overwrite("j.t").partition(dt(day)).rows(1000).succeeds();
    }
    for (int day = -80; day < 0; day++) {
      story.after(Duration.ofMinutes(1)).overwrite("j.t").partition(dt(day)).rows(1000).succeeds();
    }

    assertThat(loads.growth("j.t", 2).batches())
        .extracting(Batch::label, Batch::rows)
        .containsExactly(tuple(dt(4), 1000L), tuple(dt(3), 1000L));
  }
}
