package dev.wakeline.collector.dictionary;

import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.store.Sql;
import java.util.Locale;

/**
 * What a note is about.
 *
 * @param column or {@link Entry#ITSELF}
 */
public record Subject(Dataset dataset, String column) {
  /** Reads urn, incarnation and column. The column need not exist. */
  public static Subject named(Parameters parameters, Sql sql) {
    return new Subject(
        DatasetQuery.from(parameters, "urn").get(sql),
        parameters.optional("column").orElse(Entry.ITSELF).toLowerCase(Locale.ROOT));
  }

  /** Throws a Problem if the dataset has no such column today. */
  public Subject existing(Sql sql) {
    new Columns(dataset, sql).require(column);
    return this;
  }

  public boolean isColumn() {
    return !column.equals(Entry.ITSELF);
  }

  public Note note(Sql sql) {
    return new Dictionary(sql).of(dataset.id()).note(column);
  }

  public NoteView view(Sql sql) {
    return new Inheritance(dataset, sql).noteOn(column);
  }

  /** A dataset's takes in its columns'. */
  public Page<Revision> history(Paging paging, Sql sql) {
    Revisions revisions = new Revisions(sql);
    return isColumn()
        ? revisions.of(dataset.id(), column, paging)
        : revisions.of(dataset.id(), paging);
  }

  /** Such as dw.orders.amount. */
  public String label() {
    return dataset.urn().label() + (isColumn() ? "." + column : "");
  }
}
