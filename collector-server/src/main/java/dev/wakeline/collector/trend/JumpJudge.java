package dev.wakeline.collector.trend;

import com.google.common.collect.Comparators;
import dev.wakeline.collector.alerts.CostAlert;
import dev.wakeline.collector.alerts.Herald;
import dev.wakeline.collector.applications.Allocation;
import dev.wakeline.collector.attribution.Measure;
import dev.wakeline.collector.attribution.Metering;
import dev.wakeline.collector.attribution.Method;
import dev.wakeline.collector.attribution.Share;
import dev.wakeline.collector.attribution.Shares;
import dev.wakeline.collector.changes.Actor;
import dev.wakeline.collector.cost.Period;
import dev.wakeline.collector.cost.Tariff;
import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.owners.Owners;
import dev.wakeline.collector.runs.ResolvedRuns;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.function.Consumer;

/** Decides whether a table's cost has jumped. It only reads, and returns what is to be done. */
final class JumpJudge {
  /** Word of an older jump is history, and wakes nobody. */
  private static final int FRESH_DAYS = 3;

  private final Sql sql;
  private final Clock clock;
  private final Tariff tariff;
  private final LocalDate today;

  JumpJudge(Sql sql, Clock clock) {
    this.sql = sql;
    this.clock = clock;
    this.tariff = Tariff.read(sql);
    this.today = tariff.billing().dayOf(clock.instant());
  }

  Consumer<Sql> ruleOn(CostDocket.Entry entry) {
    DatasetId id = entry.table();
    LocalDate since = new CostDocket(sql).watchedSince(id).orElseGet(() -> firstDayToWatch(entry));
    LocalDate first =
        Collections.max(List.of(since, today.minusDays(FRESH_DAYS), entry.changed().from()));
    Consumer<Sql> watching = writing -> new CostDocket(writing).watch(id, since);
    return jumpIn(id, first, entry.changed().to())
        .flatMap(
            day ->
                new Datasets(sql)
                    .find(id)
                    .filter(table -> !table.dropped() && !wasTold(sql, table, day))
                    .map(table -> raising(table, day)))
        .map(watching::andThen)
        .orElse(watching);
  }

  /** What came with a table's first usage is an import, however recent. */
  private LocalDate firstDayToWatch(CostDocket.Entry entry) {
    LocalDate arrival = tariff.billing().dayOf(entry.offeredAt());
    return jumpIn(entry.table(), arrival, arrival).isPresent() ? arrival.plusDays(1) : arrival;
  }

  /** The latest. Usage that may still move to another table does not count. */
  private Optional<LocalDate> jumpIn(DatasetId table, LocalDate first, LocalDate last) {
    Period period = new Period(first, last);
    DailyUsage recent = DailyUsage.read(sql, table, period, Measure.ALL);
    for (LocalDate day : recent.days().descendingSet()) {
      Yardstick yardstick = recent.yardstickOn(day, tariff);
      if (!Levels.isTrivial(yardstick.slotHours(recent.on(day)))) {
        NavigableMap<LocalDate, Double> levels =
            DailyUsage.read(sql, table, Levels.neededFor(new Period(day, day)), Measure.ALL)
                .measuredBy(yardstick);
        levels.put(day, yardstick.slotHours(recent.on(day).minus(unsureOn(day, table))));
        if (new Levels(levels).isJump(day)) {
          return Optional.of(day);
        }
      }
    }
    return Optional.empty();
  }

  /** In a server, a run that was measured pays for its tasks alone, whoever else turns up. */
  private Allocation unsureOn(LocalDate day, DatasetId table) {
    if (DailyUsage.read(sql, table, new Period(day, day), Measure.PROVISIONAL).on(day).nothing()) {
      return Allocation.NONE;
    }
    Metering metering = new Metering(sql);
    return new Shares(sql)
        .ofTable(table, day, day).stream()
            .filter(Share::provisional)
            .filter(
                share ->
                    share.method() == Method.WALL_TIME
                        || metering.tenancyOf(share.application()).orElseThrow().owner() != null)
            .map(Share::allocation)
            .reduce(Allocation.NONE, Allocation::plus);
  }

  /** Late usage, or another time zone, can move a jump to the day before or after. */
  private boolean wasTold(Sql in, Dataset table, LocalDate day) {
    return new Herald(in, clock)
        .hasToldOfCostSince(table, tariff.billing().startOf(day.minusDays(1)));
  }

  private Consumer<Sql> raising(Dataset table, LocalDate day) {
    Explanation why = new Explanations(sql, table, tariff, clock).of(day);
    Optional<Explanation.Sample> dear = Optional.ofNullable(why.firstDearRun());
    Instant midnight = tariff.billing().startOf(day);
    CostAlert alert =
        new CostAlert(
            table.urn(),
            new Bindings(sql).timeMeaning(table, clock.millis()),
            day,
            Comparators.max(midnight, dear.map(Explanation.Sample::startedAt).orElse(midnight)),
            new Actor(
                dear.map(Explanation.Sample::user).orElse(null),
                dear.map(run -> run.through().forAnalysis()).orElse("its jobs"),
                null,
                dear.map(Explanation.Sample::runId).orElse(null),
                false,
                dear.filter(run -> new ResolvedRuns(sql).get(run.runId()).reported().selfReported())
                    .isPresent(),
                null),
            new Owners(sql).of(table).map(Owners.Owner::name).orElse(null),
            JumpLines.of(why));
    return writing -> {
      if (!wasTold(writing, table, day)) {
        new Herald(writing, clock).raise(alert, table.id());
      }
    };
  }
}
