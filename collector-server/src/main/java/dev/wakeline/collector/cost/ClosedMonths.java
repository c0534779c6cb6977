package dev.wakeline.collector.cost;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.wakeline.collector.attribution.Accounts;
import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.store.Sql;
import java.time.Instant;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The stored closings. */
final class ClosedMonths {
  private static final TypeReference<List<Adjustment>> ADJUSTMENTS = new TypeReference<>() {};

  /** {@code adjustments} are those that were billed with the month. */
  record Closing(Instant closedAt, List<Adjustment> adjustments) {}

  private final Sql sql;

  ClosedMonths(Sql sql) {
    this.sql = sql;
  }

  NavigableMap<YearMonth, Closing> all() {
    NavigableMap<YearMonth, Closing> all = new TreeMap<>();
    sql.list(
            "SELECT month, closed_at, adjustments FROM closed_months",
            row ->
                Map.entry(
                    YearMonth.parse(row.text()),
                    new Closing(
                        Instant.ofEpochMilli(row.number()), Json.read(row.text(), ADJUSTMENTS))))
        .forEach(closing -> all.put(closing.getKey(), closing.getValue()));
    return all;
  }

  void add(YearMonth month, Closing closing) {
    sql.update(
        "INSERT INTO closed_months VALUES (?, ?, ?)",
        month.toString(),
        closing.closedAt().toEpochMilli(),
        Json.write(closing.adjustments()));
    Accounts.live(sql).copy(month, Accounts.frozen(sql));
  }

  void remove(YearMonth month) {
    sql.update("DELETE FROM closed_months WHERE month = ?", month.toString());
    Accounts.frozen(sql).remove(month);
  }
}
