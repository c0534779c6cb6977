package dev.wakeline.collector.search;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.store.Sql;
import java.util.Locale;
import java.util.stream.Stream;

/** Keeps a dataset's searchable text: its URN, its comment, and its columns with theirs. */
public final class SearchIndex {
  private final Sql sql;
  private final Datasets datasets;
  private final Definitions definitions;
  private final Bindings bindings;

  public SearchIndex(Sql sql) {
    this.sql = sql;
    this.datasets = new Datasets(sql);
    this.definitions = new Definitions(sql);
    this.bindings = new Bindings(sql);
  }

  public void refresh(DatasetId id) {
    sql.update("DELETE FROM search_documents WHERE rowid = ?", id);
    datasets
        .find(id)
        // A table that was only ever named, as by a failed CTAS, may never have existed.
        .filter(
            dataset ->
                dataset.declared() || dataset.definition() != null || !dataset.urn().isTable())
        .filter(dataset -> !bindings.isMerged(dataset))
        .ifPresent(this::add);
  }

  private void add(Dataset dataset) {
    String details =
        definitions.of(dataset).stream()
            .flatMap(
                table ->
                    Stream.concat(
                        Stream.concat(
                            Stream.of(Strings.nullToEmpty(table.comment())),
                            Stream.ofNullable(table.label())),
                        table.columns().stream().map(SearchIndex::textOf)))
            .collect(joining("\n"));
    sql.update(
        "INSERT INTO search_documents (rowid, urn, details, name, dropped) VALUES (?, ?, ?, ?, ?)",
        dataset.id(),
        fold(dataset.urn().toString()),
        fold(details),
        fold(dataset.urn().name()),
        dataset.dropped());
  }

  static String textOf(Definition.Field column) {
    return column.name() + " " + Strings.nullToEmpty(column.comment());
  }

  static String fold(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
