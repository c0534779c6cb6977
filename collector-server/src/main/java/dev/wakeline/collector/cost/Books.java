package dev.wakeline.collector.cost;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.SetMultimap;
import dev.wakeline.collector.attribution.Accounts;
import dev.wakeline.collector.attribution.Dimension;
import dev.wakeline.collector.attribution.Measure;
import dev.wakeline.collector.attribution.Pool;
import dev.wakeline.collector.store.Sql;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The accounts as they are billed: those of a closed month as they were when it was closed. */
public final class Books {
  private final Accounts live;
  private final Accounts frozen;
  private final Set<YearMonth> closed;
  private final SortedSet<YearMonth> months = new TreeSet<>();
  private final Tariff tariff;

  private Books(Sql sql, Tariff tariff, Set<YearMonth> closed) {
    this.live = Accounts.live(sql);
    this.frozen = Accounts.frozen(sql);
    this.closed = closed;
    this.tariff = tariff;
    months.addAll(live.months());
    months.addAll(closed);
  }

  public static Books asBilled(Sql sql, Tariff tariff) {
    return new Books(sql, tariff, new ClosedMonths(sql).all().keySet());
  }

  /** With all that is known now, of closed months too. */
  public static Books asKnown(Sql sql, Tariff tariff) {
    return new Books(sql, tariff, Set.of());
  }

  public Tariff tariff() {
    return tariff;
  }

  /** Null keys stand for all. A key with nothing in the period is left out. */
  public ImmutableSortedMap<String, Tally> tallies(
      Period period,
      Dimension dimension,
      List<Measure> measures,
      @Nullable Collection<String> keys) {
    List<Map.Entry<String, Tally>> tallies = new ArrayList<>();
    for (YearMonth month : monthsOf(period)) {
      int firstDay = period.firstDayIn(month);
      int lastDay = period.lastDayIn(month);
      for (Measure measure : measures) {
        accountsOf(month)
            .forEach(
                month,
                dimension,
                measure,
                keys,
                account -> {
                  Tally tally = tariff.tally();
                  tally.add(account, firstDay, lastDay);
                  tallies.add(Map.entry(account.key(), tally));
                });
        mergeByKey(tallies);
      }
    }
    tallies.removeIf(entry -> entry.getValue().nothing());
    return ImmutableSortedMap.copyOf(tallies);
  }

  /** Accounts are read in the order of their keys, which makes this far quicker than hashing. */
  private static void mergeByKey(List<Map.Entry<String, Tally>> tallies) {
    tallies.sort(Map.Entry.comparingByKey());
    int kept = 0;
    for (int at = 0; at < tallies.size(); at++) {
      Map.Entry<String, Tally> next = tallies.get(at);
      if (kept > 0 && tallies.get(kept - 1).getKey().equals(next.getKey())) {
        tallies.get(kept - 1).getValue().add(next.getValue());
      } else {
        tallies.set(kept++, next);
      }
    }
    tallies.subList(kept, tallies.size()).clear();
  }

  /** Whether {@link #tallies} of all keys would read more than so many accounts. */
  boolean holdMoreThan(int limit, Period period, Dimension dimension, List<Measure> measures) {
    int left = limit + 1;
    for (YearMonth month : monthsOf(period)) {
      for (Measure measure : measures) {
        left -= accountsOf(month).count(month, dimension, measure, left);
      }
    }
    return left == 0;
  }

  public Tally total(Period period, List<Measure> measures) {
    Tally total = tariff.tally();
    tallies(period, Dimension.PART, measures, null).values().forEach(total::add);
    return total;
  }

  /** The days of the period on which each pool was used. */
  SetMultimap<Pool, LocalDate> daysInUse(Period period) {
    SetMultimap<Pool, LocalDate> days = MultimapBuilder.linkedHashKeys().treeSetValues().build();
    for (YearMonth month : monthsOf(period)) {
      accountsOf(month)
          .forEach(
              month,
              Dimension.QUEUE,
              Measure.ALL,
              null,
              account ->
                  account.forEachDay(
                      (day, vcores, memory) -> days.put(account.pool(), month.atDay(day))));
    }
    days.values().removeIf(day -> !period.contains(day));
    return days;
  }

  List<YearMonth> monthsOf(Period period) {
    return months.stream().filter(period::touches).toList();
  }

  Accounts accountsOf(YearMonth month) {
    return closed.contains(month) ? frozen : live;
  }
}
