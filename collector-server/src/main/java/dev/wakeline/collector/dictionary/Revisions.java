package dev.wakeline.collector.dictionary;

import static com.google.common.base.Strings.emptyToNull;

import com.google.common.collect.Streams;
import dev.wakeline.collector.changes.ColumnRenames;
import dev.wakeline.collector.dictionary.Spans.Span;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The history of edits. Lists have the newest first. */
public final class Revisions {
  private static final String SELECT =
      "SELECT id, name, time, column_name, schema_time, part, author, made_at, means, old_text, new_text FROM dictionary_edits ";
  private static final String IN_SPAN = "WHERE name = ? AND time >= ? AND time < ? AND id < ? ";

  private record Stored(
      long id,
      Urn name,
      long time,
      String column,
      long schemaTime,
      Part part,
      String author,
      long madeAt,
      Signature.Means means,
      String before,
      String after) {
    static Stored read(Row row) {
      return new Stored(
          row.number(),
          Urn.stored(row.text()),
          row.number(),
          row.text(),
          row.number(),
          Part.valueOf(row.text()),
          row.text(),
          row.number(),
          Signature.Means.valueOf(row.text()),
          row.text(),
          row.text());
    }
  }

  private final Sql sql;
  private final Spans spans;
  private final Map<DatasetId, ColumnRenames.Trail> trails = new HashMap<>();
  private final Map<DatasetId, Optional<Dataset>> datasets = new HashMap<>();

  public Revisions(Sql sql) {
    this.sql = sql;
    this.spans = new Spans(sql);
  }

  /** No note has a higher version. */
  public long latestId() {
    return sql.first("SELECT coalesce(max(id), 0) FROM dictionary_edits", Row::number)
        .orElseThrow();
  }

  public Revision get(long id) {
    return sql.first(SELECT + "WHERE id = ?", Stored::read, id)
        .map(this::view)
        .orElseThrow(() -> Problem.notFound("The dictionary has no edit with that number."));
  }

  public Page<Revision> recent(Paging paging) {
    return page(
        paging,
        before ->
            sql
                .list(
                    SELECT + "WHERE id < ? ORDER BY id DESC LIMIT ?",
                    Stored::read,
                    before,
                    paging.rowsToFetch())
                .stream()
                .map(this::view));
  }

  /** Those of the dataset and all its columns. */
  public Page<Revision> of(DatasetId dataset, Paging paging) {
    return page(
        paging,
        before ->
            spans.of(dataset).stream()
                .flatMap(
                    span ->
                        sql
                            .list(
                                SELECT
                                    + "INDEXED BY dictionary_edits_by_name "
                                    + IN_SPAN
                                    + "ORDER BY id DESC LIMIT ?",
                                Stored::read,
                                span.name(),
                                span.since(),
                                span.until(),
                                before,
                                paging.rowsToFetch())
                            .stream())
                .map(edit -> view(edit, dataset)));
  }

  /** Those of one column, under all its names. */
  public Page<Revision> of(DatasetId dataset, String column, Paging paging) {
    return page(
        paging,
        before ->
            spans.of(dataset).stream()
                .flatMap(
                    span ->
                        trail(dataset).namesOf(column).stream()
                            .flatMap(
                                name -> leadingTo(column, name, span, before, paging).stream()))
                .map(edit -> view(edit, dataset)));
  }

  /** Another column may have borne the name at another time. */
  private List<Stored> leadingTo(
      String column, String name, Span span, long before, Paging paging) {
    ColumnRenames.Trail trail = trail(span.dataset());
    return sql.scan(
        SELECT
            + "INDEXED BY dictionary_edits_by_column "
            + IN_SPAN
            + "AND column_name = ? ORDER BY id DESC",
        Stored::read,
        edits ->
            Streams.stream(edits)
                .filter(edit -> trail.follow(name, edit.schemaTime()).equals(column))
                .limit(paging.rowsToFetch())
                .toList(),
        span.name(),
        span.since(),
        span.until(),
        before,
        name);
  }

  private static Page<Revision> page(Paging paging, Function<Long, Stream<Revision>> before) {
    return Page.of(
        before
            .apply(paging.position(Long::parseLong, Long.MAX_VALUE))
            .sorted(Comparator.comparingLong(Revision::id).reversed())
            .limit(paging.rowsToFetch())
            .toList(),
        paging,
        last -> Long.toString(last.id()));
  }

  private Revision view(Stored edit) {
    return view(edit, spans.meant(edit.name(), edit.time()));
  }

  /** During a rebuild its dataset may not be there yet. */
  private Revision view(Stored edit, DatasetId id) {
    Optional<Dataset> dataset = datasets.computeIfAbsent(id, new Datasets(sql)::find);
    return new Revision(
        edit.id(),
        dataset.map(Dataset::urn).orElse(edit.name()),
        dataset.filter(Dataset::dropped).map(Dataset::incarnation).orElse(null),
        emptyToNull(trail(id).follow(edit.column(), edit.schemaTime())),
        edit.part(),
        edit.author(),
        Instant.ofEpochMilli(edit.madeAt()),
        edit.means(),
        edit.before(),
        edit.after());
  }

  private ColumnRenames.Trail trail(DatasetId dataset) {
    return trails.computeIfAbsent(dataset, id -> new ColumnRenames(sql).since(id, Times.BEGINNING));
  }
}
