package dev.wakeline.collector.quality;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.growth.Batch;
import dev.wakeline.collector.growth.DailyRows;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Counts false alarms and found faults over seeded tables, each watched from its first day. */
class RowHistoryTest {
  private static final int TABLES = 25;
  private static final int DAYS = 120;

  private interface Mean {
    double on(LocalDate day, int age);
  }

  /** With the most false alarms in 1,000 days, and the least percent of faults to be found. */
  enum Shape {
    STEADY(0.05, 0, 97, (day, age) -> 4.2e6),
    NOISY(0.3, 8, 50, (day, age) -> 4.2e6),
    QUIET_WEEKENDS(0.08, 2, 95, (day, age) -> RowHistory.isWeekend(day) ? 1e6 : 4.2e6),
    EMPTY_WEEKENDS(0.08, 2, 95, (day, age) -> RowHistory.isWeekend(day) ? 0 : 4.2e6),
    MONTH_END(0.08, 2, 90, (day, age) -> day.getDayOfMonth() == day.lengthOfMonth() ? 2e7 : 4.2e6),
    PAYDAY(0.08, 10, 90, (day, age) -> day.getDayOfMonth() == 15 ? 2e7 : 4.2e6),
    GROWING(0.05, 2, 90, (day, age) -> 1e5 * Math.pow(1.02, age)),
    NEW_AND_FILLING(0.02, 10, 70, (day, age) -> 1e5 * (age + 1)),
    SMALL(0, 4, 0, (day, age) -> 6),
    OFTEN_EMPTY(0, 4, 0, (day, age) -> 0.7);

    private final double noise;
    private final int mostFalse;
    private final int leastFound;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Mean mean;

    Shape(double noise, int mostFalse, int leastFound, Mean mean) {
      this.noise = noise;
      this.mostFalse = mostFalse;
      this.leastFound = leastFound;
      this.mean = mean;
    }

    long rows(LocalDate day, int age, Random random) {
      double expected = mean.on(day, age);
      if (noise > 0) {
        return Math.round(expected * Math.exp(noise * random.nextGaussian()));
      }
      long arrivals = 0;
      for (double time = random.nextExponential();
          time < expected;
          time += random.nextExponential()) {
        arrivals++;
      }
      return arrivals;
    }
  }

  @Tag("full")
  @ParameterizedTest
  @EnumSource
  void aSoundTableSeldomAlarmsAndAFaultyDayMostlyDoes(Shape shape) {
    int falseAlarms = 0;
    int tried = 0;
    double[] faults = {0, 0.25, 3};
    int[] found = new int[faults.length];
    for (int seed = 0; seed < TABLES; seed++) {
      Random random = new Random(Long.getLong("seed", 0) + seed * 7919L);
      LocalDate first = LocalDate.of(2026, 1, 1).plusDays(random.nextInt(365));
      List<Long> rows =
          IntStream.range(0, DAYS)
              .mapToObj(age -> shape.rows(first.plusDays(age), age, random))
              .toList();
      List<Batch> batches = DailyRows.from(first, rows);
      for (int at = 0; at < DAYS; at++) {
        falseAlarms += alarms(batches.subList(at, DAYS)) ? 1 : 0;
      }
      for (int age = 14 + random.nextInt(10); age < DAYS; age += 10) {
        if (rows.get(age) > 0) {
          tried++;
          for (int fault = 0; fault < faults.length; fault++) {
            List<Long> faulty = new ArrayList<>(rows.subList(0, age));
            faulty.add(Math.round(rows.get(age) * faults[fault]));
            found[fault] += alarms(DailyRows.from(first, faulty)) ? 1 : 0;
          }
        }
      }
    }
    System.out.printf(
        Locale.ROOT,
        "%s: %d false alarms in %d days; of %d faults each, found %s%n",
        shape,
        falseAlarms,
        TABLES * DAYS,
        tried,
        Arrays.toString(found));

    assertThat(falseAlarms).isLessThanOrEqualTo(shape.mostFalse * TABLES * DAYS / 1000);
    assertThat(Arrays.stream(found).sum() * 100 / faults.length / tried)
        .isGreaterThanOrEqualTo(shape.leastFound);
  }

  private static boolean alarms(List<Batch> newestFirst) {
    RowHistory history =
        new RowHistory(
            newestFirst.get(0),
            newestFirst.subList(1, Math.min(RowHistory.BATCHES, newestFirst.size())));
    return Stream.of(history.notEmpty(), history.usualCount())
        .anyMatch(found -> found.state() == State.FAILED && !found.quiet());
  }

  @Test
  void aFailureGoesOnFailingAndANewLevelSettlesAfterAWeek() {
    List<Long> halved = new ArrayList<>(Collections.nCopies(40, 1000L));
    List<Long> emptied = new ArrayList<>(halved);
    List<Boolean> verdicts = new ArrayList<>();
    for (int day = 1; day <= 12; day++) {
      halved.add(300L);
      emptied.add(0L);
      verdicts.add(alarms(DailyRows.from(LocalDate.of(2026, 3, 1), halved)));
      assertThat(alarms(DailyRows.from(LocalDate.of(2026, 3, 1), emptied)))
          .as("empty day %s", day)
          .isTrue();
    }

    assertThat(verdicts.subList(0, 7)).containsOnly(true);
    assertThat(verdicts).endsWith(false, false);
  }
}
