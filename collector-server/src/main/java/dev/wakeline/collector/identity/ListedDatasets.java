package dev.wakeline.collector.identity;

import dev.wakeline.collector.store.Sql;
import java.util.List;
import java.util.Optional;

/**
 * The datasets that people are shown. Not among them are one that is merged into another, and a
 * table that was only ever named, as by a failed CTAS, and may never have existed.
 */
public final class ListedDatasets {
  private final Sql sql;
  private final Bindings bindings;

  public ListedDatasets(Sql sql) {
    this.sql = sql;
    this.bindings = new Bindings(sql);
  }

  public Optional<Dataset> find(DatasetId id) {
    return new Datasets(sql).find(id).filter(this::isListed);
  }

  /** Those that exist, and whose URN begins with the text. */
  public List<Dataset> under(String prefix) {
    return sql
        .list(
            "SELECT * FROM datasets WHERE urn >= ? AND urn < ? AND dropped_at IS NULL ORDER BY urn",
            Datasets::read,
            prefix,
            prefix + Character.toString(Character.MAX_CODE_POINT))
        .stream()
        .filter(this::isListed)
        .toList();
  }

  boolean isListed(Dataset dataset) {
    return (dataset.declared() || dataset.definition() != null || !dataset.urn().isTable())
        && !bindings.isMerged(dataset);
  }
}
