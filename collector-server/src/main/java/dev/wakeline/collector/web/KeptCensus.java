package dev.wakeline.collector.web;

import dev.wakeline.collector.domains.Census;
import dev.wakeline.collector.domains.DomainRules;
import dev.wakeline.collector.store.Kept;
import dev.wakeline.collector.store.KeptReports;
import dev.wakeline.collector.store.ReportThread;
import dev.wakeline.collector.store.Sql;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The last census. It may lack the newest tables, but is never one of earlier rules. */
final class KeptCensus {
  private final KeptReports<DomainRules, Census> reports;

  KeptCensus(ReportThread thread) {
    this.reports = thread.keeping(1);
  }

  Optional<Kept<Census>> of(DomainRules rules, Sql sql) {
    return reports.get(rules, sql, snapshot -> new Census(rules, snapshot));
  }

  /** For a page that has more to show. While there is none, it is told to reload itself. */
  @Nullable Kept<Census> orReload(DomainRules rules, Sql sql) {
    Optional<Kept<Census>> census = of(rules, sql);
    if (census.isEmpty()) {
      Visit.request().ifPresent(context -> context.header("Refresh", "1"));
    }
    return census.orElse(null);
  }
}
