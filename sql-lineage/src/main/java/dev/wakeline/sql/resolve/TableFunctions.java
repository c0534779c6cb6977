package dev.wakeline.sql.resolve;

import dev.wakeline.sql.tree.Expr;
import dev.wakeline.sql.tree.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the outputs of a table function. Each comes from all arguments, except in a few. */
final class TableFunctions {
  /** Each gives the outputs under their default names, or none if it cannot tell how many. */
  private static final Map<String, Function<TableFunctions, List<Slot>>> KNOWN =
      Map.of(
          "explode", TableFunctions::explode,
          "posexplode", TableFunctions::posexplode,
          "inline", function -> function.fields(function.firstType().element(), function.whole),
          "stack", TableFunctions::stack,
          "json_tuple", TableFunctions::tuple,
          "parse_url_tuple", TableFunctions::tuple,
          "unnest", function -> function.unnest(0),
          "unnest with ordinality", function -> function.unnest(1));

  private final Value whole;
  private final List<Value> arguments = new ArrayList<>();
  private final int namesGiven;
  private final Work work;
  private boolean argumentsCounted = true;

  private TableFunctions(Expr.Call call, int namesGiven, Scope scope, Work work) {
    this.whole = Expressions.value(call, scope, work).withType(DataType.UNKNOWN);
    this.namesGiven = namesGiven;
    this.work = work;
    for (Expr argument : isKnown(call) ? call.arguments() : List.<Expr>of()) {
      if (argument instanceof Expr.Star star) {
        Shape columns = work.shape(Stars.expand(star, scope, work), star.span().start());
        argumentsCounted &= columns.isClosed();
        arguments.addAll(columns.values());
      } else {
        arguments.add(Expressions.value(argument, scope, work));
      }
    }
  }

  static boolean isKnown(Expr.Call call) {
    return KNOWN.containsKey(call.function());
  }

  /** The fallback stands for the outputs' names if they are neither given nor known. */
  static Shape shape(Expr.Call call, List<Name> names, String fallback, Scope scope, Work work) {
    TableFunctions function = new TableFunctions(call, names.size(), scope, work);
    List<Slot> outputs =
        function.arguments.isEmpty() || !function.argumentsCounted
            ? List.of()
            : KNOWN.getOrDefault(call.function(), unknown -> List.of()).apply(function);
    if (outputs.isEmpty()) {
      outputs = List.of(new Slot.Run(fallback, function.whole, null));
    }
    return work.shape(outputs, call.span().start()).renamed(names, call.function());
  }

  private DataType firstType() {
    return arguments.get(0).type();
  }

  private List<Slot> explode() {
    return entries(firstType(), "col", "value", whole);
  }

  private List<Slot> posexplode() {
    List<Slot> entries = entries(firstType(), "val", "val", whole);
    return entries.isEmpty()
        ? entries
        : Stream.concat(Stream.of(new Slot.Column("pos", whole)), entries.stream()).toList();
  }

  private static List<Slot> entries(DataType type, String ofArray, String ofMap, Value from) {
    if (type.is("map")) {
      return List.of(
          new Slot.Column("key", from.withType(type.key())),
          new Slot.Column(ofMap, from.withType(type.element())));
    }
    return type.is("array")
        ? List.of(new Slot.Column(ofArray, from.withType(type.element())))
        : List.of();
  }

  private List<Slot> fields(DataType struct, Value from) {
    List<Slot> fields = new ArrayList<>();
    struct.fields().forEach((name, type) -> fields.add(new Slot.Column(name, from.withType(type))));
    return fields;
  }

  private List<Slot> tuple() {
    return IntStream.range(0, arguments.size() - 1)
        .<Slot>mapToObj(i -> new Slot.Column("c" + i, whole.withType(DataType.STRING)))
        .toList();
  }

  /** The first argument is the number of rows, and the others fill them row by row. */
  private List<Slot> stack() {
    String rows = arguments.get(0).text().sql();
    int cells = arguments.size() - 1;
    int width =
        rows != null && rows.matches("[1-9][0-9]{0,8}")
            ? (cells + Integer.parseInt(rows) - 1) / Integer.parseInt(rows)
            : namesGiven;
    if (width == 0 || width > cells) {
      return List.of(Slot.Run.unknown());
    }
    List<Slot> outputs = new ArrayList<>();
    for (int column = 0; column < width; column++) {
      List<Value> own = new ArrayList<>();
      for (int cell = column; cell < cells; cell += width) {
        own.add(arguments.get(cell + 1));
      }
      Value value = Value.union(own, work.budget()).withText(whole.text()).computed();
      outputs.add(new Slot.Column("col" + column, value));
    }
    return outputs;
  }

  /** Each argument gives its own outputs: one, two for a map, or one for each field of a row. */
  private List<Slot> unnest(int ordinality) {
    boolean oneEach = namesGiven == arguments.size() + ordinality;
    List<Slot> outputs = new ArrayList<>();
    for (Value argument : arguments) {
      DataType type = argument.type();
      Value from = argument.withText(whole.text()).withType(DataType.UNKNOWN);
      List<Slot> own = List.of();
      if (oneEach) {
        own = List.of(new Slot.Column("", from.withType(type.element())));
      } else if (type.is("array") && type.element().is("struct")) {
        own = fields(type.element(), from);
      } else if (!type.element().equals(DataType.UNKNOWN) || type.is("map")) {
        own = entries(type, "_col" + outputs.size(), "value", from);
      }
      outputs.addAll(own.isEmpty() ? List.of(new Slot.Run("*", from, null)) : own);
    }
    if (ordinality > 0) {
      outputs.add(new Slot.Column("ordinality", whole));
    }
    return outputs;
  }
}
