package dev.wakeline.collector.dictionary;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Streams;
import dev.wakeline.collector.changes.ColumnRenames;
import dev.wakeline.collector.dictionary.Spans.Span;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.Sql;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Reads what people have written of datasets and their columns. {@link Scribe} writes it. */
public final class Dictionary {
  private record Standing(long id, String column, long schemaTime, Part part, String text) {
    static Standing read(Row row) {
      return new Standing(
          row.number(), row.text(), row.number(), Part.valueOf(row.text()), row.text());
    }
  }

  private final Sql sql;
  private final Spans spans;

  public Dictionary(Sql sql) {
    this.sql = sql;
    this.spans = new Spans(sql);
  }

  /** Where two tables became one, each part is as it was last written of either. */
  public Entry of(DatasetId dataset) {
    List<Standing> edits = standing(dataset, "");
    if (edits.isEmpty()) {
      return Entry.NONE;
    }
    long oldestSchema = edits.stream().mapToLong(Standing::schemaTime).min().orElseThrow();
    ColumnRenames.Trail renames = new ColumnRenames(sql).since(dataset, oldestSchema);
    Map<String, Note> notes = new HashMap<>();
    for (Standing edit : edits) {
      String column = renames.follow(edit.column(), edit.schemaTime());
      notes.put(
          column, notes.getOrDefault(column, Note.NONE).with(edit.part(), edit.text(), edit.id()));
    }
    Note about = requireNonNullElse(notes.remove(Entry.ITSELF), Note.NONE);
    return new Entry(about, Map.copyOf(notes));
  }

  /** The dataset's own note, without the work of reading its columns'. */
  public Note about(DatasetId dataset) {
    Note note = Note.NONE;
    for (Standing edit : standing(dataset, "AND column_name = ''")) {
      note = note.with(edit.part(), edit.text(), edit.id());
    }
    return note;
  }

  /** Every dataset of which anything was ever written. It reads all their names. */
  public List<DatasetId> datasets() {
    return spans.all().map(Span::dataset).distinct().toList();
  }

  /** Of all the tags that were ever given, the most often given first. */
  public List<String> tags(Predicate<String> wanted, int limit) {
    return sql.scan(
        "SELECT tag FROM dictionary_tags ORDER BY uses DESC, tag",
        Row::text,
        tags -> Streams.stream(tags).filter(wanted).limit(limit).toList());
  }

  /** The edits that nothing replaced within their spans, the oldest first. */
  private List<Standing> standing(DatasetId dataset, String condition) {
    return spans.of(dataset).stream()
        .flatMap(
            span ->
                sql
                    .list(
                        """
                        SELECT id, column_name, schema_time, part, new_text
                        FROM dictionary_edits INDEXED BY dictionary_edits_standing
                        WHERE name = ?1 AND until >= ?3 AND time >= ?2 AND time < ?3\s"""
                            + condition,
                        Standing::read,
                        span.name(),
                        span.since(),
                        span.until())
                    .stream())
        .sorted(Comparator.comparingLong(Standing::id))
        .toList();
  }
}
