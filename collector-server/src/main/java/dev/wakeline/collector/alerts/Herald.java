package dev.wakeline.collector.alerts;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.delivery.Outbox;
import dev.wakeline.collector.domains.Domain;
import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.identity.Change;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.systems.SystemContacts;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;

/** Raises alerts: stores each, and posts it unless its table is muted. */
public final class Herald {
  private final Sql sql;
  private final Clock clock;
  private final Alerts alerts;

  public Herald(Sql sql, Clock clock) {
    this.sql = sql;
    this.clock = clock;
    this.alerts = new Alerts(sql);
  }

  public void raise(CostAlert alert, DatasetId table) {
    raise(alert, table, CostAlert.KIND, Alerts.NO_CHANGE);
  }

  public void raise(HealthAlert alert, DatasetId table) {
    raise(alert, table, HealthAlert.KIND, Alerts.NO_CHANGE);
  }

  long raise(ChangeAlert alert, Change change) {
    return raise(alert, requireNonNull(change.dataset()), change.kind().name(), change.key());
  }

  @CanIgnoreReturnValue
  private long raise(Alert alert, DatasetId table, String kind, long change) {
    boolean muted = new Mutes(sql, clock).until(alert).isPresent();
    long id = alerts.add(alert, kind, change, clock.instant(), muted);
    if (!muted) {
      Domains domains = new Domains(sql);
      Optional<Domain> domain = domains.rules().domainOf(alert.urn()).flatMap(domains::byId);
      new Outbox(sql)
          .post(
              alert.toNotice(id, table, domain, new SystemContacts(sql).toAskAbout(alert.urn())),
              clock.instant());
    }
    return id;
  }

  public boolean hasToldOfCostSince(Dataset table, Instant since) {
    return alerts.anyOnCost(
        Lists.asList(table.urn(), table.formerNames().toArray(Urn[]::new)), since);
  }
}
