package dev.wakeline.collector.cost;

import com.google.common.base.Suppliers;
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
import dev.wakeline.collector.cost.Lines.Line;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Works out one ranking. */
public final class Rankings {
  private static final int MAX_HOLES = 20;

  /**
   * All that is ranked.
   *
   * @param domain the line that they add up to, if they are one domain's tables
   * @param storage of all tables, where the lines show theirs
   */
  private record Ranked(
      List<List<Line>> groups, @Nullable Line domain, @Nullable StorageCost storage) {}

  private final Sql sql;
  private final Clock clock;
  private final RankingQuery query;
  private final Period period;
  private final Tariff tariff;
  private final Books books;
  private final TableNames names;
  private final Supplier<StorageCosts> storageCosts;
  private final Lines lines;

  public Rankings(Sql sql, Clock clock, RankingQuery query) {
    this.sql = sql;
    this.clock = clock;
    this.query = query;
    this.period = query.period();
    this.tariff = Tariff.read(sql);
    this.books = query.asKnown() ? Books.asKnown(sql, tariff) : Books.asBilled(sql, tariff);
    this.names = new TableNames(sql, period);
    this.storageCosts = Suppliers.memoize(() -> new StorageCosts(sql, clock));
    this.lines = new Lines(query, tariff, storageCosts);
  }

  public Ranking page(Paging paging) {
    return withStorage(slice(paging.offset(), paging.limit()));
  }

  /**
   * For a caller that has the period's storage already, which is dear to add up. A ranking that
   * goes by domains has it all the same.
   */
  public Ranking pageWithoutStorage(Paging paging) {
    return slice(paging.offset(), paging.limit());
  }

  public Ranking whole() {
    return withStorage(slice(0, Integer.MAX_VALUE));
  }

  /** Refuses a domain that the bill does not know, without working anything out. */
  public void checkDomain() {
    if (query.domain() != null) {
      new DomainNames(sql, period).meant(query.domain());
    }
  }

  /** Any page of the ranking has to read them all. */
  public boolean hasMoreAccountsThan(int limit) {
    return books.holdMoreThan(limit, period, query.by().dimension, query.measures());
  }

  private Ranking withStorage(Ranking ranking) {
    return query.includesStorage() && !query.goesByDomains()
        ? ranking.beside(storageCosts.get().totalIn(period))
        : ranking;
  }

  private Ranking slice(int start, int limit) {
    Cost total = books.total(period, query.measures()).cost();
    List<Line> parts = lines.of(byAccount(Dimension.PART), total, null);
    Ranked ranked = rank(total, parts);
    int count = ranked.groups().stream().mapToInt(List::size).sum();
    int end = (int) Math.min(count, (long) start + limit);
    List<Line> shown =
        Ordering.from(Line.LARGEST_FIRST)
            .leastOf(Iterables.concat(ranked.groups()), end)
            .subList(Math.min(start, end), end);
    ClosedMonths closed = new ClosedMonths(sql);
    boolean all = query.of() == RankingQuery.Of.ALL;
    // Until a rebuild is done, all that it has yet to apply would seem to be owed back.
    boolean catchingUp = Closings.isCatchingUp(sql, clock);
    boolean isBill = all && !query.asKnown() && !catchingUp;
    List<Adjustment> adjustments = isBill ? adjustments() : List.of();
    YearMonth month = YearMonth.from(period.from());
    ClosedMonths.Closing closing =
        !query.asKnown() && month.equals(YearMonth.from(period.to()))
            ? closed.all().get(month)
            : null;
    SetMultimap<Pool, LocalDate> inUse = books.daysInUse(period);
    PricesInUse prices = PricesInUse.of(inUse, tariff);
    Billing billing = tariff.billing();
    return new Ranking(
        lines.describe(shown),
        ranked.domain() == null ? null : lines.describe(List.of(ranked.domain())).get(0),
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
        ranked.storage(),
        closing == null ? null : closing.closedAt(),
        prices.prices(),
        prices.unpriced(),
        new Applications(sql)
            .holes(
                billing.startOf(period.from()),
                billing.startOf(period.to().plusDays(1)),
                MAX_HOLES),
        beginningsOf(inUse.keySet()),
        query.goesByDomains() && !query.asKnown()
            ? new ClosedDomains(sql).lackingIn(List.of(period.previous(), period))
            : List.of(),
        catchingUp);
  }

  /** Beside tables or domains, the parts that belong to no table have a line each. */
  private Ranked rank(Cost total, List<Line> parts) {
    Dimension dimension = query.by().dimension;
    if (dimension != Dimension.TABLE) {
      return new Ranked(List.of(lines.of(byAccount(dimension), total, null)), null, null);
    }
    Cost ofTables = costOf(Part.TABLES, parts);
    List<Line> others = parts.stream().filter(it -> !it.key().equals(Part.TABLES.name())).toList();
    return query.goesByDomains()
        ? rankByDomains(ofTables, others)
        : new Ranked(List.of(lines.of(byAccount(dimension), ofTables, null), others), null, null);
  }

  private Ranked rankByDomains(Cost ofTables, List<Line> otherParts) {
    DomainNames domainNames = new DomainNames(sql, period);
    String chosen = query.domain() == null ? null : domainNames.meant(query.domain());
    Billing billing = tariff.billing();
    Placements placements =
        query.asKnown() ? Placements.asKnown(sql, billing) : Placements.asBilled(sql, billing);
    List<DomainStorage.Portion> stored =
        query.includesStorage()
            ? new DomainStorage(sql, billing, storageCosts.get(), placements).in(period)
            : List.of();
    StorageCost storage =
        stored.isEmpty()
            ? null
            : storageCosts.get().totalOf(Lists.transform(stored, DomainStorage.Portion::room));
    Breakdown.ByDomain byDomain =
        new Breakdown.ByDomain(new DomainBooks(books, placements), domainNames, stored);
    List<Line> domains = lines.of(byDomain, ofTables, storage);
    if (chosen == null) {
      return new Ranked(List.of(domains, otherParts), null, storage);
    }
    Line domain = lines.find(chosen, byDomain, domains);
    Breakdown tables = new Breakdown.TablesOf(chosen, byDomain, names);
    return new Ranked(List.of(lines.of(tables, domain.cost(), domain.storage())), domain, storage);
  }

  private Breakdown byAccount(Dimension dimension) {
    return new Breakdown.ByAccount(books, dimension, names);
  }

  private Cost costOf(Part part, List<Line> parts) {
    return lines.find(part.name(), byAccount(Dimension.PART), parts).cost();
  }

  private List<Adjustment> adjustments() {
    Adjustments adjustments = new Adjustments(sql, tariff);
    return query.goesByDomains() ? adjustments.byDomainIn(period) : adjustments.in(period);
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
}
