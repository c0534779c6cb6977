package dev.wakeline.sql.resolve;

import dev.wakeline.sql.tree.Expr;
import dev.wakeline.sql.tree.Name;
import dev.wakeline.sql.tree.Query;
import dev.wakeline.sql.tree.Refusal;
import dev.wakeline.sql.tree.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the sources, the text and the type of one expression. */
final class Expressions {
  private final Work work;
  private final Sources.Union sources;
  private final List<Wording.Inlay> inlays = new ArrayList<>();
  private final Set<String> windowsSeen = new HashSet<>();

  private Expressions(Work work) {
    this.work = work;
    this.sources = new Sources.Union(work.budget());
  }

  static Value value(Expr expr, Scope scope, Work work) {
    work.budget().at(expr.span().start());
    Expressions walk = new Expressions(work);
    DataType type;
    if (expr instanceof Expr.Reference reference) {
      Lookup.Found found = Lookup.column(reference.path(), scope, work);
      if (found.names() == reference.path().size() && found.value().text().fitsInline()) {
        return found.value();
      }
      type = walk.reference(reference, found);
    } else {
      type = walk.visit(expr, scope);
    }
    return new Value(walk.sources.sources(), work.wording().of(expr.span(), walk.inlays), type);
  }

  private DataType visit(Expr expr, Scope scope) {
    return work.budget().deeper(() -> typeOf(expr, scope));
  }

  private DataType typeOf(Expr expr, Scope scope) {
    work.budget().spend(1);
    if (expr instanceof Expr.Reference reference) {
      return reference(reference, Lookup.column(reference.path(), scope, work));
    } else if (expr instanceof Expr.Field field) {
      return field(visit(field.base(), scope), "the value", field.field());
    } else if (expr instanceof Expr.Subscript subscript) {
      DataType base = visit(subscript.base(), scope);
      visit(subscript.index(), scope);
      return base.element();
    } else if (expr instanceof Expr.Call call) {
      return call(call, scope);
    } else if (expr instanceof Expr.Operation operation) {
      operation.operands().forEach(operand -> visit(operand, scope));
    } else if (expr instanceof Expr.Subquery subquery) {
      subquery(subquery.query(), scope);
    } else if (expr instanceof Expr.Exists exists) {
      Queries.shape(exists.query(), scope, work);
    } else if (expr instanceof Expr.Opaque) {
      sources.add(Sources.UNKNOWN);
    } else if (expr instanceof Expr.Star star) {
      Stars.expand(star, scope, work).forEach(this::add);
    } else if (expr instanceof Expr.WindowName window) {
      window(window.name(), scope);
    }
    return DataType.UNKNOWN;
  }

  private void subquery(Query query, Scope scope) {
    Shape shape = Queries.shape(query, scope, work);
    if (!work.rules().comparesRows() && !shape.canHaveWidth(1)) {
      throw Refusal.name(
          "this subquery must have 1 column, but has " + shape.width(), query.offset());
    }
    work.subqueries().put(query, shape);
    shape.slots().forEach(this::add);
  }

  private void add(Slot slot) {
    sources.add(slot.value().sources());
  }

  private DataType reference(Expr.Reference reference, Lookup.Found found) {
    List<Name> path = reference.path();
    Value column = found.value();
    sources.add(column.sources());
    if (found.inlined() && column.text().fitsInline()) {
      Span names = path.get(0).span().through(path.get(found.names() - 1).span());
      inlays.add(new Wording.Inlay(names, column.text()));
    }
    DataType type = column.type();
    for (int i = found.names(); i < path.size(); i++) {
      type = field(type, path.get(i - 1).text(), path.get(i));
    }
    return type;
  }

  private DataType field(DataType type, String owner, Name field) {
    work.budget().spend(type.spelling().length() / 8);
    return type.field(field.key())
        .orElseThrow(() -> Refusal.name(owner + " has no field " + field.text(), field.offset()));
  }

  private DataType call(Expr.Call call, Scope scope) {
    Scope inner = scope;
    if (!call.window().isEmpty()) {
      inner = scope.favouring(Scope.Winner.INPUT);
    } else if (Functions.isAggregate(call.function())) {
      inner = scope.favouring(Scope.Winner.ANY_INPUT);
    }
    List<DataType> arguments = new ArrayList<>();
    for (Expr argument : call.arguments()) {
      DataType type = visit(argument, inner);
      work.budget().spend(type.spelling().length() / 8);
      arguments.add(type);
    }
    for (Expr key : call.window()) {
      visit(key, inner);
    }
    return Functions.resultType(call, arguments, work.tokens());
  }

  private void window(Name name, Scope scope) {
    List<Expr> keys = scope.windows().get(name.key());
    if (keys == null) {
      throw Refusal.name("there is no window " + name.text(), name.offset());
    }
    if (windowsSeen.add(name.key())) {
      keys.forEach(key -> visit(key, scope));
    }
  }
}
