package dev.wakeline.collector.accounting;

import dev.wakeline.collector.applications.Applications;
import dev.wakeline.collector.applications.YarnApplication;
import dev.wakeline.collector.attribution.Metering;
import dev.wakeline.collector.attribution.Share;
import dev.wakeline.collector.attribution.Shares;
import dev.wakeline.collector.attribution.Tenancy;
import dev.wakeline.collector.cost.Tariff;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.runs.ReportedRun;
import dev.wakeline.collector.runs.RunFacts;
import dev.wakeline.collector.runs.RunKey;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.events.Run;
import dev.wakeline.events.RunStatus;
import java.time.LocalDate;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Works out what runs cost, or why that is not known. */
public final class RunCosts {
  /** A run's shares on some days, with how far they can be trusted. */
  record Reading(RunCost.State state, List<Share> shares, List<String> uncollected) {
    boolean known() {
      return state == RunCost.State.METERED || state == RunCost.State.FREE;
    }
  }

  private final RunFacts runs;
  private final Metering metering;
  private final Applications applications;
  private final Shares ledger;
  private final Map<String, Tenancy> tenancies = new HashMap<>();
  private final Map<RunKey, Reading> overAllDays = new HashMap<>();

  public RunCosts(Sql sql) {
    this.runs = new RunFacts(sql);
    this.metering = new Metering(sql);
    this.applications = new Applications(sql);
    this.ledger = new Shares(sql);
  }

  public static RunCost read(String id, Sql sql) {
    RunCosts costs = new RunCosts(sql);
    Reading reading = costs.of(costs.runs.get(id), LocalDate.MIN, LocalDate.MAX);
    Tariff tariff = Tariff.read(sql);
    return new RunCost(
        reading.state(),
        reading.known() ? tariff.costOf(reading.shares()) : null,
        reading.shares().stream().anyMatch(Share::provisional),
        ShareView.of(reading.shares(), tariff, new Datasets(sql)),
        reading.uncollected(),
        tariff.billing());
  }

  public Spending together(Collection<ReportedRun> some, Tariff tariff) {
    List<Reading> readings =
        some.stream()
            .map(
                run ->
                    overAllDays.computeIfAbsent(
                        run.key(), key -> of(run, LocalDate.MIN, LocalDate.MAX)))
            .toList();
    List<Share> shares = readings.stream().flatMap(reading -> reading.shares().stream()).toList();
    boolean whole = !readings.isEmpty() && readings.stream().allMatch(Reading::known);
    return whole || !shares.isEmpty()
        ? new Spending(tariff.costOf(shares), !whole)
        : new Spending(null, false);
  }

  Reading of(ReportedRun run, LocalDate from, LocalDate to) {
    List<String> ids =
        metering.applicationsOf(run.key()).stream()
            .filter(YarnApplication::isId)
            // The job token's claim is void where a service has made one.
            .filter(id -> tenancyOf(id).selfReported() == run.selfReported())
            .toList();
    if (ids.isEmpty()) {
      return new Reading(withNoApplication(run), List.of(), List.of());
    }
    List<String> uncollected =
        ids.stream().filter(id -> !applications.wasReadSince(id, run.startedAt())).toList();
    return new Reading(
        uncollected.isEmpty() ? RunCost.State.METERED : RunCost.State.NOT_COLLECTED,
        ledger.ofRun(run.facts().getId(), ids, from, to),
        uncollected);
  }

  private Tenancy tenancyOf(String application) {
    return tenancies.computeIfAbsent(application, id -> metering.tenancyOf(id).orElseThrow());
  }

  private RunCost.State withNoApplication(ReportedRun run) {
    Run facts = run.facts();
    if (!facts.getEngine().equals("hive") || !facts.getApplicationIds().isEmpty()) {
      return RunCost.State.NOT_METERED;
    } else if (facts.getStatus() == RunStatus.RUNNING) {
      return RunCost.State.NOT_ENDED;
    }
    boolean mayHaveHadTasks =
        !facts.getJobIds().isEmpty()
            || !facts.getUsage().isEmpty()
            || !facts.getPartialReasons().isEmpty()
            || runs.computedRows(run.key());
    return mayHaveHadTasks ? RunCost.State.NOT_METERED : RunCost.State.FREE;
  }
}
