package dev.wakeline.spark.query;

import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.host.Trees;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;

/** Traces the nodes that make several rows of one. */
final class Expansions {
  static final String GROUPING_ID = "spark_grouping_id";

  private Expansions() {}

  /** The columns that tell grouping sets apart. */
  static boolean isGroupingMark(Expression expression) {
    return expression instanceof Attribute
        && Arrays.asList(GROUPING_ID, "_gen_grouping_pos")
            .contains(((Attribute) expression).name());
  }

  /** Grouping sets and UNPIVOT: each column is one expression of each projection. */
  static Columns expand(LogicalPlan plan, Scope scope) {
    List<List<Expression>> projections = new ArrayList<>();
    Scala.list(plan, "projections").forEach(row -> projections.add(Scala.elements(row)));
    List<Attribute> output = Trees.output(plan);
    boolean groups = output.stream().anyMatch(Expansions::isGroupingMark);
    List<Trace> keys = new ArrayList<>();
    Columns columns = new Columns();
    for (int i = 0; i < output.size(); i++) {
      scope.tracer.budget.spend(projections.size());
      Set<Trace> values = new LinkedHashSet<>();
      for (List<Expression> projection : projections) {
        if (!Wrappers.isLiteral(projection.get(i), null)) {
          values.add(groups ? scope.trace(projection.get(i)) : scope.use(projection.get(i)));
        }
      }
      Trace column = values.isEmpty() ? Trace.constant() : Trace.union(new ArrayList<>(values));
      if (output.get(i).name().equals(GROUPING_ID)) {
        column = groupingId(keys, scope);
      } else if (scope.input.find(Trees.id(output.get(i))) == null) {
        keys.add(column);
      }
      columns.add(output.get(i), column);
    }
    return columns;
  }

  /** The last key has the lowest bit. */
  private static Trace groupingId(List<Trace> keys, Scope scope) {
    Trace id = Trace.derived(new ArrayList<>(), new Sql("grouping_id()", Sql.Binding.ATOM, false));
    id.elements = new ArrayList<>();
    for (Trace key : keys) {
      Sql sql =
          SqlWriter.compose(
              scope,
              Sql.Binding.ATOM,
              out -> out.add("grouping(").add(key, "...", Sql.Binding.UNION).add(")"));
      id.elements.add(0, Trace.derived(Collections.singletonList(key), sql));
    }
    return id;
  }

  static Columns generate(LogicalPlan plan, Scope scope) {
    Expression generator = Trees.expression(plan, "generator");
    List<Attribute> generated = Scala.list(plan, "generatorOutput");
    Trace whole = scope.use(generator);
    List<Expression> arguments = Trees.children(generator);
    Columns columns = new Columns().addAll(scope.input);
    for (int i = 0; i < generated.size(); i++) {
      List<Trace> stacked = new ArrayList<>();
      if (Scala.kind(generator).equals("Stack")) {
        // The first argument is the number of rows, and the others fill them from left to right.
        for (int cell = 1 + i; cell < arguments.size(); cell += generated.size()) {
          stacked.add(scope.trace(arguments.get(cell)));
        }
      }
      columns.add(generated.get(i), stacked.isEmpty() ? whole : Trace.union(stacked));
    }
    return columns;
  }

  /** A script may make any of its columns of any of its arguments. Its command is left out. */
  static Columns transform(LogicalPlan plan, Scope scope) {
    Columns input = scope.input;
    Consumer<SqlWriter> call =
        out -> {
          out.add("TRANSFORM(");
          for (int i = 0; i < input.size(); i++) {
            out.add(i == 0 ? "" : ", ")
                .add(input.traces.get(i), input.names.get(i), Sql.Binding.UNION);
          }
          out.add(")");
        };
    Trace whole = Trace.derived(input.traces, SqlWriter.compose(scope, Sql.Binding.ATOM, call));
    List<Attribute> output = Trees.output(plan);
    return Columns.of(output, Collections.nCopies(output.size(), scope.tracer.use(whole)));
  }
}
