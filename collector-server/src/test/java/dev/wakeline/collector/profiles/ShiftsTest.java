package dev.wakeline.collector.profiles;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.events.inventory.ColumnProfile;
import dev.wakeline.events.inventory.Frequency;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Draws the days of many kinds of column, and counts false alarms and the faults that are found.
 */
@Tag("full")
class ShiftsTest {
  private static final int DAYS = 60;
  private static final int HISTORY = 35;
  private static final int SERIES = 4;

  private record Row(Random random, int day, int index) {
    boolean weekend() {
      return day % 7 >= 5;
    }

    String pick(double... shares) {
      double left = random.nextDouble();
      int choice = 0;
      while (choice < shares.length && (left -= shares[choice]) > 0) {
        choice++;
      }
      return "v" + choice;
    }

    long amount(double factor) {
      return Math.round(factor * Math.exp(8 + random.nextGaussian()));
    }
  }

  enum Kind {
    ID(row -> row.day * 10_000L + row.index),
    EPOCH(row -> row.day * 86_400L + row.random.nextInt(86_400)),
    DATE_AS_TEXT(row -> "day " + (row.day - row.random.nextInt(2))),
    MONTH(row -> (long) row.day / 30),
    CUSTOMER(row -> (long) row.random.nextInt(3_000 + 10 * row.day)),
    AMOUNT(row -> row.amount(1 + row.day * 0.003)),
    WEEKEND_AMOUNT(row -> row.amount(row.weekend() ? 3 : 1)),
    QUANTITY(row -> 1L + (long) (-Math.log(row.random.nextDouble()) * 1.45)),
    STATUS(row -> row.pick(0.6, 0.25, 0.1, 0.045)),
    WEEKEND_CHANNEL(row -> row.weekend() ? row.pick(0.2) : row.pick(0.8)),
    CITY(row -> "c" + (int) Math.exp(row.random.nextDouble() * 6)),
    COUPON(row -> row.random.nextDouble() < (row.weekend() ? 0.4 : 0.8) ? null : row.pick(0.5));

    @SuppressWarnings("ImmutableEnumChecker")
    private final Function<Row, Object> values;

    Kind(Function<Row, Object> values) {
      this.values = values;
    }
  }

  enum Fault {
    A_FIFTH_NULL(
        Kind.AMOUNT, (row, value) -> row.random.nextDouble() < 0.2 ? null : value, "is null"),
    IN_OTHER_UNITS(Kind.AMOUNT, (row, value) -> (Long) value / 100, "lower numbers"),
    TRIPLED(Kind.AMOUNT, (row, value) -> (Long) value * 3, "higher numbers"),
    ROWS_REPEATED(Kind.ID, (row, value) -> (Long) value / 2, "distinct values"),
    ONE_VALUE_LEFT(Kind.CITY, (row, value) -> "c1", "distinct values"),
    CODE_RENAMED(Kind.STATUS, (row, value) -> value.equals("v1") ? "V1" : value, "another mix");

    private final Kind kind;

    @SuppressWarnings("ImmutableEnumChecker")
    private final BiFunction<Row, Object, Object> damage;

    private final String words;

    Fault(Kind kind, BiFunction<Row, Object, Object> damage, String words) {
      this.kind = kind;
      this.damage = damage;
      this.words = words;
    }
  }

  @Test
  void healthyColumnsRaiseNextToNoAlarm() {
    int judged = 0;
    List<String> alarms = new ArrayList<>();
    for (Kind kind : Kind.values()) {
      for (int rows : List.of(60, 300, 1_500)) {
        for (int seed = 0; seed < SERIES; seed++) {
          Random random = new Random(7_919L * seed + 13 * rows + kind.name().hashCode());
          List<Snapshot> past = new ArrayList<>();
          for (int day = 0; day < DAYS; day++) {
            Snapshot now = draw(kind.values, random, day, rows);
            List<String> shifts = Shifts.of(now, past.subList(0, Math.min(HISTORY, day)));
            judged += day >= Shifts.MIN_HISTORY ? 1 : 0;
            if (!shifts.isEmpty()) {
              alarms.add(kind + " of " + rows + " on day " + day + shifts);
            }
            past.add(0, now);
          }
        }
      }
    }
    System.out.println(alarms.size() + " false alarms in " + judged + ": " + alarms);
    assertThat(alarms).hasSizeLessThanOrEqualTo(judged / 1_000);
  }

  @ParameterizedTest
  @EnumSource
  void aFaultIsFoundOnItsFirstDayAndToldOnce(Fault fault) {
    int trials = 40;
    for (int rows : List.of(60, 300, 1_500)) {
      int found = 0;
      int repeated = 0;
      for (int seed = 0; seed < trials; seed++) {
        Random random = new Random(7_919L * seed + 13 * rows);
        List<Snapshot> past = new ArrayList<>();
        int days = Shifts.MIN_HISTORY + seed % (HISTORY - Shifts.MIN_HISTORY);
        for (int day = 0; day < days; day++) {
          past.add(0, draw(fault.kind.values, random, day, rows));
        }
        Function<Row, Object> damaged =
            row -> fault.damage.apply(row, fault.kind.values.apply(row));
        Snapshot first = draw(damaged, random, days, rows);
        boolean told = Shifts.of(first, past).toString().contains(fault.words);
        past.add(0, first);
        found += told ? 1 : 0;
        repeated +=
            told && !Shifts.of(draw(damaged, random, days + 1, rows), past).isEmpty() ? 1 : 0;
      }
      System.out.println(
          fault + " in " + rows + " rows: " + found + " of " + trials + ", told again " + repeated);
      assertThat(found).isGreaterThanOrEqualTo(rows < 100 ? trials / 4 : trials * 9 / 10);
      assertThat(repeated).isLessThanOrEqualTo(trials / 10);
    }
  }

  /** Weekends have half the rows, and any day up to a fifth more or fewer. */
  private static Snapshot draw(
      Function<Row, Object> column, Random random, int day, int usualRows) {
    int rows = (int) (usualRows * (day % 7 >= 5 ? 0.5 : 1) * (0.8 + 0.4 * random.nextDouble()));
    List<Object> values =
        IntStream.range(0, rows)
            .mapToObj(index -> column.apply(new Row(random, day, index)))
            .filter(Objects::nonNull)
            .toList();
    Map<Object, Long> counts =
        values.stream().collect(groupingBy(value -> value, Collectors.counting()));
    long[] numbers =
        values.stream()
            .filter(Long.class::isInstance)
            .mapToLong(Long.class::cast)
            .sorted()
            .toArray();
    return new Snapshot(
        rows,
        new ColumnProfile(
            "c",
            numbers.length > 0,
            (long) rows - values.size(),
            (long) counts.size(),
            null,
            null,
            values.size(),
            IntStream.of(5, 25, 50, 75, 95)
                .filter(percent -> numbers.length > 0)
                .mapToObj(percent -> "" + numbers[numbers.length * percent / 100])
                .toList(),
            counts.entrySet().stream()
                .filter(entry -> entry.getValue() > 1 || counts.size() <= 10)
                .sorted(Map.Entry.<Object, Long>comparingByValue().reversed())
                .limit(10)
                .map(entry -> new Frequency(entry.getKey().toString(), entry.getValue().intValue()))
                .toList()));
  }
}
