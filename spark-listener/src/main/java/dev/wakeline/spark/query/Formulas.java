package dev.wakeline.spark.query;

import dev.wakeline.events.ClauseKind;
import dev.wakeline.spark.run.DataObject;
import dev.wakeline.spark.run.Formula;
import dev.wakeline.spark.run.Lineage;
import dev.wakeline.spark.run.Secrets;
import dev.wakeline.spark.run.SourceColumn;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Flattens traces into sets of source columns with redacted texts. */
final class Formulas {
  private final Budget budget;
  private final Secrets secrets;

  /** Many columns of a wide select share a text, and redacting one is dear. */
  private final Map<String, Optional<String>> redacted = new HashMap<>();

  private int visit;

  Formulas(Budget budget, Secrets secrets) {
    this.budget = budget;
    this.secrets = secrets;
  }

  Formula of(Trace trace) {
    Set<SourceColumn> sources = new LinkedHashSet<>();
    boolean known = collect(Collections.singletonList(trace), sources);
    return known ? new Formula(sources, text(trace.sql)) : Formula.UNKNOWN;
  }

  Set<SourceColumn> knownSources(List<Trace> traces) {
    Set<SourceColumn> sources = new LinkedHashSet<>();
    collect(traces, sources);
    return sources;
  }

  /** Has the clauses of the query and of all that it reads, and no columns yet. */
  Lineage lineage(Rows query, Set<DataObject> inputs) {
    Lineage lineage = new Lineage();
    lineage.inputs.addAll(inputs);
    Set<SourceColumn> direct = null;
    Set<Rows> seen = new HashSet<>();
    Deque<Rows> waiting = new ArrayDeque<>();
    waiting.add(query);
    while (!waiting.isEmpty()) {
      Rows rows = waiting.remove();
      if (seen.add(rows)) {
        budget.spend(1);
        waiting.addAll(rows.parents);
        if (!rows.compared.isEmpty()) {
          direct = direct == null ? knownSources(query.columns.traces) : direct;
          addComparison(rows.compared, direct, lineage);
        }
        for (int i = 0; i < rows.clauses.size(); i++) {
          Trace clause = rows.clauses.get(i);
          Set<SourceColumn> sources = knownSources(Collections.singletonList(clause));
          if (!sources.isEmpty()) {
            lineage.addClause(rows.clauseKinds.get(i), new Formula(sources, text(clause.sql)));
          }
        }
      }
    }
    return lineage;
  }

  /** Comparing rows groups them, which is worth saying of the columns that then go nowhere. */
  private void addComparison(List<Trace> compared, Set<SourceColumn> direct, Lineage lineage) {
    List<Trace> hidden = new ArrayList<>(compared);
    hidden.removeIf(column -> direct.containsAll(knownSources(Collections.singletonList(column))));
    if (!hidden.isEmpty()) {
      lineage.addClause(
          ClauseKind.GROUP, new Formula(knownSources(hidden), text(Sql.list(hidden))));
    }
  }

  /** Returns whether all of the sources are known. */
  private boolean collect(List<Trace> traces, Set<SourceColumn> sources) {
    visit++;
    boolean known = true;
    Deque<Trace> waiting = new ArrayDeque<>();
    pushAll(traces, waiting);
    while (!waiting.isEmpty()) {
      Trace trace = waiting.pop();
      if (trace.visit != visit) {
        trace.visit = visit;
        if (trace.sources == null) {
          known = false;
        } else {
          sources.addAll(trace.sources);
        }
        pushAll(trace.parents, waiting);
      }
    }
    return known;
  }

  private void pushAll(List<Trace> traces, Deque<Trace> waiting) {
    budget.spend(traces.size());
    for (int i = traces.size() - 1; i >= 0; i--) {
      waiting.push(traces.get(i));
    }
  }

  private @Nullable String text(@Nullable Sql sql) {
    if (sql == null || !sql.hasLiterals) {
      return sql == null ? null : sql.text;
    }
    return redacted
        .computeIfAbsent(sql.text, text -> Optional.ofNullable(secrets.sql(text)))
        .orElse(null);
  }
}
