package dev.wakeline.collector.readiness;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.work.Lines;
import dev.wakeline.collector.work.PartitionName;
import dev.wakeline.collector.work.Work;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each night from 1 March on, t is written for the day before. D is that day, and D-1 the one
 * before it.
 */
class CalendarTest {
  private static final Pattern DAY = Pattern.compile("D(-\\d+)?");

  private final List<Work> works = new ArrayList<>();

  private static long at(String time) {
    return Instant.parse("2026-" + time + ":00Z").toEpochMilli();
  }

  /** It takes ten minutes. */
  private void run(String time, String line) {
    LocalDate day = LocalDate.parse("2026-" + time.substring(0, 5)).minusDays(1);
    String dated =
        DAY.matcher(line)
            .replaceAll(
                found ->
                    day.plusDays(found.group(1) == null ? 0 : Long.parseLong(found.group(1)))
                        .toString());
    works.add(Lines.work(dated.replaceFirst("^[a-z]+", "$0" + works.size()), at(time), 600_000));
  }

  private void nights(int last, String time, String line) {
    IntStream.rangeClosed(1, last).forEach(day -> run("03-0" + day + "T" + time, line));
  }

  private Calendar calendarOf(DatasetId dataset) {
    return new Calendar(
        dataset,
        works.stream()
            .filter(work -> work.writesTo(dataset).findAny().isPresent())
            .sorted(Work.BY_END)
            .toList());
  }

  private Round find(String partition, String now) {
    return calendarOf(Lines.dataset("t")).find(PartitionName.of(partition), at(now));
  }

  private String describe(Round round) {
    return (round.partition()
            + (round.ready() ? " ready" : " not ready")
            + calendarOf(round.dataset())
                .usualOf(round)
                .map(
                    usual ->
                        " " + Instant.ofEpochMilli(usual.readyAt()).toString().substring(5, 16))
                .orElse(""))
        .strip();
  }

  @ParameterizedTest
  @CsvSource({
    "t[dt=D], 03-05T12:00, dt=2026-03-04 ready 03-05T01:40",
    "t[dt=D], 03-05T23:00, dt=2026-03-05 not ready 03-06T01:40",
    "t[dt=D], 03-06T03:00, dt=2026-03-05 not ready 03-06T01:40",
    "t[dt=D], 03-06T23:00, dt=2026-03-05 not ready 03-06T01:40",
    "t[dt=D], 03-20T03:00, dt=2026-03-19 not ready 03-20T01:40",
    "t[dt=D-1], 03-06T03:00, dt=2026-03-04 not ready 03-06T01:40",
    "t, 03-05T12:00, ready 03-05T01:40",
    "t, 03-05T23:00, not ready 03-06T01:40",
    "t, 03-06T23:00, not ready 03-06T01:40",
    "t[?], 03-06T03:00, not ready 03-06T01:40",
    "t[dt=2099-12-31], 03-06T03:00, not ready 03-06T01:40"
  })
  void tonightIsWhatIsDueOrOverdue(String target, String now, String expected) {
    nights(5, "01:30", "a: " + target + " =");

    assertThat(describe(find("", now))).isEqualTo(expected);
  }

  @Test
  void aBackfillAndRerunsDoNotMoveTheUsualTime() {
    IntStream.rangeClosed(1, 9)
        .forEach(back -> run("02-28T15:0" + back, "b: t[dt=D-" + back + "] ="));
    nights(3, "01:30", "a: t[dt=D] =");
    nights(3, "14:00", "a: t[dt=D] =");

    assertThat(describe(find("dt=2026-03-03", "03-04T03:00")))
        .isEqualTo("dt=2026-03-03 not ready 03-04T01:40");
  }

  @Test
  void midnightDoesNotSplitATablesBeat() {
    Stream.of("03-01T23:50", "03-03T00:10", "03-03T23:55", "03-05T00:05", "03-05T23:58")
        .forEach(time -> run(time, "a: t ="));

    assertThat(describe(find("", "03-07T03:00"))).isEqualTo("not ready 03-07T00:08");
  }

  @Test
  void writesThatKeepNoBeatHaveNoUsualTime() {
    Stream.of("03-01T10:00", "03-01T10:30", "03-04T17:00").forEach(time -> run(time, "a: t ="));

    assertThat(describe(find("", "03-20T03:00"))).isEqualTo("ready");
  }

  @Test
  void aDayIsReadyWithTheLastOfItsUsualParts() {
    nights(5, "01:00", "a: t[dt=D/src=web] =");
    nights(4, "02:00", "b: t[dt=D/src=app] =");

    assertThat(describe(find("dt=2026-03-04", "03-05T03:00")))
        .isEqualTo("dt=2026-03-04 not ready 03-05T02:10");
    assertThat(needsOf("dt=2026-03-04")).isEqualTo("dt=2026-03-04/src=app not ready 03-05T02:10");
  }

  @Test
  void soIsADayWhoseHoursAreWrittenAsDynamicPartitions() {
    nights(5, "01:00", "a: t[dt=D/hr=0,dt=D/hr=1] =");
    nights(4, "02:00", "a: t[dt=D/hr=2,dt=D/hr=3] =");

    assertThat(find("dt=2026-03-04", "03-05T03:00").missing()).hasToString("[hr=2, hr=3]");
  }

  @Test
  void aNightThatSomeoneFilledByHandIsNoModel() {
    nights(5, "01:00", "u: u[dt=D] =");
    nights(4, "02:00", "a: t[dt=D] = u[dt=D]");
    run("03-05T02:30", "hand: t[dt=D] = backup");

    assertThat(needsOf("dt=2026-03-05")).isEqualTo("dt=2026-03-05 not ready 03-06T01:10");
  }

  @Test
  void anInputThatHasStoppedBeingWrittenIsNotWaitedFor() {
    nights(3, "01:00", "u: u =");
    nights(5, "02:00", "a: t[dt=D] = u");

    assertThat(needsOf("dt=2026-03-05")).isEmpty();
  }

  @Test
  void butOneThatSkippedANightAndIsBackIs() {
    nights(4, "01:00", "u: u[dt=D] =");
    run("03-06T01:00", "u!: u[dt=D] =");
    nights(5, "02:00", "a: t[dt=D] = u[?]");

    assertThat(needsOf("dt=2026-03-05")).isEqualTo("dt=2026-03-05 not ready 03-06T01:10 inferred");
  }

  @ParameterizedTest
  @CsvSource({
    "t[dt=D], dt=20260304, dt=2026-03-04 ready 03-05T01:40",
    "t[dt=D], dt=2026-3-5, dt=2026-03-05 not ready 03-06T01:40",
    "t[dt=2099-12-31], dt=2099-12-31, dt=2099-12-31 ready 03-05T01:40",
    "t[dt=D-1/loaded=D], dt=2026-02-28, dt=2026-02-28 ready 03-02T01:40"
  })
  void aPartitionIsFoundHoweverItIsNamed(String target, String typed, String expected) {
    nights(5, "01:30", "a: " + target + " =");

    assertThat(describe(find(typed, "03-05T12:00"))).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "dt=2026-03-01", "month=2026-03/dt=2026-03-01"})
  void aKeyThatRepeatsTheMonthIsNoPartOfTheDay(String typed) {
    run("03-01T01:30", "a: t[month=2026-02/dt=D] =");
    run("03-02T01:30", "a: t[month=2026-03/dt=D] =");

    assertThat(describe(find(typed, "03-02T03:00"))).isEqualTo("dt=2026-03-01 ready 03-02T01:40");
  }

  @ParameterizedTest
  @CsvSource({
    "03-04T19:00, dt=2026-03-04 ready 03-04T17:40",
    "03-05T17:00, dt=2026-03-05 not ready 03-05T17:40"
  })
  void aNightEastOfGreenwichBeginsOnItsPartitionsOwnDay(String now, String expected) {
    IntStream.rangeClosed(1, 4)
        .forEach(day -> run("03-0" + day + "T17:30", "a: t[dt=2026-03-0" + day + "] ="));

    assertThat(describe(find("", now))).isEqualTo(expected);
  }

  @Test
  void aRunThatNamesNoPartitionIsTakenForTheOneThatWasDue() {
    nights(4, "01:30", "a: t[dt=D] =");
    run("03-05T01:30", "a!: t[?] =");

    assertThat(find("dt=2026-03-04", "03-06T03:00").works()).hasSize(1);
    assertThat(find("dt=2026-03-05", "03-06T03:00").works()).isEmpty();
  }

  @Test
  void aPartitionFromBeforeCaptureIsUnseenAndNotLate() {
    nights(4, "01:30", "a: t[dt=D] =");

    assertThat(find("dt=2025-01-01", "03-06T03:00").kind()).isEqualTo(Round.Kind.UNSEEN);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          u[dt=D]       | 01:00 | u[dt=D]               | dt=2026-03-05 not ready 03-06T01:10
          u[dt=D]       | 05:00 | u[dt=D-1]             | dt=2026-03-04 ready 03-05T05:10
          u[dt=D]       | 01:00 | u[dt=D-2,dt=D-1,dt=D] | dt=2026-03-05 not ready 03-06T01:10
          u[dt=D]       | 01:00 | u[dt=2026-02-28]      | dt=2026-02-28 ready
          u[dt=D]       | 01:00 | u[?]                  | dt=2026-03-05 not ready 03-06T01:10 inferred
          u[dt=D]       | 05:00 | u[?]                  | dt=2026-03-04 ready 03-05T05:10 inferred
          u[dt=D/c=cn]  | 01:00 | u[dt=D/c=cn]          | dt=2026-03-05/c=cn not ready 03-06T01:10
          u[m=2026-03]  | 01:00 | u[m=2026-03]          | m=2026-03 ready
          u             | 01:00 | u                     | not ready 03-06T01:10
          u             | 05:00 | u                     | ready 03-05T05:10
          u             | 01:00 | t[dt=D-1]             | dt=2026-03-04 ready 03-05T02:10
          """)
  void whatAPartitionNeedsIsLearntFromItsPrecedents(
      String upstream, String time, String read, String expected) {
    nights(5, time, "u: " + upstream + " =");
    nights(5, "02:00", "a: t[dt=D] = " + read);

    assertThat(needsOf("dt=2026-03-05")).isEqualTo(expected);
  }

  private String needsOf(String partition) {
    return Needs.of(find(partition, "03-06T03:00"), this::calendarOf, at("03-06T03:00")).stream()
        .map(need -> describe(need.round()) + (need.inferred() ? " inferred" : ""))
        .collect(joining(", "));
  }
}
