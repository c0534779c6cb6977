package dev.wakeline.collector.cost;

import dev.wakeline.collector.attribution.Measure;
import dev.wakeline.collector.domains.DomainChoice;
import dev.wakeline.collector.store.Sql;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Works out what later months bill for the closed ones. */
final class Adjustments {
  private static final List<Measure> ALL = List.of(Measure.ALL);

  private final Sql sql;
  private final Tariff tariff;
  private final NavigableMap<YearMonth, ClosedMonths.Closing> closed;
  private final Books billed;
  private final Books known;

  Adjustments(Sql sql, Tariff tariff) {
    this.sql = sql;
    this.tariff = tariff;
    this.closed = new ClosedMonths(sql).all();
    this.billed = Books.asBilled(sql, tariff);
    this.known = Books.asKnown(sql, tariff);
  }

  /** Those billed with the months that begin in the period. */
  List<Adjustment> in(Period period) {
    return Stream.concat(settledIn(period), owedIn(period))
        .map(adjustment -> adjustment.among(List.of()))
        .toList();
  }

  /** The same, each divided among the domains. It reads every table's account of their months. */
  List<Adjustment> byDomainIn(Period period) {
    DomainNames names = new DomainNames(sql, period);
    return Stream.concat(
            settledIn(period).map(settled -> renamed(settled, names)),
            owedIn(period).map(owed -> divided(owed, names)))
        .toList();
  }

  private Stream<Adjustment> settledIn(Period period) {
    return closed.entrySet().stream()
        .filter(closing -> period.contains(closing.getKey().atDay(1)))
        .flatMap(closing -> closing.getValue().adjustments().stream());
  }

  private Stream<Adjustment> owedIn(Period period) {
    if (closed.isEmpty() || !period.contains(closed.lastKey().plusMonths(1).atDay(1))) {
      return Stream.empty();
    }
    return closed.keySet().stream()
        .map(month -> new Adjustment(month, owedFor(month), List.of()))
        .filter(owed -> !owed.cost().free());
  }

  private Cost owedFor(YearMonth month) {
    Function<Books, Cost> total = books -> books.total(Period.of(month), ALL).cost();
    return paidFor(month)
        .map(Adjustment::cost)
        .reduce(total.apply(known).minus(total.apply(billed)), Cost::minus);
  }

  private Stream<Adjustment> paidFor(YearMonth month) {
    return closed.values().stream()
        .flatMap(closing -> closing.adjustments().stream())
        .filter(paid -> paid.of().equals(month));
  }

  private static Adjustment renamed(Adjustment settled, DomainNames names) {
    return settled.among(
        settled.domains().stream()
            .map(part -> new Adjustment.OfDomain(part.id(), names.of(part.id()), part.cost()))
            .toList());
  }

  /** Late usage goes to the domain that its table had in the closed month. */
  private Adjustment divided(Adjustment owed, DomainNames names) {
    Placements placements = Placements.asBilled(sql, tariff.billing());
    Function<Books, Map<Long, Tally>> byDomain =
        books ->
            new DomainBooks(books, placements)
                .tallies(
                    Period.of(owed.of()),
                    ALL,
                    null,
                    (table, domain) -> domain == DomainChoice.NONE ? null : domain);
    Map<Long, Cost> parts = new TreeMap<>();
    byDomain.apply(known).forEach((domain, tally) -> parts.put(domain, tally.cost()));
    byDomain
        .apply(billed)
        .forEach((domain, tally) -> parts.merge(domain, tally.cost().negated(), Cost::plus));
    paidFor(owed.of())
        .flatMap(paid -> paid.domains().stream())
        .forEach(paid -> parts.merge(paid.id(), paid.cost().negated(), Cost::plus));
    parts.values().removeIf(Cost::nothing);
    Cost rest = parts.values().stream().reduce(owed.cost(), Cost::minus);
    if (rest.nothing() && !parts.isEmpty()) {
      // Only a cent of rounding can be left, which needs no line of its own.
      parts.merge(parts.keySet().iterator().next(), rest, Cost::plus);
    }
    return owed.among(
        parts.entrySet().stream()
            .map(it -> new Adjustment.OfDomain(it.getKey(), names.of(it.getKey()), it.getValue()))
            .toList());
  }
}
