package dev.wakeline.sql.resolve;

import dev.wakeline.sql.tree.Expr;
import dev.wakeline.sql.tree.Item;
import dev.wakeline.sql.tree.Name;
import dev.wakeline.sql.tree.Query;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the columns of a select list, and names them. */
final class SelectList {
  private final Query.Select select;
  private final Scope scope;
  private final Work work;
  private final List<Slot> slots = new ArrayList<>();
  private final List<Slot> aliased = new ArrayList<>();
  private final Set<String> names = new HashSet<>();

  private SelectList(Query.Select select, Scope scope, Work work) {
    this.select = select;
    this.scope = scope;
    this.work = work;
  }

  static SelectList of(Query.Select select, Scope scope, Work work) {
    SelectList list = new SelectList(select, scope, work);
    for (int index = 0; index < select.items().size(); index++) {
      list.add(select.items().get(index), index);
      work.checkWidth(list.slots.size(), select.offset());
    }
    return list;
  }

  Shape shape() {
    return work.shape(slots, select.offset());
  }

  /** What later clauses can name: an alias hides a column that merely has the same name. */
  Shape byAlias(Shape shape) {
    if (aliased.isEmpty() || names.size() == slots.size()) {
      return shape;
    }
    Set<String> aliases = aliased.stream().map(Slot::name).collect(Collectors.toSet());
    return new Shape(
        Stream.concat(
                aliased.stream(), slots.stream().filter(slot -> !aliases.contains(slot.name())))
            .toList());
  }

  private void add(Item item, int index) {
    if (item instanceof Item.Single single) {
      Value value = Expressions.value(single.value(), scope, work);
      Name alias = single.alias();
      Slot column =
          new Slot.Column(alias == null ? nameOf(single.value(), index) : alias.key(), value);
      add(column);
      if (alias != null) {
        aliased.add(column);
      }
    } else if (item instanceof Item.All all) {
      for (Slot slot : Stars.expand(all.star(), scope, work)) {
        boolean keepsText = slot instanceof Slot.Run || slot.value().text().fitsInline();
        add(
            keepsText
                ? slot
                : new Slot.Column(slot.name(), slot.value().withText(Text.ofName(slot.name()))));
      }
    } else if (item instanceof Item.Generated generated) {
      // A function that is not known may be a plain one, with the name that Hive then gives.
      String nameIfPlain = TableFunctions.isKnown(generated.call()) ? "*" : "_c0";
      TableFunctions.shape(generated.call(), generated.columns(), nameIfPlain, scope, work)
          .slots()
          .forEach(this::add);
    }
  }

  private void add(Slot slot) {
    slots.add(slot);
    names.add(slot.name());
  }

  private String nameOf(Expr expr, int index) {
    if (expr instanceof Expr.Reference reference) {
      return lastName(reference);
    }
    if (expr instanceof Expr.Field field) {
      return field.field().key();
    }
    if (work.rules().castKeepsName()
        && expr instanceof Expr.Call call
        && call.function().equals("cast")
        && call.arguments().size() == 1
        && call.arguments().get(0) instanceof Expr.Reference column
        && isStraightFromTable(column)
        && !names.contains(lastName(column))) {
      return lastName(column);
    }
    return work.rules().unnamed(index, slots.size(), () -> work.tokens().text(expr.span()));
  }

  private boolean isStraightFromTable(Expr.Reference column) {
    List<Member> members = scope.rows().members();
    return members.size() == 1
        && members.get(0).stored()
        && select.groupBy().isEmpty()
        && !select.distinct()
        && Lookup.column(column.path(), scope, work).names() == column.path().size();
  }

  private static String lastName(Expr.Reference reference) {
    return reference.path().get(reference.path().size() - 1).key();
  }
}
