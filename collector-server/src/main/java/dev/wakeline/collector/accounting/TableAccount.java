package dev.wakeline.collector.accounting;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.wakeline.collector.cost.Period;
import dev.wakeline.collector.cost.StorageCost;
import dev.wakeline.collector.cost.StorageCosts;
import dev.wakeline.collector.cost.TableCost;
import dev.wakeline.collector.cost.TableCosts;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import org.jspecify.annotations.Nullable;

/** What it costs to make a table and, apart from that, to query and to store it. */
public record TableAccount(
    @JsonUnwrapped TableCost making, QueryCost queries, @Nullable StorageCost storage) {
  public static TableAccount of(Dataset table, Period period, Sql sql, Clock clock) {
    return new TableAccount(
        new TableCosts(sql, period).of(table),
        QueryCost.of(table.id(), period, sql),
        new StorageCosts(sql, clock).of(table.id(), period));
  }
}
