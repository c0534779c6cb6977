package dev.wakeline.collector.web;

import dev.wakeline.collector.cost.Period;
import dev.wakeline.collector.cost.StorageBill;
import dev.wakeline.collector.store.Kept;
import dev.wakeline.collector.store.KeptReports;
import dev.wakeline.collector.store.ReportThread;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.Optional;

/** The whole storage bills that pages show. Each looks at every table, so they are kept. */
final class StorageBills {
  private static final int PERIODS_KEPT = 3;

  private final KeptReports<Period, StorageBill> kept;

  StorageBills(ReportThread reports) {
    this.kept = reports.keeping(PERIODS_KEPT);
  }

  /** Empty while the period's first is being worked out. */
  Optional<Kept<StorageBill>> of(Period period, Sql sql, Clock clock) {
    return kept.get(period, sql, snapshot -> StorageBill.whole(period, snapshot, clock));
  }
}
