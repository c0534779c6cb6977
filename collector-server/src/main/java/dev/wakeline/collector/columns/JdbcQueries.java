package dev.wakeline.collector.columns;

import static java.util.Objects.requireNonNull;

import dev.wakeline.collector.identity.JdbcAddress;
import dev.wakeline.events.Input;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.sql.Dialect;
import dev.wakeline.sql.Resolution;
import dev.wakeline.sql.Result;
import dev.wakeline.sql.SourceColumn;
import dev.wakeline.sql.SqlContext;
import dev.wakeline.sql.TableName;
import dev.wakeline.sql.TableSchema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Finds the tables and columns behind the queries that a run had a database answer. */
final class JdbcQueries {
  private final List<Input> inputs;
  private final Map<Integer, Derivation<Integer>> stages;
  private final Map<Integer, List<String>> usedColumns;
  private final RunJoins joins;
  private final List<String> partialReasons;

  private JdbcQueries(RunColumns run) {
    inputs = new ArrayList<>(run.inputs());
    stages = new HashMap<>(run.stages());
    usedColumns = new HashMap<>(run.usedColumns());
    joins = run.joins();
    partialReasons = new ArrayList<>(run.partialReasons());
  }

  static RunColumns resolve(RunColumns run) {
    JdbcQueries queries = new JdbcQueries(run);
    for (int position = 0; position < run.inputs().size(); position++) {
      Input input = run.inputs().get(position);
      if (input.getObject().getType() == ObjectType.JDBC_QUERY) {
        queries.stages.put(position, queries.resolve(input, position));
      }
    }
    return new RunColumns(
        queries.inputs,
        queries.stages,
        run.outputs(),
        queries.usedColumns,
        run.joins(),
        queries.partialReasons);
  }

  private Derivation<Integer> resolve(Input query, int position) {
    boolean mySql = new JdbcAddress(query.getObject().getAddress().orElse("")).speaksMySql();
    Dialect dialect = mySql ? Dialect.MYSQL : Dialect.TRINO;
    List<String> names =
        query.getResultColumns().stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
    Resolutions resolver =
        new Resolutions(
            new SqlContext(dialect, null, Map.of(), table -> Optional.of(new TableSchema.Open())),
            "open");
    QueryAnswer answer = new QueryAnswer(resolver, query.getObject().getName(), mySql ? "`" : "\"");
    Resolution resolution = answer.withColumns(names);
    if (!(resolution instanceof Resolution.Resolved resolved) || resolved.results().size() != 1) {
      String reason =
          "A JDBC query could not be resolved"
              + (resolution instanceof Resolution.Refused refused ? ": " + refused.message() : ".");
      partialReasons.add(reason);
      return Derivation.unknown(List.of(), reason);
    }
    Result result = resolved.results().get(0);
    Map<TableName, Integer> positions = new HashMap<>();
    for (TableName table : result.tables()) {
      positions.put(table, inputs.size());
      // Among several tables without schemas, a column with no qualifier could be anyone's.
      if (result.tables().size() == 1 && !names.isEmpty()) {
        usedColumns.put(
            inputs.size(), resolved.usedColumns().stream().map(SourceColumn::column).toList());
      }
      inputs.add(tableOf(query, requireNonNull(resolved.spellings().get(table))));
    }
    joins.add(result, positions);
    joins.putStage(position, new Copies(result.columns(), names, positions));
    return Resolutions.derivation(result, names, positions);
  }

  private static Input tableOf(Input query, String name) {
    return Input.newBuilder()
        .setObject(
            new ObjectName(
                ObjectType.JDBC_TABLE, name, query.getObject().getAddress().orElse(null)))
        .setDirect(query.getDirect())
        .setViews(query.getViews())
        .build();
  }
}
