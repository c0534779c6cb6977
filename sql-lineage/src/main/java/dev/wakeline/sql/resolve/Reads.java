package dev.wakeline.sql.resolve;

import dev.wakeline.sql.Result;
import dev.wakeline.sql.Result.ClauseKind;
import dev.wakeline.sql.Result.Destination;
import dev.wakeline.sql.SourceColumn;
import dev.wakeline.sql.TableName;
import dev.wakeline.sql.tree.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The tables and clauses behind a result, a CTE or a shared FROM clause. */
final class Reads {
  private record Clause(ClauseKind kind, Value value) {}

  private final Set<Reads> included = new LinkedHashSet<>();
  private final Set<TableName> tables = new LinkedHashSet<>();
  private final List<Clause> clauses = new ArrayList<>();
  private final List<Tie> ties = new ArrayList<>();
  private final List<List<Value>> comparedRows = new ArrayList<>();

  void include(Reads other) {
    included.add(other);
  }

  void table(TableName table) {
    tables.add(table);
  }

  void clause(ClauseKind kind, Value value) {
    clauses.add(new Clause(kind, value));
  }

  void tie(Tie tie) {
    if (tie.places().size() > 1) {
      ties.add(tie);
    }
  }

  /** Whole rows are compared, so each column counts even where nothing takes its value. */
  void distinct(List<Value> columns) {
    comparedRows.add(columns);
  }

  Result result(Destination destination, List<Result.Column> columns, Budget budget) {
    Set<Reads> all = new LinkedHashSet<>();
    gather(all, new HashSet<>());
    Set<TableName> allTables = new LinkedHashSet<>();
    List<Clause> allClauses = new ArrayList<>();
    boolean compares = all.stream().anyMatch(reads -> !reads.comparedRows.isEmpty());
    Set<SourceColumn> direct = compares ? directSources(columns, budget) : Set.of();
    for (Reads reads : all) {
      budget.spend(1L + reads.tables.size() + reads.included.size());
      allTables.addAll(reads.tables);
      allClauses.addAll(reads.clauses);
      for (List<Value> row : reads.comparedRows) {
        row.forEach(column -> budget.spend(1L + column.sources().known().size()));
        List<Value> lost =
            row.stream().filter(column -> !direct.containsAll(column.sources().known())).toList();
        allClauses.add(new Clause(ClauseKind.GROUP, Value.list(lost, budget)));
      }
    }
    Set<Result.Clause> distinct = new LinkedHashSet<>();
    for (Clause clause : allClauses) {
      Set<SourceColumn> sources = clause.value.sources().known();
      budget.spend(Sources.COST_OF_KEEPING + sources.size());
      if (!sources.isEmpty()) {
        distinct.add(new Result.Clause(clause.kind, sources, clause.value.text().sql()));
      }
    }
    return new Result(
        destination,
        Collections.unmodifiableSet(allTables),
        columns,
        List.copyOf(distinct),
        allClauses.stream().allMatch(clause -> clause.value.sources().complete()),
        Joins.of(all.stream().flatMap(reads -> reads.ties.stream())));
  }

  private void gather(Set<Reads> innermostFirst, Set<Reads> seen) {
    if (seen.add(this)) {
      included.forEach(other -> other.gather(innermostFirst, seen));
      innermostFirst.add(this);
    }
  }

  private static Set<SourceColumn> directSources(List<Result.Column> columns, Budget budget) {
    Set<SourceColumn> direct = new HashSet<>();
    Set<Set<SourceColumn>> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Result.Column column : columns) {
      Set<SourceColumn> sources = column.sources();
      if (sources != null && seen.add(sources)) {
        budget.spend(sources.size());
        direct.addAll(sources);
      }
    }
    return direct;
  }
}
