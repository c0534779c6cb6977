package dev.wakeline.collector.models;

import com.google.common.base.Splitter;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.TypedTables;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import java.util.stream.Stream;

/** The tables that a person names for a model, each as {@link TypedTables} reads it. */
public record TableList(List<String> names) {
  /** A path may hold commas and spaces, and a table's name cannot. */
  public static TableList in(String text) {
    Splitter separators = Splitter.onPattern("[\\s\\p{Z},;，；、]+").omitEmptyStrings();
    return new TableList(
        text.lines()
            .flatMap(
                line ->
                    line.contains("/") ? Stream.of(line.strip()) : separators.splitToStream(line))
            .distinct()
            .toList());
  }

  public List<Dataset> find(Sql sql) {
    Fields.check(names.size() <= Model.MAX_TABLES, Model.TOO_MANY_TABLES);
    return names.stream().map(name -> find(name, sql)).toList();
  }

  private static Dataset find(String name, Sql sql) {
    Dataset dataset = new TypedTables(sql).find(name.strip()).orElseThrow(() -> unknown(name));
    Fields.check(!dataset.dropped(), "The table " + name + " has been dropped.");
    return dataset;
  }

  private static Problem unknown(String name) {
    return Problem.badRequest(
        "The catalog has no table " + name + ". Give it as database.table, or by its URN.");
  }
}
