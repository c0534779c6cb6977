package dev.wakeline.collector.unused;

import static java.util.Objects.requireNonNullElseGet;

import com.google.common.collect.ListMultimap;
import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.attribution.Dimension;
import dev.wakeline.collector.attribution.Measure;
import dev.wakeline.collector.cost.Books;
import dev.wakeline.collector.cost.Cost;
import dev.wakeline.collector.cost.Period;
import dev.wakeline.collector.cost.StorageCost;
import dev.wakeline.collector.cost.StorageCosts;
import dev.wakeline.collector.cost.Tally;
import dev.wakeline.collector.cost.Tariff;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.lineage.Conditions;
import dev.wakeline.collector.lineage.Dependants;
import dev.wakeline.collector.lineage.Job;
import dev.wakeline.collector.lineage.Producer;
import dev.wakeline.collector.lineage.Producers;
import dev.wakeline.collector.runs.ResolvedRuns;
import dev.wakeline.collector.sizes.Sizes;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out what the going of some tables would save. */
final class Savings {
  private static final int DAYS = 30;

  /** A job that no scheduler has is taken to have ended once it has not run for so long. */
  private static final long LONGEST_PAUSE = 35 * Window.DAY;

  private final Window window;
  private final Demand demand;
  private final Tariff tariff;
  private final Period period;
  private final Map<String, Tally> costs;
  private final Map<String, Tally> estimates;
  private final Map<DatasetId, Long> bytes;
  private final StorageCosts storageCosts;
  private final Conditions conditions;
  private final Dependants dependants;
  private final ListMultimap<DatasetId, Producers.Latest> producers;
  private final Map<DatasetId, List<Producers.Latest>> running = new HashMap<>();

  Savings(Sql sql, Window window, Demand demand, Collection<DatasetId> tables) {
    this.window = window;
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
    this.storageCosts = new StorageCosts(sql, Clock.fixed(window.until(), ZoneOffset.UTC));
    this.conditions = new Conditions(sql, Times.FOREVER);
    this.dependants = new Dependants(sql, new ResolvedRuns(sql));
    this.producers = new Producers(sql).of(tables);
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

  List<Producers.Latest> producersOf(DatasetId table) {
    return producers.get(table);
  }

  /** What the table saves if all of those go. */
  Saving of(DatasetId id, Set<DatasetId> together) {
    Cost none = tariff.tally().cost();
    boolean made = !jobsOf(id).isEmpty();
    Cost all = made ? costOf(id, costs) : none;
    Cost perhaps = made ? costOf(id, estimates) : none;
    Cost compute = all.minus(perhaps);
    Long freed = freedBy(id, together);
    BigDecimal storage =
        freed == null || freed == 0
            ? null
            : storageCosts.monthly(id).map(StorageCost::amount).orElse(null);
    BigDecimal amount = Saving.sum(compute.amount(), storage, BigDecimal::add);
    boolean unpriced =
        (!compute.nothing() && compute.amount() == null)
            || (freed != null && freed > 0 && storage == null);
    return new Saving(
        compute,
        perhaps,
        freed,
        storage,
        amount,
        freed == null || (made && all.nothing()) || (amount != null && unpriced));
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
        !demand.isView(table)
            && others.stream()
                .allMatch(other -> together.contains(other) && size.compare(other, table) < 0);
    return frees ? bytes.get(table) : Long.valueOf(0);
  }

  /** Those that will write it again. What was done once saves nothing by not being done again. */
  List<Producers.Latest> jobsOf(DatasetId table) {
    List<Producers.Latest> all = producers.get(table);
    return all.isEmpty()
        ? all
        : running.computeIfAbsent(table, none -> all.stream().filter(this::runsAgain).toList());
  }

  private boolean runsAgain(Producers.Latest latest) {
    Producer producer = latest.producer();
    Job job = producer.job();
    boolean recent = window.end() - latest.time() < LONGEST_PAUSE;
    boolean expected =
        switch (job.kind()) {
          case VIEW -> false;
          case DECLARED -> demand.isDeclared(job.name());
          case NAMED -> recent || demand.jobs().scheduleOf(job.name()) == Jobs.Prospect.SCHEDULED;
          case USER, STATEMENT -> recent && dependants.rhythmOf(producer).recurs();
        };
    return expected && conditions.of(producer, latest.time()).state().holds();
  }
}
