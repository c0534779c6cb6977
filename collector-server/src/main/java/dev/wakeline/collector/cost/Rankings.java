package dev.wakeline.collector.cost;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.ContiguousSet;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Ordering;
import com.google.common.collect.SetMultimap;
import dev.wakeline.collector.applications.Applications;
import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.attribution.Dimension;
import dev.wakeline.collector.attribution.Measure;
import dev.wakeline.collector.attribution.Part;
import dev.wakeline.collector.attribution.Pool;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Works out one ranking. */
public final class Rankings {
  private static final int MAX_HOLES = 20;

  /** Beyond this many keys, reading all accounts is quicker than looking each up. */
  private static final int MAX_LOOKUPS = 1000;

  /** In a ranking of tables, the other parts have a line each. */
  private record Line(Dimension dimension, String key, Tally tally, Cost cost) {}

  private final Sql sql;
  private final Clock clock;
  private final RankingQuery query;
  private final Period period;
  private final Tariff tariff;
  private final Books books;
  private final TableNames names;

  public Rankings(Sql sql, Clock clock, RankingQuery query) {
    this.sql = sql;
    this.clock = clock;
    this.query = query;
    this.period = query.period();
    this.tariff = Tariff.read(sql);
    this.books = query.asKnown() ? Books.asKnown(sql, tariff) : Books.asBilled(sql, tariff);
    this.names = new TableNames(sql, period);
  }

  public Ranking page(Paging paging) {
    return pageWithoutStorage(paging).beside(storage());
  }

  /** For a caller that has the period's storage already, which is dear to add up. */
  public Ranking pageWithoutStorage(Paging paging) {
    return slice(paging.offset(), paging.limit());
  }

  public Ranking whole() {
    return slice(0, Integer.MAX_VALUE).beside(storage());
  }

  /** Any page of the ranking has to read them all. */
  public boolean hasMoreAccountsThan(int limit) {
    return books.holdMoreThan(limit, period, query.by().dimension, query.measures());
  }

  private @Nullable StorageCost storage() {
    return query.includesStorage() ? new StorageCosts(sql, clock).totalIn(period) : null;
  }

  private Ranking slice(int start, int limit) {
    Cost total = books.total(period, query.measures()).cost();
    List<Line> parts = linesOf(Dimension.PART, total);
    boolean byTable = query.by() == RankingQuery.By.TABLE;
    List<Line> lines = linesOf(query.by().dimension, byTable ? costOf(Part.TABLES, parts) : total);
    List<Line> otherParts =
        parts.stream().filter(part -> byTable && !part.key().equals(Part.TABLES.name())).toList();
    int count = lines.size() + otherParts.size();
    int end = (int) Math.min(count, (long) start + limit);
    Comparator<Line> size =
        Comparator.comparing(Line::tally, Tally.SIZE.reversed()).thenComparing(Line::key);
    List<Line> shown =
        Ordering.from(size)
            .leastOf(Iterables.concat(lines, otherParts), end)
            .subList(Math.min(start, end), end);
    ClosedMonths closed = new ClosedMonths(sql);
    boolean all = query.of() == RankingQuery.Of.ALL;
    // Until a rebuild is done, all that it has yet to apply would seem to be owed back.
    boolean catchingUp = Closings.isCatchingUp(sql, clock);
    boolean isBill = all && !query.asKnown() && !catchingUp;
    List<Adjustment> adjustments = isBill ? closed.adjustmentsIn(period, tariff) : List.of();
    YearMonth month = YearMonth.from(period.from());
    ClosedMonths.Closing closing =
        !query.asKnown() && month.equals(YearMonth.from(period.to()))
            ? closed.all().get(month)
            : null;
    SetMultimap<Pool, LocalDate> inUse = books.daysInUse(period);
    PricesInUse prices = PricesInUse.of(inUse, tariff);
    Billing billing = tariff.billing();
    return new Ranking(
        itemsOf(shown),
        end < count ? Integer.toString(end) : null,
        count,
        period,
        period.previous(),
        billing,
        total,
        books.total(period.previous(), query.measures()).cost(),
        Maps.toMap(List.of(Part.values()), part -> costOf(part, parts)),
        books.total(period, all ? List.of(Measure.PROVISIONAL) : List.of()).cost(),
        adjustments,
        adjustments.stream().map(Adjustment::cost).reduce(total, Cost::plus),
        null,
        closing == null ? null : closing.closedAt(),
        prices.prices(),
        prices.unpriced(),
        new Applications(sql)
            .holes(
                billing.startOf(period.from()),
                billing.startOf(period.to().plusDays(1)),
                MAX_HOLES),
        beginningsOf(inUse.keySet()),
        catchingUp);
  }

  private List<Ranking.Beginning> beginningsOf(Set<Pool> pools) {
    Applications applications = new Applications(sql);
    return pools.stream()
        .map(Pool::cluster)
        .distinct()
        .flatMap(
            cluster ->
                applications
                    .firstEndIn(cluster)
                    .map(end -> new Ranking.Beginning(cluster, tariff.billing().dayOf(end)))
                    .stream())
        .filter(beginning -> !beginning.day().isBefore(period.previous().from()))
        .toList();
  }

  /** A view: of 100,000 lines, only those of one page need to outlive their comparison. */
  private List<Line> linesOf(Dimension dimension, Cost whole) {
    ImmutableSortedMap<String, Tally> byKey =
        books.tallies(period, dimension, query.measures(), null);
    List<String> keys = byKey.keySet().asList();
    List<Tally> tallies = byKey.values().asList();
    List<Cost> costs = Tally.addingUpTo(whole, tallies);
    return Lists.transform(
        ContiguousSet.closedOpen(0, keys.size()).asList(),
        at -> new Line(dimension, keys.get(at), tallies.get(at), costs.get(at)));
  }

  private Cost costOf(Part part, List<Line> parts) {
    return parts.stream()
        .filter(line -> line.key().equals(part.name()))
        .map(Line::cost)
        .findFirst()
        .orElse(tariff.tally().cost());
  }

  private List<Ranking.Item> itemsOf(List<Line> lines) {
    Function<Line, Cost> previous = costs(lines, period.previous(), query.measures());
    Function<Line, Cost> failed = costs(lines, period, List.of(Measure.FAILED));
    Function<Line, Cost> idle = costs(lines, period, List.of(Measure.IDLE));
    Function<Line, Cost> estimated = costs(lines, period, List.of(Measure.ESTIMATED));
    List<Ranking.Item> items = new ArrayList<>();
    for (Line line : lines) {
      Label label = Label.of(line.dimension(), line.key(), names);
      TableNames.Name table = label.table();
      items.add(
          new Ranking.Item(
              label.key(),
              label.kind(),
              table == null ? null : table.urn(),
              table == null ? null : table.incarnation(),
              line.cost(),
              previous.apply(line),
              failed.apply(line).asPartOf(line.cost()),
              idle.apply(line).asPartOf(line.cost()),
              estimated.apply(line).asPartOf(line.cost())));
    }
    return items;
  }

  private Function<Line, Cost> costs(List<Line> lines, Period when, List<Measure> measures) {
    Map<Dimension, Map<String, Tally>> tallies = new EnumMap<>(Dimension.class);
    lines.stream()
        .collect(groupingBy(Line::dimension, mapping(Line::key, toList())))
        .forEach(
            (dimension, keys) ->
                tallies.put(
                    dimension,
                    books.tallies(
                        when, dimension, measures, keys.size() > MAX_LOOKUPS ? null : keys)));
    return line ->
        requireNonNull(tallies.get(line.dimension()))
            .getOrDefault(line.key(), tariff.tally())
            .cost();
  }
}
