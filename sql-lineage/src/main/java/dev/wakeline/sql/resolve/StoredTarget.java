package dev.wakeline.sql.resolve;

import dev.wakeline.sql.TableName;
import dev.wakeline.sql.tree.Name;
import dev.wakeline.sql.tree.Refusal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A table that exists, which a statement fills or changes. */
final class StoredTarget {
  private final TableName table;
  private final int offset;
  private final Shape shape;
  private final Target target;

  StoredTarget(List<Name> path, Target target, Work work) {
    this.table = work.tables().name(path);
    this.offset = path.get(0).offset();
    this.shape = work.tables().shape(path);
    this.target = target;
    work.budget().spend(shape.slots().size());
    shape.leading().forEach(column -> target.set(column.name(), null));
  }

  /** Checks that the table has each column, and that none comes twice. */
  List<String> columns(List<Name> names) {
    Set<String> columns = new LinkedHashSet<>();
    for (Name name : names) {
      if (shape.isClosed() && shape.named(name.key()).isEmpty()) {
        throw Refusal.name(table + " has no column " + name.text(), name.offset());
      }
      if (!columns.add(name.key())) {
        throw Refusal.name("column " + name.text() + " is given twice", name.offset());
      }
    }
    return List.copyOf(columns);
  }

  /** Binds a row by position: to the listed columns, or else to all but the fixed ones. */
  void fill(List<Name> listed, Set<String> fixed, Shape row) {
    if (listed.isEmpty() && !shape.isClosed()) {
      target.set("*", Value.unknown("*"));
      return;
    }
    List<String> columns =
        listed.isEmpty()
            ? shape.slots().stream().map(Slot::name).filter(name -> !fixed.contains(name)).toList()
            : columns(listed);
    if (!row.canHaveWidth(columns.size())) {
      throw Refusal.name(
          (listed.isEmpty() ? table + " takes " : "the column list has ")
              + Shape.count(columns.size(), "column")
              + ", but is given "
              + row.width(),
          offset);
    }
    List<Value> values = row.spread(columns.size());
    for (int i = 0; i < columns.size(); i++) {
      target.set(columns.get(i), values.get(i));
    }
  }
}
