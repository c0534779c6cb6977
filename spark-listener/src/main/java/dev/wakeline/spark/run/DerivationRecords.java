package dev.wakeline.spark.run;

import dev.wakeline.events.Clause;
import dev.wakeline.events.ColumnRef;
import dev.wakeline.events.Derivation;
import dev.wakeline.events.DerivedColumn;
import dev.wakeline.events.Join;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the derivations of one run, within budgets that keep its event below the size limit. */
final class DerivationRecords {
  private static final int MAX_SOURCE_CHARS = 2_000_000;
  private static final int MAX_EXPRESSION_CHARS = 1_000_000;
  private static final int CHARS_PER_POSITION = 3;

  private final Map<DataObject, Integer> positions = new HashMap<>();
  private long sourceChars;
  private long expressionChars;
  private boolean anyUnknown;

  DerivationRecords(Collection<DataObject> inputs) {
    inputs.forEach(input -> positions.put(input, positions.size()));
  }

  @Nullable Derivation of(@Nullable Lineage lineage) {
    if (lineage == null) {
      return null;
    }
    List<Integer> inputs = new ArrayList<>();
    lineage.inputs.forEach(input -> inputs.add(positions.get(input)));
    List<DerivedColumn> columns = new ArrayList<>();
    lineage.columns.forEach(
        (name, formula) -> {
          List<ColumnRef> sources = sources(formula);
          anyUnknown |= sources == null;
          columns.add(
              new DerivedColumn(name, sources, sources == null ? null : expression(formula)));
        });
    List<Clause> clauses = new ArrayList<>();
    lineage.clauses.forEach(
        (kind, formulas) -> {
          for (Formula formula : formulas) {
            List<ColumnRef> sources = sources(formula);
            if (sources != null) {
              clauses.add(new Clause(kind, sources, expression(formula)));
            }
          }
        });
    return new Derivation(inputs, columns, clauses);
  }

  List<Join> of(Collection<JoinDraft> drafts) {
    List<Join> joins = new ArrayList<>();
    for (JoinDraft join : drafts) {
      Integer left = positions.get(join.left);
      Integer right = positions.get(join.right);
      if (left != null && right != null) {
        joins.add(new Join(left, right, new ArrayList<>(join.keys), join.partial));
      }
    }
    return joins;
  }

  /** What hid a column matters only if the column went anywhere. */
  @Nullable String whyUnknown(@Nullable String obstacle) {
    if (sourceChars > MAX_SOURCE_CHARS) {
      return "The names of the columns' sources have over " + MAX_SOURCE_CHARS + " characters";
    }
    if (!anyUnknown) {
      return null;
    }
    return obstacle == null ? "The plan does not show where some columns come from" : obstacle;
  }

  private @Nullable List<ColumnRef> sources(Formula formula) {
    if (formula.sources == null || sourceChars > MAX_SOURCE_CHARS) {
      return null;
    }
    List<ColumnRef> references = new ArrayList<>(formula.sources.size());
    for (SourceColumn source : formula.sources) {
      sourceChars += source.name.length() + CHARS_PER_POSITION;
      references.add(new ColumnRef(positions.get(source.object), source.name));
    }
    return references;
  }

  private @Nullable String expression(Formula formula) {
    expressionChars += formula.expression == null ? 0 : formula.expression.length();
    return expressionChars > MAX_EXPRESSION_CHARS ? null : formula.expression;
  }
}
