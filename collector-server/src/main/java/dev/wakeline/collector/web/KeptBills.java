package dev.wakeline.collector.web;

import dev.wakeline.collector.cost.Period;
import dev.wakeline.collector.cost.Ranking;
import dev.wakeline.collector.cost.RankingQuery;
import dev.wakeline.collector.cost.Rankings;
import dev.wakeline.collector.cost.StorageBill;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.store.Kept;
import dev.wakeline.collector.store.KeptReports;
import dev.wakeline.collector.store.ReportThread;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.Optional;

/** The bills as pages get them. Each is empty while its first is being worked out. */
final class KeptBills {
  private static final int PERIODS_KEPT = 3;
  private static final int RANKING_PAGES_KEPT = 20;

  /** So many take about 75 ms to rank. */
  private static final int MAX_ACCOUNTS_AT_ONCE = 25_000;

  private record RankingPage(RankingQuery query, Paging paging) {}

  private final KeptReports<Period, StorageBill> storage;
  private final KeptReports<RankingPage, Ranking> rankings;

  KeptBills(ReportThread reports) {
    this.storage = reports.keeping(PERIODS_KEPT);
    this.rankings = reports.keeping(RANKING_PAGES_KEPT);
  }

  Optional<Kept<StorageBill>> storageIn(Period period, Sql sql, Clock clock) {
    return storage.get(period, sql, snapshot -> StorageBill.whole(period, snapshot, clock));
  }

  /** Without storage, unless it goes by domains. Only such a one or a long one is kept. */
  Optional<Kept<Ranking>> ranking(RankingQuery query, Paging paging, Sql sql, Clock clock) {
    Rankings live = new Rankings(sql, clock, query);
    live.checkDomain();
    if (!query.goesByDomains() && !live.hasMoreAccountsThan(MAX_ACCOUNTS_AT_ONCE)) {
      return Optional.of(new Kept<>(live.pageWithoutStorage(paging), clock.instant(), true));
    }
    // A bad cursor is refused here, and not in the background.
    Paging checked = new Paging(paging.limit(), Integer.toString(paging.offset()));
    return rankings.get(
        new RankingPage(query, checked),
        sql,
        snapshot -> new Rankings(snapshot, clock, query).pageWithoutStorage(checked));
  }
}
