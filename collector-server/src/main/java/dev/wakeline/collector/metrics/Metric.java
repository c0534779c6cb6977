package dev.wakeline.collector.metrics;

import dev.wakeline.collector.disclosure.Origin;
import dev.wakeline.collector.disclosure.StoredText;
import dev.wakeline.collector.identity.Urn;
import java.time.Instant;
import java.util.List;

/**
 * One version of a business figure, as people defined it.
 *
 * @param id stays the same when it is renamed
 * @param version counts its edits from 1
 */
public record Metric(
    long id,
    int version,
    MetricText text,
    List<ColumnPin> columns,
    boolean removed,
    String editedBy,
    Instant editedAt) {
  public String name() {
    return text.name();
  }

  /** As the present reader may see it. */
  public MetricText shownText() {
    return text.withSql(sql().shown());
  }

  /** Its short names are taken to lie beside the table of its first column. */
  StoredText sql() {
    List<Urn> tables = columns.stream().map(ColumnPin::urn).toList();
    return StoredText.statement(
        text.sql(),
        Origin.of(
            tables.isEmpty()
                ? new Origin.Script(text.sql(), "default", "default", tables)
                : Origin.Script.beside(tables.get(0), text.sql(), tables)));
  }
}
