package dev.wakeline.collector.unused;

import com.google.common.collect.ImmutableSortedMap;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.Sql;
import java.time.Instant;
import java.util.Map;
import java.util.NavigableMap;

/** How many runs have read a dataset. Days are those of UTC, and are numbered from 1970. */
public final class ReadCounts {
  private final Sql sql;

  public ReadCounts(Sql sql) {
    this.sql = sql;
  }

  /** From the start of that time's day. */
  public long since(DatasetId dataset, Instant time) {
    return sql.first(
            "SELECT coalesce(sum(runs), 0) FROM daily_readings WHERE dataset = ? AND day >= ?",
            Row::number,
            dataset,
            time.toEpochMilli() / Window.DAY)
        .orElseThrow();
  }

  /** For each of so many days that end with its last read. Days without a read are left out. */
  public NavigableMap<Long, Long> ofLastDays(DatasetId dataset, int days) {
    return ImmutableSortedMap.copyOf(
        sql.list(
            """
            SELECT day, runs FROM daily_readings
            WHERE dataset = ?1 AND day > (SELECT max(day) FROM daily_readings WHERE dataset = ?1) - ?2""",
            row -> Map.entry(row.number(), row.number()),
            dataset,
            days));
  }
}
