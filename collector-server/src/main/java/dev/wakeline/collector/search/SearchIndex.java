package dev.wakeline.collector.search;

import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.unused.ReadCounts;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes every change to the index, in the transaction that changes what it is about. */
public final class SearchIndex {
  private final Sql sql;
  private final Describer describer;
  private final Branches branches;

  SearchIndex(Sql sql) {
    this.sql = sql;
    this.describer = new Describer(sql);
    this.branches = new Branches(sql);
  }

  /** For an edit of its notes or its owner. */
  public static void datasetChanged(Sql sql, DatasetId dataset) {
    new SearchIndex(sql).refresh(Shelf.DATASETS, dataset.toString());
  }

  public static void metricChanged(Sql sql, long metric) {
    new SearchIndex(sql).refresh(Shelf.METRICS, Long.toString(metric));
  }

  public static void modelChanged(Sql sql, long model) {
    new SearchIndex(sql).refresh(Shelf.MODELS, Long.toString(model));
  }

  boolean has(Shelf shelf, String key) {
    return sql.exists("SELECT 1 FROM search_entries WHERE shelf = ? AND key = ?", shelf, key);
  }

  void refresh(Shelf shelf, String key) {
    Optional<Entry> now = describer.describe(shelf, key);
    Optional<Stored> before =
        sql.first(Stored.SELECT + "WHERE shelf = ? AND key = ?", Stored::read, shelf, key);
    if (!now.equals(before.map(Stored::entry))) {
      before.ifPresent(this::remove);
      now.ifPresent(this::add);
    }
  }

  /** For a dataset whose reads have changed. Its terms stay as they are. */
  void reheat(DatasetId dataset) {
    sql.update(
        "UPDATE search_entries SET heat = ? WHERE shelf = ? AND key = ?",
        heatOf(dataset),
        Shelf.DATASETS,
        dataset.toString());
  }

  void add(Entry entry) {
    Optional<Place> place = placeOf(entry);
    long id =
        sql.first("SELECT coalesce(max(id), 0) + 1 FROM search_entries", Row::number).orElseThrow();
    sql.update(
        "INSERT INTO search_entries VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        id,
        entry.kind().shelf(),
        entry.key(),
        entry.address(),
        entry.dropped(),
        entry.urn().filter(Urn::isInMetastore).isPresent() ? 0 : 1,
        entry.urn().isPresent() ? heatOf(DatasetId.parse(entry.key())) : null,
        place.orElse(null));
    sql.update(
        "INSERT INTO search_texts VALUES (?, ?, ?, ?, ?)",
        id,
        entry.kind(),
        entry.owner(),
        entry.facets(),
        entry.text());
    sql.update(
        "INSERT INTO search_terms (rowid, terms) VALUES (?, ?)",
        id,
        String.join(" ", entry.terms()));
    place.ifPresent(it -> branches.count(it, 1));
    new OwnedDatasets(sql).count(entry, 1);
  }

  private void remove(Stored stored) {
    sql.update("DELETE FROM search_entries WHERE id = ?", stored.id());
    sql.update("DELETE FROM search_texts WHERE id = ?", stored.id());
    sql.update("DELETE FROM search_terms WHERE rowid = ?", stored.id());
    placeOf(stored.entry()).ifPresent(it -> branches.count(it, -1));
    new OwnedDatasets(sql).count(stored.entry(), -1);
  }

  private @Nullable Double heatOf(DatasetId dataset) {
    return Heat.of(new ReadCounts(sql).ofLastDays(dataset, Heat.DAYS_COUNTED));
  }

  private static Optional<Place> placeOf(Entry entry) {
    return entry.urn().filter(urn -> !entry.dropped()).map(Place::of);
  }
}
