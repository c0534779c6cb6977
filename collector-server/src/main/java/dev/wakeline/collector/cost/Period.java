package dev.wakeline.collector.cost;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Comparators;
import com.google.common.collect.Range;
import dev.wakeline.collector.attribution.Accounts;
import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.stream.Stream;

/** Days in the billing time zone. Both ends are included. */
public record Period(LocalDate from, LocalDate to) {
  private static final Range<Integer> YEARS = Range.closed(1970, 9999);

  public static Period of(YearMonth month) {
    return new Period(month.atDay(1), month.atEndOfMonth());
  }

  /**
   * Reads month, or from and to. With none of them it is the latest month that has any usage, up to
   * today.
   */
  public static Period from(Parameters parameters, Sql sql, Clock clock) {
    LocalDate today = Billing.read(sql).dayOf(clock.instant());
    Optional<YearMonth> month = parameters.optional("month", Period::parseMonth);
    Optional<LocalDate> from = parameters.optional("from", Period::parseDay);
    Optional<LocalDate> to = parameters.optional("to", Period::parseDay);
    if (from.isEmpty() && to.isEmpty()) {
      return of(month.orElseGet(() -> latestMonth(sql, today))).upTo(today);
    }
    if (month.isPresent()) {
      throw Problem.badRequest("Give either month, or from and to.");
    }
    LocalDate first = from.orElseGet(() -> to.orElseThrow().withDayOfMonth(1));
    LocalDate last = to.orElse(Comparators.max(first, today));
    if (last.isBefore(first)) {
      throw Problem.badRequest("from is later than to.");
    }
    return new Period(first, last);
  }

  public static YearMonth latestMonth(Sql sql, LocalDate today) {
    return Accounts.live(sql).months().stream()
        .max(YearMonth::compareTo)
        .orElse(YearMonth.from(today));
  }

  public static boolean isGiven(Parameters parameters) {
    return Stream.of("month", "from", "to").anyMatch(name -> parameters.optional(name).isPresent());
  }

  public static LocalDate parseDay(String text) {
    try {
      LocalDate day = LocalDate.parse(text);
      checkArgument(YEARS.contains(day.getYear()), "give a date from 1970 to 9999.");
      return day;
    } catch (DateTimeParseException e) {
      throw new IllegalArgumentException("give a date such as 2026-03-16.", e);
    }
  }

  public static YearMonth parseMonth(String text) {
    try {
      return YearMonth.from(parseDay(text + "-01"));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("give a month such as 2026-03.", e);
    }
  }

  private Period upTo(LocalDate today) {
    return contains(today) ? new Period(from, today) : this;
  }

  /** The same days of the months before, if it begins a month. Else as many days before it. */
  public Period previous() {
    if (from.getDayOfMonth() != 1) {
      return new Period(from.minusDays(ChronoUnit.DAYS.between(from, to) + 1), from.minusDays(1));
    }
    long months = ChronoUnit.MONTHS.between(YearMonth.from(from), YearMonth.from(to)) + 1;
    boolean endsMonth = to.getDayOfMonth() == to.lengthOfMonth();
    return new Period(
        from.minusMonths(months), endsMonth ? from.minusDays(1) : to.minusMonths(months));
  }

  public boolean contains(LocalDate day) {
    return !day.isBefore(from) && !day.isAfter(to);
  }

  public Range<Long> millis(Billing billing) {
    return Range.closedOpen(
        billing.startOf(from).toEpochMilli(), billing.startOf(to.plusDays(1)).toEpochMilli());
  }

  boolean touches(YearMonth month) {
    return !month.isBefore(YearMonth.from(from)) && !month.isAfter(YearMonth.from(to));
  }

  /** For a month that it touches, like the next two. */
  Period daysIn(YearMonth month) {
    return new Period(month.atDay(firstDayIn(month)), month.atDay(lastDayIn(month)));
  }

  int firstDayIn(YearMonth month) {
    return Comparators.max(from, month.atDay(1)).getDayOfMonth();
  }

  int lastDayIn(YearMonth month) {
    return Comparators.min(to, month.atEndOfMonth()).getDayOfMonth();
  }
}
