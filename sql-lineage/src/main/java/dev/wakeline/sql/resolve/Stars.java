package dev.wakeline.sql.resolve;

import dev.wakeline.sql.tree.Expr;
import dev.wakeline.sql.tree.Name;
import dev.wakeline.sql.tree.Refusal;
import java.util.ArrayList;
import java.util.List;

/** Expands stars, and Hive's regular expressions for column names. */
final class Stars {
  private Stars() {}

  static List<Slot> expand(Expr.Star star, Scope scope, Work work) {
    List<Slot> slots = star.qualifier().isEmpty() ? all(star, scope) : qualified(star, scope, work);
    String pattern = star.pattern();
    if (pattern != null) {
      ColumnPattern matcher = new ColumnPattern(pattern, star.span().start(), work.budget());
      slots =
          slots.stream()
              .filter(slot -> slot instanceof Slot.Run || matcher.matches(slot.name()))
              .toList();
      if (slots.isEmpty()) {
        throw Refusal.name("no column matches " + pattern, star.span().start());
      }
    }
    slots.forEach(slot -> work.tables().use(slot.value()));
    return slots;
  }

  private static List<Slot> all(Expr.Star star, Scope scope) {
    if (scope.rows().members().isEmpty()) {
      throw Refusal.name("* needs a FROM clause", star.span().start());
    }
    return scope.rows().star();
  }

  private static List<Slot> qualified(Expr.Star star, Scope innermost, Work work) {
    List<Name> qualifier = star.qualifier();
    for (Scope scope = innermost; scope != null; scope = scope.outer()) {
      List<Member> members = scope.rows().answeringTo(qualifier);
      if (!members.isEmpty()) {
        return scope.rows().star(members);
      }
    }
    if (!work.rules().expandsStructs()) {
      Name table = qualifier.get(qualifier.size() - 1);
      throw Refusal.name(
          "there is no table " + table.text() + " in the FROM clause", table.offset());
    }
    Value struct = Expressions.value(Expr.Reference.to(qualifier), innermost, work);
    List<Slot> fields = new ArrayList<>();
    struct
        .type()
        .fields()
        .forEach(
            (name, type) ->
                fields.add(
                    new Slot.Column(
                        name,
                        struct
                            .withType(type)
                            .withText(
                                Text.ofName(
                                    qualifier.get(qualifier.size() - 1).text() + "." + name)))));
    return fields.isEmpty() ? List.of(new Slot.Run("*", struct.computed(), null)) : fields;
  }
}
