package dev.wakeline.collector.unused;

import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.attribution.Dimension;
import dev.wakeline.collector.attribution.JobKey;
import dev.wakeline.collector.attribution.Measure;
import dev.wakeline.collector.attribution.Share;
import dev.wakeline.collector.attribution.Shares;
import dev.wakeline.collector.cost.Books;
import dev.wakeline.collector.cost.Cost;
import dev.wakeline.collector.cost.Period;
import dev.wakeline.collector.cost.StorageCosts;
import dev.wakeline.collector.cost.Tally;
import dev.wakeline.collector.cost.Tariff;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Existing;
import dev.wakeline.collector.lineage.Job;
import dev.wakeline.collector.lineage.Producers;
import dev.wakeline.collector.sizes.Sizes;
import dev.wakeline.collector.store.Sql;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out what the going of some tables would save. */
final class Savings {
  private static final int DAYS = 30;

  private record Spent(Cost all, Cost estimated) {}

  private final Demand demand;
  private final Tariff tariff;
  private final Period period;
  private final Map<String, Tally> costs;
  private final Map<String, Tally> estimates;
  private final Map<DatasetId, Long> bytes;
  private final StorageCosts storageCosts;
  private final Shares shares;
  private final Writers writers;
  private final Set<DatasetId> views;

  Savings(Sql sql, Window window, Demand demand, Collection<DatasetId> tables) {
    this.demand = demand;
    this.tariff = Tariff.read(sql);
    this.period =
        periodOf(
            tariff.billing(), SourceGaps.captureBegan(sql).orElse(window.until()), window.until());
    Books books = Books.asKnown(sql, tariff);
    List<String> keys = tables.stream().map(DatasetId::toString).toList();
    this.costs = books.tallies(period, Dimension.TABLE, List.of(Measure.ALL), keys);
    this.estimates = books.tallies(period, Dimension.TABLE, List.of(Measure.ESTIMATED), keys);
    this.bytes = new Sizes(sql).bytesOf(tables);
    this.storageCosts =
        new StorageCosts(sql, Clock.fixed(window.until(), ZoneOffset.UTC), List.copyOf(tables));
    this.shares = new Shares(sql);
    this.writers = new Writers(sql, window, tables);
    this.views = Set.copyOf(new Existing(sql).viewsAmong(tables));
  }

  /** Today's jobs may be still to come, so it counts only while there are no 30 whole days. */
  private static Period periodOf(Billing billing, Instant began, Instant now) {
    LocalDate today = billing.dayOf(now);
    LocalDate last =
        billing.dayOf(began).isAfter(today.minusDays(DAYS)) ? today : today.minusDays(1);
    return new Period(last.minusDays(DAYS - 1L), last);
  }

  Period period() {
    return period;
  }

  Billing billing() {
    return tariff.billing();
  }

  @Nullable Long bytesOf(DatasetId table) {
    return bytes.get(table);
  }

  /** Null if all are used. Many small tables' storage would be nothing if each were rounded. */
  @Nullable Saving sumOf(List<Finding> tables) {
    List<DatasetId> freed =
        tables.stream()
            .filter(table -> table.saving() != null && table.saving().storage() != null)
            .map(Finding::id)
            .toList();
    return tables.stream()
        .flatMap(table -> Stream.ofNullable(table.saving()))
        .reduce(Saving::plus)
        .map(
            sum ->
                freed.isEmpty() ? sum : sum.withStorage(storageCosts.monthly(freed).orElse(null)))
        .orElse(null);
  }

  /** What the table saves if all of those go. */
  Saving of(DatasetId id, Set<DatasetId> together) {
    Spent spent = spentOn(id);
    Cost compute = spent.all().minus(spent.estimated());
    Long freed = freedBy(id, together);
    BigDecimal storage =
        freed == null || freed == 0 ? null : storageCosts.monthly(List.of(id)).orElse(null);
    BigDecimal amount = Saving.sum(compute.amount(), storage, BigDecimal::add);
    boolean unpriced =
        (!compute.nothing() && compute.amount() == null)
            || (freed != null && freed > 0 && storage == null);
    boolean unmetered = !writers.lastingOf(id).isEmpty() && spent.all().nothing();
    return new Saving(
        compute,
        spent.estimated(),
        freed,
        storage,
        amount,
        freed == null || unmetered || (amount != null && unpriced));
  }

  /** By the jobs that will write it again. The ledger is read only if there were others. */
  private Spent spentOn(DatasetId table) {
    if (writers.lastingOf(table).isEmpty()) {
      return new Spent(tariff.tally().cost(), tariff.tally().cost());
    }
    Set<JobKey> ended =
        Sets.difference(keysOf(writers.allOf(table)), keysOf(writers.lastingOf(table)))
            .immutableCopy();
    if (ended.isEmpty()) {
      return new Spent(costOf(table, costs), costOf(table, estimates));
    }
    List<Share> lasting =
        shares.ofTable(table, period.from(), period.to()).stream()
            .filter(share -> !ended.contains(share.job()))
            .toList();
    return new Spent(
        tariff.costOf(lasting), tariff.costOf(lasting.stream().filter(Share::estimated).toList()));
  }

  private static Set<JobKey> keysOf(List<Producers.Latest> jobs) {
    return jobs.stream()
        .map(Producers.Latest::producer)
        .<JobKey>map(
            producer ->
                producer.job().kind() == Job.Kind.NAMED
                    ? new JobKey.Named(producer.job().name())
                    : new JobKey.Writing(producer.job().name(), producer.target()))
        .collect(toSet());
  }

  private Cost costOf(DatasetId table, Map<String, Tally> tallies) {
    return requireNonNullElseGet(tallies.get(table.toString()), tariff::tally).cost();
  }

  /**
   * Files that several tables hold are freed only if all of them go, and count with the largest.
   */
  private @Nullable Long freedBy(DatasetId table, Set<DatasetId> together) {
    Set<DatasetId> others = demand.sharingFilesWith(table);
    Comparator<DatasetId> size =
        Comparator.comparingLong((DatasetId id) -> bytes.getOrDefault(id, -1L))
            .thenComparing(Comparator.naturalOrder());
    boolean frees =
        !views.contains(table)
            && others.stream()
                .allMatch(other -> together.contains(other) && size.compare(other, table) < 0);
    return frees ? bytes.get(table) : Long.valueOf(0);
  }
}
