package dev.wakeline.spark.run;

import dev.wakeline.events.ClauseKind;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** How a query makes an output or a view. It names inputs, which get their positions last. */
public final class Lineage {
  /** A stream whose conditions hold the time of day has new ones in each batch. */
  private static final int MAX_MERGED_CLAUSES = 200;

  public final Set<DataObject> inputs = new LinkedHashSet<>();
  public final Map<String, Formula> columns = new LinkedHashMap<>();
  public final Map<ClauseKind, Set<Formula>> clauses = new TreeMap<>();

  public void addClause(ClauseKind kind, Formula formula) {
    clauses.computeIfAbsent(kind, absent -> new LinkedHashSet<>()).add(formula);
  }

  static @Nullable Lineage united(@Nullable Lineage first, @Nullable Lineage second) {
    if (first == null || second == null) {
      return first == null ? second : first;
    }
    Lineage both = new Lineage();
    for (Lineage part : Arrays.asList(first, second)) {
      both.inputs.addAll(part.inputs);
      part.columns.forEach((name, column) -> both.columns.merge(name, column, Formula::unitedWith));
      part.clauses.forEach(
          (kind, formulas) -> {
            boolean many =
                both.clauses.getOrDefault(kind, Collections.emptySet()).size() > MAX_MERGED_CLAUSES;
            formulas.forEach(
                clause -> both.addClause(kind, many ? new Formula(clause.sources, null) : clause));
          });
    }
    return both;
  }
}
