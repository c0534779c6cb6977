package dev.wakeline.spark.query;

import dev.wakeline.spark.host.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.NamedExpression;
import org.jspecify.annotations.Nullable;

/** The output of a plan node. Spark works its own out anew, from the leaves up, at each call. */
final class Columns {
  final List<Long> ids = new ArrayList<>();
  final List<String> names = new ArrayList<>();
  final List<Trace> traces = new ArrayList<>();

  private final Map<Long, Trace> byId = new HashMap<>();
  private int indexed;

  int size() {
    return traces.size();
  }

  void add(NamedExpression column, Trace trace) {
    add(Trees.id(column), column.name(), trace);
  }

  void add(long id, String name, Trace trace) {
    ids.add(id);
    names.add(name);
    traces.add(trace.named(name));
  }

  Columns addAll(Columns other) {
    ids.addAll(other.ids);
    names.addAll(other.names);
    traces.addAll(other.traces);
    return this;
  }

  /** The traces in order, under the ids and names of {@code output}. */
  static Columns of(List<Attribute> output, List<Trace> traces) {
    Columns columns = new Columns();
    for (int i = 0; i < output.size(); i++) {
      columns.add(output.get(i), traces.size() == output.size() ? traces.get(i) : Trace.unknown());
    }
    return columns;
  }

  @Nullable Trace find(long id) {
    for (; indexed < size(); indexed++) {
      byId.putIfAbsent(ids.get(indexed), traces.get(indexed));
    }
    return byId.get(id);
  }
}
