package dev.wakeline.collector.sizes;

import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Rebinding;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.ingest.LoggedEvent;
import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The measurements under their reported names, each with the dataset that it counts for. */
final class Measurements {
  record Entry(Urn name, long startedAt, String id, @Nullable DatasetId dataset) {}

  private final Sql sql;

  Measurements(Sql sql) {
    this.sql = sql;
  }

  Entry add(Urn name, long startedAt, LoggedEvent event) {
    return sql.first(
            """
            INSERT INTO measurements VALUES (?, ?, ?, ?, NULL) ON CONFLICT DO UPDATE SET event = excluded.event
            RETURNING name, started_at, id, dataset""",
            Measurements::read,
            name,
            startedAt,
            event.id(),
            event.position())
        .orElseThrow();
  }

  List<Entry> affectedBy(Rebinding rebinding) {
    Urn name = rebinding.name();
    // The character after the slash is 0.
    return sql.list(
        """
        SELECT name, started_at, id, dataset FROM measurements WHERE name = ? AND started_at BETWEEN ? AND ?
        UNION ALL
        SELECT name, started_at, id, dataset FROM measurements WHERE name > ? || '/' AND name < ? || '0'""",
        Measurements::read,
        name,
        rebinding.since(),
        rebinding.until(),
        name.prefix(),
        name.prefix());
  }

  void assign(Entry entry, @Nullable DatasetId dataset) {
    sql.update(
        "UPDATE measurements SET dataset = ? WHERE (name, started_at, id) = (?, ?, ?)",
        dataset,
        entry.name(),
        entry.startedAt(),
        entry.id());
  }

  /** Their positions in the log. */
  List<Long> eventsOf(DatasetId dataset, long since) {
    return sql.list(
        "SELECT event FROM measurements WHERE dataset = ? AND started_at >= ? ORDER BY started_at, id",
        Row::number,
        dataset,
        since);
  }

  /** Those under which it was measured at that moment. */
  List<Urn> namesOf(DatasetId dataset, long startedAt) {
    return sql.list(
        "SELECT name FROM measurements WHERE dataset = ? AND started_at = ?",
        row -> Urn.stored(row.text()),
        dataset,
        startedAt);
  }

  Optional<Long> lastEventOf(DatasetId dataset, long until) {
    return sql.first(
        "SELECT event FROM measurements WHERE dataset = ? AND started_at <= ? ORDER BY started_at DESC, id DESC LIMIT 1",
        Row::number,
        dataset,
        until);
  }

  private static Entry read(Row row) {
    return new Entry(
        Urn.stored(row.text()),
        row.number(),
        row.text(),
        Optional.ofNullable(row.optionalNumber()).map(DatasetId::new).orElse(null));
  }
}
