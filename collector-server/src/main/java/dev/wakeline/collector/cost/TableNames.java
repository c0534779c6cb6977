package dev.wakeline.collector.cost;

import dev.wakeline.collector.attribution.Accounts;
import dev.wakeline.collector.attribution.Dimension;
import dev.wakeline.collector.attribution.Measure;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Existing;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import java.time.YearMonth;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/**
 * What tables are called on a bill. A closed month keeps the names that they had at its closing.
 */
final class TableNames {
  record Name(Urn urn, int incarnation) {}

  private final Sql sql;
  private final Datasets datasets;
  private final String lastMonth;

  TableNames(Sql sql, Period period) {
    this.sql = sql;
    this.datasets = new Datasets(sql);
    this.lastMonth = YearMonth.from(period.to()).toString();
  }

  Name of(DatasetId id) {
    return frozen(id, "month = ?")
        .or(() -> datasets.find(id).map(dataset -> new Name(dataset.urn(), dataset.incarnation())))
        // Late events have made it a part of another since.
        .or(() -> frozen(id, "month < ?"))
        .orElseThrow();
  }

  private Optional<Name> frozen(DatasetId id, String when) {
    return sql.first(
        "SELECT urn, incarnation FROM closed_names WHERE dataset = ? AND "
            + when
            + " ORDER BY month DESC LIMIT 1",
        row -> new Name(Urn.stored(row.text()), row.integer()),
        id.toString(),
        lastMonth);
  }

  /** The tables that have usage in the month, by all that is known now. */
  static Set<DatasetId> billedIn(YearMonth month, Sql sql) {
    Set<DatasetId> tables = new HashSet<>();
    Accounts.live(sql)
        .forEach(
            month,
            Dimension.TABLE,
            Measure.ALL,
            null,
            account -> tables.add(DatasetId.parse(account.key())));
    return tables;
  }

  static void freeze(Sql sql, YearMonth month, Set<DatasetId> tables) {
    for (Dataset table : new Existing(sql).withIds(tables)) {
      sql.update(
          "INSERT INTO closed_names VALUES (?, ?, ?, ?)",
          table.id().toString(),
          month.toString(),
          table.urn(),
          table.incarnation());
    }
  }

  static void thaw(Sql sql, YearMonth month) {
    sql.update("DELETE FROM closed_names WHERE month = ?", month.toString());
  }
}
