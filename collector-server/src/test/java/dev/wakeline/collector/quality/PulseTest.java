package dev.wakeline.collector.quality;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.readiness.Medians;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Counts false alarms over seeded tables, and how soon one that stopped would be found. */
class PulseTest {
  private static final int TABLES = 40;

  private interface Hours {
    List<Double> on(LocalDate day, Random random);
  }

  /**
   * With its jitter in minutes, the most false alarms in all, and the most hours to find a stop.
   */
  enum Shape {
    DAILY(90, 15, 0, 4, (day, random) -> List.of(2.0)),
    DAILY_AND_LOOSE(90, 60, 16, 7, (day, random) -> List.of(5.0)),
    SCRIPT(60, 15, 0, 5, (day, random) -> List.of(2.0, 2.3, 2.6, 3.1)),
    WITH_RERUNS(
        90,
        15,
        10,
        5,
        (day, random) ->
            random.nextInt(8) == 0 ? List.of(2.0, random.nextDouble(9, 18)) : List.of(2.0)),
    WEEKDAYS(90, 15, 0, 4, (day, random) -> RowHistory.isWeekend(day) ? List.of() : List.of(2.0)),
    THREE_A_WEEK(
        90,
        15,
        2,
        8,
        (day, random) ->
            Set.of(1, 3, 5).contains(day.getDayOfWeek().getValue()) ? List.of(2.0) : List.of()),
    HOURLY(16, 3, 0, 1, (day, random) -> hours(0, 24)),
    OFFICE_HOURS(
        24, 3, 0, 4, (day, random) -> RowHistory.isWeekend(day) ? List.of() : hours(9, 19)),
    WEEKLY(
        200,
        30,
        0,
        20,
        (day, random) -> day.getDayOfWeek() == DayOfWeek.MONDAY ? List.of(2.0) : List.of()),
    MONTHLY(720, 30, 0, 100, (day, random) -> day.getDayOfMonth() == 1 ? List.of(2.0) : List.of()),
    BY_HAND(
        90,
        0,
        16,
        Integer.MAX_VALUE,
        (day, random) ->
            RowHistory.isWeekend(day) || random.nextBoolean()
                ? List.of()
                : random.doubles(random.nextInt(1, 4), 9, 18).boxed().toList());

    private final int days;
    private final int jitter;
    private final int mostFalse;
    private final int mostHours;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Hours hours;

    Shape(int days, int jitter, int mostFalse, int mostHours, Hours hours) {
      this.days = days;
      this.jitter = jitter;
      this.mostFalse = mostFalse;
      this.mostHours = mostHours;
      this.hours = hours;
    }

    private static List<Double> hours(int from, int until) {
      return IntStream.range(from, until).asDoubleStream().boxed().toList();
    }

    NavigableSet<Long> updates(Random random) {
      LocalDate first = LocalDate.of(2026, 1, 1).plusDays(random.nextInt(365));
      NavigableSet<Long> updates = new TreeSet<>();
      first
          .datesUntil(first.plusDays(days))
          .forEach(
              day -> {
                double late = jitter * random.nextGaussian() / 60;
                hours
                    .on(day, random)
                    .forEach(
                        hour ->
                            updates.add(
                                day.toEpochDay() * Phrases.DAY
                                    + Math.round((hour + late) * Phrases.HOUR)));
              });
      return updates;
    }
  }

  @Tag("full")
  @ParameterizedTest
  @EnumSource
  void aSoundTableIsSeldomOverdueAndOneThatStopsSoonIs(Shape shape) {
    int updates = 0;
    int judged = 0;
    int falseAlarms = 0;
    List<Long> delays = new ArrayList<>();
    for (int seed = 0; seed < (shape.days < 30 ? TABLES / 4 : TABLES); seed++) {
      NavigableSet<Long> all = shape.updates(new Random(Long.getLong("seed", 0) + seed * 7919L));
      for (long time : all.headSet(all.last())) {
        updates++;
        Optional<Long> deadline = deadlineAfter(all.headSet(time, true));
        falseAlarms += deadline.filter(due -> due < all.higher(time)).isPresent() ? 1 : 0;
        judged += deadline.isPresent() ? 1 : 0;
        // A script that stops half way has still updated its table that night.
        deadline
            .filter(due -> all.higher(time) - time > 40 * Phrases.MINUTE)
            .ifPresent(due -> delays.add(due - all.higher(time)));
      }
    }
    double hours =
        delays.isEmpty() ? 0 : (double) Medians.of(delays, delay -> delay) / Phrases.HOUR;
    System.out.printf(
        Locale.ROOT,
        "%s: %d false alarms in %d updates; judged after %d; a stop found after %.1f h%n",
        shape,
        falseAlarms,
        updates,
        judged,
        hours);

    assertThat(falseAlarms).isLessThanOrEqualTo(shape.mostFalse);
    assertThat(hours).isLessThan(shape.mostHours);
    assertThat(judged * 100 / updates)
        .matches(percent -> shape == Shape.BY_HAND ? percent < 25 : percent > 70);
  }

  private static Optional<Long> deadlineAfter(NavigableSet<Long> all) {
    NavigableSet<Long> updates = Updates.latest(all.descendingIterator());
    return Optional.of(updates)
        .filter(Pulse::canBeTakenOf)
        .flatMap(enough -> Pulse.of(enough, ZoneOffset.UTC))
        .map(pulse -> pulse.after(updates.last()).deadline());
  }

  @Test
  void rerunsOnTheSameWeekdayMakeNoOtherDue() {
    NavigableSet<Long> updates = new TreeSet<>();
    for (int day = 0; day < 22; day++) {
      long time = day * Phrases.DAY + 2 * Phrases.HOUR;
      assertThat(deadlineAfter(updates).filter(due -> due < time)).as("day %s", day).isEmpty();
      updates.add(time);
      if (Set.of(4, 6, 8, 10, 11).contains(day)) {
        updates.add(time + (7 + day % 5) * Phrases.HOUR);
      }
    }
    assertThat(deadlineAfter(updates).orElseThrow() - updates.last()).isLessThan(27 * Phrases.HOUR);
  }

  @Test
  void aJobThatMovesToALaterHourIsLateOnce() {
    NavigableSet<Long> updates = new TreeSet<>();
    int late = 0;
    for (int day = 0; day < 60; day++) {
      long time = day * Phrases.DAY + (day < 30 ? 2 : 9) * Phrases.HOUR;
      late += deadlineAfter(updates).filter(due -> due < time).isPresent() ? 1 : 0;
      updates.add(time);
    }

    assertThat(late).isEqualTo(1);
  }
}
