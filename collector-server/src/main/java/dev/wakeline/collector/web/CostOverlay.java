package dev.wakeline.collector.web;

import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.cost.Cost;
import dev.wakeline.collector.cost.Period;
import dev.wakeline.collector.cost.TableCosts;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** What it cost to make each dataset of a graph, in the month that the graph shows. */
record CostOverlay(YearMonth month, Billing billing, TableCosts costs) {
  static CostOverlay read(@Nullable Instant asOf, Sql sql, Clock clock) {
    Billing billing = Billing.read(sql);
    YearMonth month =
        asOf == null
            ? Period.latestMonth(sql, billing.dayOf(clock.instant()))
            : YearMonth.from(asOf.atOffset(ZoneOffset.UTC));
    return new CostOverlay(month, billing, new TableCosts(sql, Period.of(month)));
  }

  String label() {
    return Say.text("Cost of making each dataset in {0}", month);
  }

  Drawing.Price of(DatasetId dataset) {
    Cost own = costs.ownOf(dataset);
    return new Drawing.Price(
        Say.toldAsText(Money.ownInWords(own, billing)), own != null && !own.nothing());
  }
}
