package dev.wakeline.collector.unused;

import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ListMultimap;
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
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out what the going of some tables would save. */
final class Savings {
  private static final int DAYS = 30;

  /** A job that no scheduler has is taken to have ended once it has not run for so long. */
  private static final long LONGEST_PAUSE = 35 * Window.DAY;

  private record Spent(Cost all, Cost estimated) {}

  private final Window window;
  private final Demand demand;
  private final Tariff tariff;
  private final Period period;
  private final Map<String, Tally> costs;
  private final Map<String, Tally> estimates;
  private final Map<DatasetId, Long> bytes;
  private final StorageCosts storageCosts;
  private final Shares shares;
  private final Conditions conditions;
  private final Dependants dependants;
  private final ListMultimap<DatasetId, Producers.Latest> producers;
  private final Map<DatasetId, List<Producers.Latest>> running = new HashMap<>();
  private final Map<DatasetId, Spent> spending = new HashMap<>();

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
    this.shares = new Shares(sql);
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

  /** What these chains save. Many small tables' storage would be nothing if each were rounded. */
  Optional<Saving> ofAll(List<Set<DatasetId>> chains) {
    List<DatasetId> freed = new ArrayList<>();
    List<Saving> parts = new ArrayList<>();
    for (Set<DatasetId> chain : chains) {
      for (DatasetId table : chain) {
        Saving part = of(table, chain);
        parts.add(part);
        if (part.storage() != null) {
          freed.add(table);
        }
      }
    }
    return parts.stream()
        .reduce(Saving::plus)
        .map(sum -> sum.withStorage(storageCosts.monthly(freed).orElse(null)));
  }

  /** What the table saves if all of those go. */
  Saving of(DatasetId id, Set<DatasetId> together) {
    Spent spent = spending.computeIfAbsent(id, this::spentOn);
    Cost compute = spent.all().minus(spent.estimated());
    Long freed = freedBy(id, together);
    BigDecimal storage =
        freed == null || freed == 0 ? null : storageCosts.monthly(List.of(id)).orElse(null);
    BigDecimal amount = Saving.sum(compute.amount(), storage, BigDecimal::add);
    boolean unpriced =
        (!compute.nothing() && compute.amount() == null)
            || (freed != null && freed > 0 && storage == null);
    boolean unmetered = !jobsOf(id).isEmpty() && spent.all().nothing();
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
    if (jobsOf(table).isEmpty()) {
      return new Spent(tariff.tally().cost(), tariff.tally().cost());
    }
    Set<JobKey> ended =
        Sets.difference(keysOf(producers.get(table)), keysOf(jobsOf(table))).immutableCopy();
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

  private static Set<JobKey> keysOf(List<Producers.Latest> writers) {
    return writers.stream()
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

  /** A job with a name is meant to run again, unless it ran once and another has gone on since. */
  private boolean wasOutlived(Producers.Latest latest) {
    return producers.get(latest.producer().target()).get(0).time() > latest.time() + Window.DAY
        && !dependants.rhythmOf(latest.producer()).recurs();
  }

  private boolean runsAgain(Producers.Latest latest) {
    Producer producer = latest.producer();
    Job job = producer.job();
    boolean recent = window.end() - latest.time() < LONGEST_PAUSE;
    boolean expected =
        switch (job.kind()) {
          case VIEW -> false;
          case DECLARED -> demand.isDeclared(job.name());
          case NAMED ->
              (recent && !wasOutlived(latest))
                  || demand.jobs().scheduleOf(job.name()) == Jobs.Prospect.SCHEDULED;
          case USER, STATEMENT -> recent && dependants.rhythmOf(producer).recurs();
        };
    return expected && conditions.of(producer, latest.time()).state().holds();
  }
}
