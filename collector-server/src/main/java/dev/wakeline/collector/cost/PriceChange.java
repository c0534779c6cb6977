package dev.wakeline.collector.cost;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableSortedMap;
import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.attribution.Dimension;
import dev.wakeline.collector.attribution.Measure;
import dev.wakeline.collector.attribution.Part;
import dev.wakeline.collector.attribution.Pool;
import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.store.Sql;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** A new price list that has been checked: it changes no closed month. */
public final class PriceChange {
  private static final List<Measure> ALL = List.of(Measure.ALL);

  /**
   * What it does to the bill, from the first of the month that it takes effect in.
   *
   * @param domains with the lines that belong to none; empty if there is no domain
   */
  public record Effect(
      @JsonUnwrapped Period period,
      Cost before,
      Cost after,
      List<OnQueue> queues,
      List<OnDomain> domains) {}

  /** The same for one queue. */
  public record OnQueue(String queue, Cost before, Cost after) {}

  /** The same for one line of the bill by domain. {@code kind} is as in a ranking. */
  public record OnDomain(String domain, String kind, Cost before, Cost after) {}

  private interface Line<T> {
    T of(Label label, Cost before, Cost after);
  }

  private final Sql sql;
  private final LocalDate from;
  private final List<Price> list;
  private final Billing billing;
  private final Books before;
  private final Books after;

  PriceChange(Sql sql, LocalDate from, List<Price> list) {
    this.sql = sql;
    this.from = from;
    this.list = list;
    this.billing = Billing.read(sql);
    this.before = Books.asBilled(sql, Tariff.read(sql));
    this.after = Books.asBilled(sql, new Tariff(list, billing));
    new ClosedMonths(sql).all().keySet().forEach(this::checkUnchanged);
  }

  private void checkUnchanged(YearMonth closed) {
    for (Map.Entry<Pool, LocalDate> use : before.daysInUse(Period.of(closed)).entries()) {
      Price billed = before.tariff().priceOf(use.getKey(), use.getValue()).orElseThrow();
      if (after
          .tariff()
          .priceOf(use.getKey(), use.getValue())
          .filter(billed::chargesLike)
          .isEmpty()) {
        throw Problem.conflict(
            "That would change the bill of %s, which is closed. Choose a later day, or reopen the month."
                .formatted(closed));
      }
    }
  }

  void make() {
    new Prices(sql).replace(list);
  }

  /** Where there are domains it reads every table's account, so no writer should wait for it. */
  Effect effect(Instant now) {
    Period period = new Period(from.withDayOfMonth(1), Comparators.max(from, billing.dayOf(now)));

    return new Effect(
        period,
        before.total(period, ALL).cost(),
        after.total(period, ALL).cost(),
        compare(
            linesOf(before, Dimension.QUEUE, period),
            linesOf(after, Dimension.QUEUE, period),
            (queue, old, changed) -> new OnQueue(queue.key(), old, changed)),
        new Domains(sql).all().isEmpty() ? List.of() : onDomains(period));
  }

  private List<OnDomain> onDomains(Period period) {
    Placements placements = Placements.asBilled(sql, billing);
    return compare(
        byDomain(before, placements, period),
        byDomain(after, placements, period),
        (line, old, changed) -> new OnDomain(line.key(), line.kind(), old, changed));
  }

  private Map<Label, Cost> byDomain(Books books, Placements placements, Period period) {
    Map<Label, Cost> lines = new HashMap<>(linesOf(books, Dimension.PART, period));
    Cost ofTables = lines.remove(Label.of(Part.TABLES));
    if (ofTables != null) {
      Breakdown domains =
          new Breakdown.ByDomain(
              new DomainBooks(books, placements), new DomainNames(sql, period), List.of());
      lines.putAll(addingUpTo(ofTables, domains, period));
    }
    return lines;
  }

  private Map<Label, Cost> linesOf(Books books, Dimension dimension, Period period) {
    return addingUpTo(
        books.total(period, ALL).cost(),
        new Breakdown.ByAccount(books, dimension, new TableNames(sql, period)),
        period);
  }

  /** Rounded as the bill's lines are. */
  private static Map<Label, Cost> addingUpTo(Cost whole, Breakdown breakdown, Period period) {
    ImmutableSortedMap<String, Tally> tallies =
        ImmutableSortedMap.copyOf(breakdown.tallies(period, ALL, null));
    Iterator<Cost> costs = Tally.addingUpTo(whole, tallies.values().asList()).iterator();
    Map<Label, Cost> lines = new HashMap<>();
    tallies.keySet().forEach(key -> lines.put(breakdown.labelOf(key), costs.next()));
    return lines;
  }

  /** The dearest first. */
  private static <T> List<T> compare(Map<Label, Cost> old, Map<Label, Cost> changed, Line<T> line) {
    return changed.entrySet().stream()
        .sorted(
            Map.Entry.<Label, Cost>comparingByValue(Cost.SIZE.reversed())
                .thenComparing(one -> one.getKey().key()))
        .map(one -> line.of(one.getKey(), requireNonNull(old.get(one.getKey())), one.getValue()))
        .toList();
  }
}
