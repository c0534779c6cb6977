package dev.wakeline.collector.accounting;

import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.attribution.Part;
import dev.wakeline.collector.attribution.Share;
import dev.wakeline.collector.cost.Cost;
import dev.wakeline.collector.cost.Period;
import dev.wakeline.collector.cost.Tally;
import dev.wakeline.collector.cost.Tariff;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.runs.RunFacts;
import dev.wakeline.collector.runs.RunOutline;
import dev.wakeline.collector.store.Sql;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What the queries cost that read a table. Each counts in full for every table that it read, and
 * its user pays for it, so this is neither summed nor billed.
 *
 * @param cost null if it comes to nothing only because some were not metered
 * @param unmetered those whose cost is not known, or not all of it
 * @param truncated whether there were more, of which only the latest are counted
 */
public record QueryCost(int count, @Nullable Cost cost, int unmetered, boolean truncated) {
  private static final int MAX_READ = 5000;

  /** An application's first two days are divided together, so a share may fall beside its run. */
  private static final int SLACK_DAYS = 3;

  /** Of those that began in the period. */
  static QueryCost of(DatasetId table, Period period, Sql sql) {
    Tariff tariff = Tariff.read(sql);
    Billing billing = tariff.billing();
    List<RunOutline> readers =
        new RunFacts(sql).readersThatWroteNoDataset(table, period.millis(billing), MAX_READ + 1);
    List<RunCosts.Reading> readings =
        new RunCosts(sql)
            .of(readers.stream().limit(MAX_READ).map(run -> about(run, billing)).toList());
    Tally tally = tariff.tally();
    int count = 0;
    int unmetered = 0;
    for (int at = 0; at < readings.size(); at++) {
      RunCosts.Reading reading = readings.get(at);
      List<Share> shares =
          reading.shares().stream().filter(share -> share.payer().part() == Part.QUERIES).toList();
      // A run that filled a temporary table is a query as far as queries pay for it.
      if (!readers.get(at).hasOutputs() || !shares.isEmpty()) {
        count++;
        unmetered += reading.known() ? 0 : 1;
        shares.forEach(share -> tally.add(share.pool(), share.day(), share.allocation()));
      }
    }
    Cost cost = tally.cost();
    return new QueryCost(
        count, cost.nothing() && unmetered > 0 ? null : cost, unmetered, readers.size() > MAX_READ);
  }

  private static RunCosts.Question about(RunOutline run, Billing billing) {
    Long end = run.endedAt();
    return new RunCosts.Question(
        run,
        billing.dayOf(Instant.ofEpochMilli(run.startedAt())).minusDays(SLACK_DAYS),
        end == null
            ? LocalDate.MAX
            : billing.dayOf(Instant.ofEpochMilli(end)).plusDays(SLACK_DAYS));
  }

  /** Such as "3 queries, 1 not metered". */
  public String countInWords() {
    return String.format(
            Locale.ROOT,
            "%s%,d %s",
            truncated ? "the latest " : "",
            count,
            count == 1 ? "query" : "queries")
        + (unmetered == 0 ? "" : String.format(Locale.ROOT, ", %,d not metered", unmetered));
  }

  public boolean partial() {
    return cost != null && (truncated || unmetered > 0);
  }
}
