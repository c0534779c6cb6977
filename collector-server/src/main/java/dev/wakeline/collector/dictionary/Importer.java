package dev.wakeline.collector.dictionary;

import com.google.common.base.Ascii;
import com.google.common.collect.Multimaps;
import dev.wakeline.collector.dictionary.ImportReport.Row;
import dev.wakeline.collector.dictionary.Sheet.Line;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.TypedTables;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes a spreadsheet's rows into the dictionary. A refused row keeps no other from going in. */
public final class Importer {
  /** So that senders of events never wait long for the store. */
  private static final int ROWS_PER_TRANSACTION = 500;

  /** Reading a table and indexing it anew take about as long as writing so many rows. */
  private static final int ROWS_PER_TABLE = 50;

  private final Database database;
  private final Scribe scribe;

  public Importer(Database database, Scribe scribe) {
    this.database = database;
    this.scribe = scribe;
  }

  /** Changes nothing. */
  public ImportReport preview(Sheet sheet) {
    return run(sheet, Long.MAX_VALUE, null);
  }

  /** {@code since} is the version of a preview. A note that was edited after it stays as it is. */
  public ImportReport apply(Sheet sheet, long since, String author) {
    return run(sheet, since, new Signature(author, Signature.Means.IMPORT));
  }

  private ImportReport run(Sheet sheet, long since, @Nullable Signature signature) {
    long version = database.read(sql -> new Revisions(sql).latestId());
    List<Row> rows = new ArrayList<>();
    Map<DatasetId, List<Line>> byTable = database.read(sql -> sort(sheet, rows, sql));
    for (var tables : batchesOf(byTable)) {
      rows.addAll(
          signature == null
              ? database.read(sql -> take(tables, since, null, sql))
              : database.write(sql -> take(tables, since, signature, sql)));
    }
    rows.sort(Comparator.comparingLong(Row::row));
    return ImportReport.of(signature == null, version, sheet.ignored(), rows);
  }

  /** A table's rows stay together, since they are judged against each other. */
  private static List<List<Map.Entry<DatasetId, List<Line>>>> batchesOf(
      Map<DatasetId, List<Line>> byTable) {
    List<List<Map.Entry<DatasetId, List<Line>>>> batches = new ArrayList<>();
    int room = 0;
    for (Map.Entry<DatasetId, List<Line>> table : byTable.entrySet()) {
      int work = ROWS_PER_TABLE + table.getValue().size();
      if (work > room) {
        batches.add(new ArrayList<>());
        room = ROWS_PER_TRANSACTION;
      }
      batches.get(batches.size() - 1).add(table);
      room -= work;
    }
    return batches;
  }

  /** Adds the rows whose table is not found to {@code refused}. */
  private static Map<DatasetId, List<Line>> sort(Sheet sheet, List<Row> refused, Sql sql) {
    TypedTables tables = new TypedTables(sql);
    Map<DatasetId, List<Line>> byTable = new LinkedHashMap<>();
    Multimaps.asMap(Multimaps.index(sheet.lines(), Line::table))
        .forEach(
            (typed, lines) -> {
              try {
                byTable
                    .computeIfAbsent(tableOf(typed, tables).id(), id -> new ArrayList<>())
                    .addAll(lines);
              } catch (Problem why) {
                lines.forEach(line -> refused.add(TableRows.refused(line, null, why)));
              }
            });
    byTable.values().forEach(lines -> lines.sort(Comparator.comparingLong(Line::row)));
    return byTable;
  }

  private static Dataset tableOf(String typed, TypedTables tables) {
    Fields.check(!typed.isEmpty(), "It names no table. Where cells were merged, fill in each row.");
    return tables
        .find(typed)
        .orElseThrow(
            () ->
                Problem.notFound(
                    "The catalog has no table “%s”.".formatted(Ascii.truncate(typed, 200, "…"))));
  }

  private List<Row> take(
      List<Map.Entry<DatasetId, List<Line>>> tables,
      long since,
      @Nullable Signature signature,
      Sql sql) {
    List<Row> rows = new ArrayList<>();
    for (Map.Entry<DatasetId, List<Line>> table : tables) {
      Dataset dataset = new Datasets(sql).find(table.getKey()).orElse(null);
      if (dataset == null) {
        Problem gone =
            Problem.conflict("Its table changed during the import. Import the file again.");
        table.getValue().forEach(line -> rows.add(TableRows.refused(line, null, gone)));
        continue;
      }
      TableRows judged = new TableRows(dataset, table.getValue(), since, sql);
      if (signature != null && !judged.drafts().isEmpty()) {
        scribe.write(sql, dataset, judged.drafts(), signature);
      }
      rows.addAll(judged.rows());
    }
    return rows;
  }
}
