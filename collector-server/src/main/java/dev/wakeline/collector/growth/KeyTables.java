package dev.wakeline.collector.growth;

import com.google.common.base.Splitter;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The tables whose ready times the site watches. */
public final class KeyTables {
  /** As many as one chart can tell apart. */
  public static final int MAX_TABLES = 8;

  /** Some tables, and the names among those given that the catalog lacks. */
  public record Choice(List<Dataset> tables, List<String> unknown) {
    public List<Dataset> orRefuse() {
      if (!unknown.isEmpty()) {
        throw Problem.notFound("The catalog has no " + String.join(", ", unknown) + ".");
      }
      return tables;
    }
  }

  private final Sql sql;

  public KeyTables(Sql sql) {
    this.sql = sql;
  }

  /** Each is kept under a name and a time, and so follows whatever that name meant then. */
  public List<Dataset> get() {
    Bindings bindings = new Bindings(sql);
    Datasets datasets = new Datasets(sql);
    return sql
        .list(
            "SELECT name, time FROM key_tables ORDER BY position",
            row -> Map.entry(Urn.stored(row.text()), row.number()))
        .stream()
        .flatMap(kept -> datasets.find(bindings.meant(kept.getKey(), kept.getValue())).stream())
        .map(
            table ->
                table.dropped()
                    ? new DatasetQuery(table.urn(), null).find(sql).orElse(table)
                    : table)
        .distinct()
        .toList();
  }

  public void set(List<Dataset> tables, Instant now) {
    Bindings bindings = new Bindings(sql);
    sql.update("DELETE FROM key_tables");
    for (Dataset table : tables) {
      sql.update(
          "INSERT INTO key_tables (name, time) VALUES (?, ?)",
          table.urn(),
          bindings.timeMeaning(table, now.toEpochMilli()));
    }
  }

  /** Takes URNs or db.table, with commas between. */
  public Choice named(String names) {
    List<String> typed =
        Splitter.on(',').trimResults().omitEmptyStrings().splitToStream(names).distinct().toList();
    if (typed.size() > MAX_TABLES) {
      throw Problem.badRequest("tables: give at most " + MAX_TABLES + ".");
    }
    Set<Dataset> tables = new LinkedHashSet<>();
    List<String> unknown = new ArrayList<>();
    typed.forEach(name -> find(name).ifPresentOrElse(tables::add, () -> unknown.add(name)));
    return new Choice(List.copyOf(tables), unknown);
  }

  private Optional<Dataset> find(String name) {
    try {
      return new DatasetQuery(Urn.parse(Urn.inFull(name)), null).find(sql);
    } catch (IllegalArgumentException noName) {
      return Optional.empty();
    }
  }
}
