package dev.wakeline.collector.cost;

import dev.wakeline.collector.attribution.Account;
import dev.wakeline.collector.attribution.Dimension;
import dev.wakeline.collector.attribution.Measure;
import dev.wakeline.collector.identity.DatasetId;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The tables' accounts, cut wherever a table changes domain. */
final class DomainBooks {
  private static final int PLACED_AT_ONCE = 2000;

  /** Says on which line some days of a table belong. */
  interface Sorter<K> {
    /** Null leaves them out. */
    @Nullable K lineOf(String table, long domain);
  }

  private final Books books;
  private final Placements placements;

  DomainBooks(Books books, Placements placements) {
    this.books = books;
    this.placements = placements;
  }

  /** Null tables stand for all. A line with nothing in the period is left out. */
  <K> Map<K, Tally> tallies(
      Period period,
      List<Measure> measures,
      @Nullable Collection<String> tables,
      Sorter<K> sorter) {
    Map<K, Tally> tallies = new HashMap<>();
    for (YearMonth month : books.monthsOf(period)) {
      List<Account> batch = new ArrayList<>();
      for (Measure measure : measures) {
        books
            .accountsOf(month)
            .forEach(
                month,
                Dimension.TABLE,
                measure,
                tables,
                account -> {
                  batch.add(account);
                  if (batch.size() == PLACED_AT_ONCE) {
                    post(batch, period, month, sorter, tallies);
                    batch.clear();
                  }
                });
      }
      post(batch, period, month, sorter, tallies);
    }
    tallies.values().removeIf(Tally::nothing);
    return tallies;
  }

  private <K> void post(
      List<Account> accounts,
      Period period,
      YearMonth month,
      Sorter<K> sorter,
      Map<K, Tally> tallies) {
    List<DatasetId> tables = accounts.stream().map(one -> DatasetId.parse(one.key())).toList();
    Function<DatasetId, List<Stretch>> placed = placements.in(month, tables);
    int firstDay = period.firstDayIn(month);
    int lastDay = period.lastDayIn(month);
    for (int at = 0; at < accounts.size(); at++) {
      Account account = accounts.get(at);
      for (Stretch stretch : placed.apply(tables.get(at))) {
        K line = sorter.lineOf(account.key(), stretch.domain());
        if (line != null) {
          Tally tally = tallies.computeIfAbsent(line, none -> books.tariff().tally());
          stretch
              .within(firstDay, lastDay)
              .ifPresent(days -> tally.add(account, days.firstDay(), days.lastDay()));
        }
      }
    }
  }
}
