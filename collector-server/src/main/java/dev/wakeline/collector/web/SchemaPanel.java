package dev.wakeline.collector.web;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import com.google.common.net.UrlEscapers;
import dev.wakeline.collector.catalog.DatasetView;
import dev.wakeline.collector.changes.Summaries;
import dev.wakeline.collector.dictionary.Note;
import dev.wakeline.collector.dictionary.NoteView;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.schema.Difference;
import dev.wakeline.collector.schema.SchemaDiff;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A dataset's columns, what they mean, and how they came to be.
 *
 * @param pastVersion the version whose columns are shown, or null for today's
 * @param filter words that a column must hold to be shown
 * @param revisions the newest first
 */
record SchemaPanel(
    List<ColumnRow> columns,
    @Nullable Integer pastVersion,
    String filter,
    List<Revision> revisions,
    Href page,
    NoteLinks notes,
    SchemaLabels labels) {
  private static final int FEW_COLUMNS = 12;

  /** One version, with what tells it from the one before. */
  record Revision(DatasetView.Version version, String change) {}

  static SchemaPanel of(DatasetView dataset, Parameters parameters, Href page) {
    List<DatasetView.Version> versions = dataset.schemaVersions();
    List<Revision> revisions = new ArrayList<>();
    for (int i = 0; i < versions.size(); i++) {
      List<Definition.Field> columns = versions.get(i).columns();
      String change =
          i + 1 < versions.size()
              ? changeBetween(versions.get(i + 1).columns(), columns)
              : Words.count(columns.size(), "column");
      revisions.add(new Revision(versions.get(i), change));
    }
    Optional<DatasetView.Version> past =
        parameters
            .number("version", Integer.MAX_VALUE)
            .map(number -> find(number, versions))
            .filter(asked -> asked.version() != versions.get(0).version());
    return new SchemaPanel(
        // A name in a past version may have been another column's, so it gets no note.
        past.map(version -> rows(version.columns(), List.of()))
            .orElseGet(() -> rows(present(dataset), dataset.columnNotes())),
        past.map(DatasetView.Version::version).orElse(null),
        parameters.optional("filter").orElse(""),
        revisions,
        page,
        NoteLinks.of(dataset),
        SchemaLabels.of(dataset));
  }

  /** The id of a column's row, which is safe in an address. */
  static String idOf(String column) {
    return "column-" + UrlEscapers.urlFormParameterEscaper().escape(column).replace('%', '.');
  }

  private static List<Definition.Field> present(DatasetView dataset) {
    return dataset.columns().isEmpty()
        ? dataset.columnsInUse().stream()
            .map(name -> new Definition.Field(name, "", null, false))
            .toList()
        : dataset.columns();
  }

  private static List<ColumnRow> rows(List<Definition.Field> fields, List<NoteView> notes) {
    Map<String, NoteView> byColumn = Maps.uniqueIndex(notes, note -> requireNonNull(note.column()));
    List<ColumnRow> rows = new ArrayList<>();
    for (Definition.Field field : fields) {
      NoteView note = byColumn.getOrDefault(field.name(), NoteView.of(field.name(), Note.NONE));
      rows.add(new ColumnRow(rows.size() + 1, field, note));
    }
    return rows;
  }

  boolean needsFilter() {
    return columns.size() > FEW_COLUMNS || !filter.isEmpty();
  }

  private static String changeBetween(List<Definition.Field> before, List<Definition.Field> after) {
    List<Difference> differences = SchemaDiff.between(before, after);
    return differences.isEmpty() ? Words.count(after.size(), "column") : Summaries.of(differences);
  }

  private static DatasetView.Version find(int number, List<DatasetView.Version> versions) {
    return versions.stream()
        .filter(version -> version.version() == number)
        .findFirst()
        .orElseThrow(
            () ->
                Problem.notFound(
                    "Schema version "
                        + number
                        + " is not among those listed on the table's page."));
  }

  boolean omitsOlderRevisions() {
    return revisions.get(0).version().version() > revisions.size();
  }
}
