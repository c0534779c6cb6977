package dev.wakeline.collector.dictionary;

import com.google.common.collect.Iterables;
import dev.wakeline.collector.http.Csv;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.Existing;
import dev.wakeline.collector.identity.TypedTables;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.lineage.Marks;
import dev.wakeline.collector.store.Sql;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The dictionary as a spreadsheet, which {@link Importer} takes back. */
public final class Export {
  public static final String FILE_NAME = "dictionary.csv";

  private static final int MAX_ROWS = 200_000;

  /** The file is built in memory. */
  private static final int MAX_CHARACTERS = 20_000_000;

  private Export() {}

  /**
   * Reads urn or database. With either, every column gets a row, to be filled in. With neither,
   * only those that have a note do.
   */
  public static Csv of(Parameters parameters, Marks.Reader labels, Sql sql) {
    Dictionary dictionary = new Dictionary(sql);
    Optional<List<Dataset>> chosen =
        DatasetQuery.ifGiven(parameters)
            .map(query -> List.of(query.get(sql)))
            .or(() -> parameters.optional("database").map(name -> tablesIn(name, sql)));
    Csv csv = new Csv();
    csv.row(
        "table",
        "column",
        "type",
        "source comment",
        "description",
        "grain",
        "values",
        "tags",
        "version",
        "sensitive");
    int rows = 0;
    List<Dataset> datasets = chosen.orElseGet(() -> described(dictionary, sql));
    Marks marks = labels.on(datasets.stream().map(Dataset::id).toList(), sql);
    for (Dataset dataset : datasets) {
      Entry entry = dictionary.of(dataset.id());
      Columns columns = new Columns(dataset, sql);
      for (String column : Iterables.concat(List.of(Entry.ITSELF), columns.names())) {
        Note note = entry.note(column);
        if (note.blank() && chosen.isEmpty()) {
          continue;
        }
        if (++rows > MAX_ROWS || csv.length() > MAX_CHARACTERS) {
          throw Problem.badRequest(
              "An export may have %d rows and %d characters at most. Choose a database, or the tables whose names begin alike, as in dw.order*."
                  .formatted(MAX_ROWS, MAX_CHARACTERS));
        }
        csv.row(
            TypedTables.spelling(dataset.urn()),
            Verbatim.guarded(column),
            columns.typeOf(column),
            columns.commentOn(column).orElse(null),
            Verbatim.guarded(note.description()),
            Verbatim.guarded(note.grain()),
            note.text(Part.VALUES),
            Verbatim.guarded(note.text(Part.TAGS)),
            note.version(),
            marks.onColumn(dataset.id(), column));
      }
    }
    return csv;
  }

  private static List<Dataset> described(Dictionary dictionary, Sql sql) {
    return new Existing(sql)
        .withIds(dictionary.datasets()).stream()
            .filter(dataset -> !dataset.dropped())
            .sorted(Comparator.comparing(Dataset::urn))
            .toList();
  }

  /** Takes dw, or dw.order* for a part of it. */
  private static List<Dataset> tablesIn(String database, Sql sql) {
    String urn = database.contains("/") ? database : Urn.inFull(database.toLowerCase(Locale.ROOT));
    String prefix = urn.endsWith("*") ? urn.substring(0, urn.length() - 1) : urn + ".";
    List<Dataset> tables =
        new Existing(sql)
            .namesStartingWith(prefix).stream()
                .flatMap(name -> new DatasetQuery(name, null).find(sql).stream())
                .distinct()
                .toList();
    if (tables.isEmpty()) {
      throw Problem.notFound(
          "The catalog has no table in that database. Give its name, such as dw, or its URN, such as mysql://db:3306/shop.");
    }
    return tables;
  }
}
