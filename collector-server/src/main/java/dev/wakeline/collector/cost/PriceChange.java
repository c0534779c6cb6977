package dev.wakeline.collector.cost;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.collect.Comparators;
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
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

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
    TableNames names = new TableNames(sql, period);
    return new Effect(
        period,
        before.total(period, ALL).cost(),
        after.total(period, ALL).cost(),
        compare(
            period,
            books -> new Breakdown.ByAccount(books, Dimension.QUEUE, names),
            (queue, old, changed) -> new OnQueue(queue.key(), old, changed)),
        new Domains(sql).all().isEmpty() ? List.of() : onDomains(period, names));
  }

  private List<OnDomain> onDomains(Period period, TableNames names) {
    Placements placements = Placements.asBilled(sql, billing);
    DomainNames domains = new DomainNames(sql, period);
    Line<OnDomain> line =
        (label, old, changed) -> new OnDomain(label.key(), label.kind(), old, changed);
    return Stream.concat(
            compare(
                period,
                books ->
                    new Breakdown.ByDomain(new DomainBooks(books, placements), domains, List.of()),
                line)
                .stream(),
            compare(period, books -> new Breakdown.ByAccount(books, Dimension.PART, names), line)
                .stream()
                .filter(part -> !part.kind().equals(Part.TABLES.lowerCase())))
        .toList();
  }

  /** The dearest first. */
  private <T> List<T> compare(Period period, Function<Books, Breakdown> by, Line<T> line) {
    Breakdown changed = by.apply(after);
    Map<String, Tally> old = by.apply(before).tallies(period, ALL, null);
    return changed.tallies(period, ALL, null).entrySet().stream()
        .sorted(
            Map.Entry.<String, Tally>comparingByValue(Tally.SIZE.reversed())
                .thenComparing(Map.Entry::getKey))
        .map(
            one ->
                line.of(
                    changed.labelOf(one.getKey()),
                    requireNonNull(old.get(one.getKey())).cost(),
                    one.getValue().cost()))
        .toList();
  }
}
