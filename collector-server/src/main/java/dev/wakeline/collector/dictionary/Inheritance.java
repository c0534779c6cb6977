package dev.wakeline.collector.dictionary;

import com.google.common.base.Suppliers;
import dev.wakeline.collector.columns.ColumnOf;
import dev.wakeline.collector.dictionary.NoteView.InheritedText;
import dev.wakeline.collector.dictionary.NoteView.InheritedValues;
import dev.wakeline.collector.dictionary.NoteView.Origin;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.lineage.ColumnCopies;
import dev.wakeline.collector.store.Sql;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Shows a dataset's notes with what its columns inherit. Only a copy or a cast passes a meaning on,
 * and a column with several originals inherits only what all of them say alike.
 */
public final class Inheritance {
  private static final int MAX_HOPS = 8;
  private static final int MAX_TABLES = 30;

  /** Each is read once, however many columns lead to it. */
  private record Table(Dataset dataset, Entry entry, Supplier<Columns> columns) {
    /** The note of a column that is gone is hidden, from its copies too. */
    Note note(String column) {
      Note note = entry.note(column);
      return note.blank() || columns.get().names().contains(column) ? note : Note.NONE;
    }
  }

  private final Sql sql;
  private final Dictionary dictionary;
  private final ColumnCopies copies;
  private final Table root;
  private final Map<DatasetId, Optional<Table>> upstream = new HashMap<>();
  private final Map<ColumnOf<DatasetId>, Set<ColumnOf<DatasetId>>> originals = new HashMap<>();

  public Inheritance(Dataset dataset, Sql sql) {
    this.sql = sql;
    this.dictionary = new Dictionary(sql);
    this.copies = new ColumnCopies(sql);
    this.root = read(dataset);
  }

  /** Of the columns that have a note or inherit one, in the schema's order. */
  public List<NoteView> columnNotes() {
    return root.columns().get().names().stream()
        .map(this::noteOn)
        .filter(NoteView::saysAnything)
        .toList();
  }

  /** Of a column, or of the dataset {@link Entry#ITSELF}. */
  public NoteView noteOn(String column) {
    Note note = root.entry().note(column);
    if (column.equals(Entry.ITSELF) || root.dataset().dropped()) {
      return NoteView.of(column, note);
    }
    return NoteView.of(
        column,
        note,
        note.description().isEmpty() ? textFor(column).orElse(null) : null,
        note.values().isEmpty()
            ? nearest(column, Inheritance::valuesIn, InheritedValues::values).orElse(null)
            : null);
  }

  /**
   * A description is shown beside the column's own comment. Another's comment would add nothing.
   */
  private Optional<InheritedText> textFor(String column) {
    Optional<InheritedText> description =
        nearest(column, Inheritance::descriptionIn, InheritedText::text);
    return description.isPresent() || root.columns().get().commentOn(column).isPresent()
        ? description
        : nearest(column, Inheritance::anyTextIn, InheritedText::text);
  }

  private static Optional<InheritedText> descriptionIn(Table table, Origin origin) {
    return Optional.of(table.note(origin.column()).description())
        .filter(description -> !description.isEmpty())
        .map(description -> new InheritedText(origin, description, false));
  }

  private static Optional<InheritedText> anyTextIn(Table table, Origin origin) {
    return descriptionIn(table, origin)
        .or(
            () ->
                table
                    .columns()
                    .get()
                    .commentOn(origin.column())
                    .map(comment -> new InheritedText(origin, comment, true)));
  }

  private static Optional<InheritedValues> valuesIn(Table table, Origin origin) {
    return Optional.of(table.note(origin.column()).values())
        .filter(values -> !values.isEmpty())
        .map(values -> new InheritedValues(origin, values));
  }

  /** Follows each way upstream until a column says something. One silent way spoils them all. */
  private <T> Optional<T> nearest(
      String column, BiFunction<Table, Origin, Optional<T>> saying, Function<T, Object> content) {
    List<ColumnOf<DatasetId>> rim = List.of(new ColumnOf<>(root.dataset().id(), column));
    Set<ColumnOf<DatasetId>> met = new HashSet<>(rim);
    List<T> found = new ArrayList<>();
    for (int hop = 1; hop <= MAX_HOPS && !rim.isEmpty(); hop++) {
      List<ColumnOf<DatasetId>> silent = new ArrayList<>();
      for (ColumnOf<DatasetId> copy : rim) {
        Set<ColumnOf<DatasetId>> sources = originals.computeIfAbsent(copy, copies::originalsOf);
        if (sources.isEmpty()) {
          return Optional.empty();
        }
        for (ColumnOf<DatasetId> source : sources) {
          Table table = tableOf(source.table()).orElse(null);
          if (table == null) {
            return Optional.empty();
          } else if (met.add(source)) {
            saying
                .apply(table, new Origin(table.dataset().urn(), source.column(), hop))
                .ifPresentOrElse(found::add, () -> silent.add(source));
          }
        }
      }
      rim = silent;
    }
    boolean agreed = rim.isEmpty() && found.stream().map(content).distinct().count() == 1;
    return agreed ? Optional.of(found.get(0)) : Optional.empty();
  }

  /** Empty for a dropped table, and past the limit. */
  private Optional<Table> tableOf(DatasetId id) {
    return upstream.size() >= MAX_TABLES && !upstream.containsKey(id)
        ? Optional.empty()
        : upstream.computeIfAbsent(
            id,
            key -> new Datasets(sql).find(id).filter(found -> !found.dropped()).map(this::read));
  }

  private Table read(Dataset dataset) {
    return new Table(
        dataset, dictionary.of(dataset.id()), Suppliers.memoize(() -> new Columns(dataset, sql)));
  }
}
