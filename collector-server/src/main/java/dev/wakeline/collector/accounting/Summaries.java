package dev.wakeline.collector.accounting;

import dev.wakeline.collector.applications.Applications;
import dev.wakeline.collector.applications.YarnApplication;
import dev.wakeline.collector.attribution.Metering;
import dev.wakeline.collector.attribution.Shares;
import dev.wakeline.collector.attribution.Tenancy;
import dev.wakeline.collector.cost.Cost;
import dev.wakeline.collector.cost.Period;
import dev.wakeline.collector.cost.Tally;
import dev.wakeline.collector.cost.Tariff;
import dev.wakeline.collector.disclosure.StoredText;
import dev.wakeline.collector.runs.JobNames;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.events.JobHistory;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Sums up applications. */
final class Summaries {
  private static final Duration FRESH = Duration.ofHours(1);

  private final Applications applications;
  private final Metering metering;
  private final Shares shares;
  private final Tariff tariff;
  private final long freshSince;

  Summaries(Sql sql, Tariff tariff) {
    this.applications = new Applications(sql);
    this.metering = new Metering(sql);
    this.shares = new Shares(sql);
    this.tariff = tariff;
    this.freshSince = applications.newestReading().orElse(0L) - FRESH.toMillis();
  }

  /** By YARN's own clock, so that a single poll's running applications stay running. */
  long freshSince() {
    return freshSince;
  }

  /** Its cost is that of the period, or with none of its whole life. */
  ApplicationSummary of(String id, @Nullable Period period) {
    Optional<YarnApplication> found = applications.find(id);
    Optional<Tenancy> tenancy = metering.tenancyOf(id);
    return new ApplicationSummary(
        id,
        found.map(this::stateOf).orElse(ApplicationSummary.State.UNCOLLECTED),
        found.map(YarnApplication::name).map(StoredText::title).orElse(null),
        found.map(YarnApplication::type).orElse(null),
        found.map(YarnApplication::cluster).orElse(null),
        found.map(YarnApplication::queue).orElse(null),
        found.map(YarnApplication::user).orElse(null),
        found.map(YarnApplication::startedAt).map(Instant::ofEpochMilli).orElse(null),
        found.map(YarnApplication::finishedAt).map(Instant::ofEpochMilli).orElse(null),
        found.map(YarnApplication::readAt).map(Instant::ofEpochMilli).orElse(null),
        tenancy.isPresent(),
        tenancy.map(Tenancy::owner).orElse(null),
        tenancy
            .map(Tenancy::job)
            .or(
                () ->
                    applications
                        .historyOf(id)
                        .flatMap(JobHistory::getSchedulerJob)
                        .flatMap(JobNames::of))
            .orElse(null),
        found.map(application -> costOf(id, period)).orElse(null));
  }

  private ApplicationSummary.State stateOf(YarnApplication application) {
    return application.finishedAt() == null && application.readAt() < freshSince
        ? ApplicationSummary.State.STALE
        : ApplicationSummary.State.valueOf(application.state().name());
  }

  private Cost costOf(String id, @Nullable Period period) {
    Tally tally = tariff.tally();
    shares
        .totalsOf(
            id,
            period == null ? LocalDate.MIN : period.from(),
            period == null ? LocalDate.MAX : period.to())
        .forEach(total -> tally.add(total.pool(), total.day(), total.allocation()));
    return tally.cost();
  }
}
