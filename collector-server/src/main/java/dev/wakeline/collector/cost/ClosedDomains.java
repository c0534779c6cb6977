package dev.wakeline.collector.cost;

import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.YearMonth;
import java.util.List;
import java.util.Set;

/** What a closed month keeps of the domains: their names, and their tables on each day. */
final class ClosedDomains {
  private final Sql sql;

  ClosedDomains(Sql sql) {
    this.sql = sql;
  }

  /** Comes before the month is noted as closed. */
  void freeze(YearMonth month, Set<DatasetId> tables, Clock clock) {
    if (new Domains(sql).everMade().isEmpty()) {
      return;
    }
    Billing billing = Billing.read(sql);
    Placements placements = Placements.asBilled(sql, billing);
    new DomainStorage(sql, billing, new StorageCosts(sql, clock), placements).freeze(month);
    placements.freeze(month, tables);
    DomainNames.freeze(sql, month);
  }

  void thaw(YearMonth month) {
    DomainStorage.thaw(sql, month);
    Placements.thaw(sql, month);
    DomainNames.thaw(sql, month);
  }

  /** The months of these periods that were closed before there was any domain, in order. */
  List<YearMonth> lackingIn(List<Period> periods) {
    return new ClosedMonths(sql)
        .all().keySet().stream()
            .filter(month -> periods.stream().anyMatch(period -> period.touches(month)))
            .filter(month -> !DomainNames.areFrozen(sql, month))
            .toList();
  }
}
