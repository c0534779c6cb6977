package dev.wakeline.collector.columns;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Maps;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.JdbcAddress;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.TableType;
import dev.wakeline.events.inventory.Site;
import dev.wakeline.sql.Dialect;
import dev.wakeline.sql.Resolution;
import dev.wakeline.sql.Result;
import dev.wakeline.sql.SqlContext;
import dev.wakeline.sql.TableName;
import dev.wakeline.sql.TableSchema;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Reads the query of a view that the inventory found. Sites store it with its names qualified, so
 * no schema is needed, and the answer does not depend on what else has arrived.
 */
public final class ViewQueries {
  private ViewQueries() {}

  /** Empty if the text does not tell its tables. Parses SQL unless it has lately. */
  @CanIgnoreReturnValue
  public static Optional<Derivation<ObjectName>> of(Site site, TableDefinition view) {
    String text = view.getViewText().orElse(null);
    if (text == null || view.getType() != TableType.VIEW) {
      return Optional.empty();
    }
    Resolution resolution =
        new Resolutions(
                new SqlContext(
                    dialectOf(site), null, Map.of(), table -> Optional.of(new TableSchema.Open())),
                "open")
            .resolve(text);
    if (!(resolution instanceof Resolution.Resolved resolved) || resolved.results().size() != 1) {
      return Optional.empty();
    }
    Result result = HiveColumns.plainlySpelled(resolved.results().get(0));
    List<TableName> tables = List.copyOf(result.tables());
    List<String> spellings =
        tables.stream().map(table -> requireNonNull(resolved.spellings().get(table))).toList();
    // Spark keeps a view's text as it was typed, in a database that is not known here.
    if (site.getHolds() == ObjectType.TABLE
        && !spellings.stream().allMatch(name -> CharMatcher.is('.').countIn(name) == 1)) {
      return Optional.empty();
    }
    List<String> columns = Definition.columnNames(Optional.of(view));
    Derivation<Integer> derivation =
        columns.size() == result.columns().size()
                && result.columns().stream().allMatch(column -> column.sources() != null)
            ? Resolutions.derivation(result, columns, Maps.toMap(tables, tables::indexOf))
            : Derivation.unknown(
                IntStream.range(0, tables.size()).boxed().toList(),
                "The view's text does not say which table each column is from.");
    return Optional.of(
        derivation.map(
            at ->
                new ObjectName(
                    site.getHolds(), spellings.get(at), site.getAddress().orElse(null))));
  }

  private static Dialect dialectOf(Site site) {
    if (site.getHolds() == ObjectType.TABLE) {
      return Dialect.HIVE;
    }
    return new JdbcAddress(site.getAddress().orElse("")).speaksMySql()
        ? Dialect.MYSQL
        : Dialect.TRINO;
  }
}
