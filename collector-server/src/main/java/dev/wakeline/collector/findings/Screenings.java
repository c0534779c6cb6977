package dev.wakeline.collector.findings;

import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.ingest.EventLog;
import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.events.inventory.Screening;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the sampler's answers. */
final class Screenings {
  private static final String SELECT =
      "SELECT event, name, started_at, edition, rows, failure FROM screenings ";
  private static final String LATEST = " ORDER BY started_at DESC, tiebreak DESC LIMIT 1";

  /** Where an answer is in the log. */
  record Entry(
      long event, Urn name, long startedAt, String edition, long rows, @Nullable String failure) {}

  private final Sql sql;

  Screenings(Sql sql) {
    this.sql = sql;
  }

  /** Each shard of a dataset has its own, and so has each table that has borne the name. */
  Optional<Entry> lastUnder(Urn name, DatasetId dataset) {
    return sql.first(
        SELECT + "WHERE name = ? AND +dataset = ?" + LATEST, Screenings::read, name, dataset);
  }

  Optional<Entry> lastOf(DatasetId dataset) {
    return sql.first(SELECT + "WHERE dataset = ?" + LATEST, Screenings::read, dataset);
  }

  /** Passing over those that failed before they had read a row. */
  Optional<Entry> lastReadOf(DatasetId dataset) {
    return sql.first(
        SELECT + "WHERE dataset = ? AND (failure IS NULL OR rows > 0)" + LATEST,
        Screenings::read,
        dataset);
  }

  Screening bodyOf(Entry entry) {
    return (Screening) new EventLog(sql).at(entry.event()).body();
  }

  /** In the table's order. */
  Map<String, SampledColumn> columnsOf(Entry entry) {
    Map<String, SampledColumn> columns = new LinkedHashMap<>();
    bodyOf(entry).getColumns().stream()
        .map(column -> SampledColumn.of(column, entry.startedAt()))
        // Of two names that differ only in case, the one that is not clean counts.
        .forEach(
            column ->
                columns.merge(column.name(), column, (one, other) -> one.isClean() ? other : one));
    return columns;
  }

  private static Entry read(Row row) {
    return new Entry(
        row.number(),
        Urn.stored(row.text()),
        row.number(),
        row.text(),
        row.number(),
        row.optionalText());
  }
}
