package dev.wakeline.sql.resolve;

import dev.wakeline.sql.Resolution;
import dev.wakeline.sql.Result.Destination;
import dev.wakeline.sql.SqlContext;
import dev.wakeline.sql.TableName;
import dev.wakeline.sql.tree.Expr;
import dev.wakeline.sql.tree.Item;
import dev.wakeline.sql.tree.Name;
import dev.wakeline.sql.tree.Query;
import dev.wakeline.sql.tree.Refusal;
import dev.wakeline.sql.tree.Statement;
import dev.wakeline.sql.tree.Write;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Resolves a statement: binds each of its queries to its destination. */
public final class Writes {
  private final Work work;
  private final Map<Destination, Target> targets = new LinkedHashMap<>();
  private final Scope top;

  private Writes(Statement statement, SqlContext context) {
    work = Work.on(statement, context);
    top = Ctes.define(statement.with(), Scope.top(work), work);
  }

  public static Resolution resolve(Statement statement, SqlContext context) {
    Writes writes = new Writes(statement, context);
    statement.writes().forEach(writes::resolve);
    Work work = writes.work;
    return new Resolution.Resolved(
        writes.targets.values().stream().map(target -> target.result(work.budget())).toList(),
        work.tables().used(),
        work.tables().spellings(work.tokens()));
  }

  private void resolve(Write write) {
    if (write instanceof Write.Answer answer) {
      unnamed(target(new Destination.Answer()), answer.query());
    } else if (write instanceof Write.Directory directory) {
      unnamed(target(new Destination.Directory(directory.path())), directory.query());
    } else if (write instanceof Write.Insert insert) {
      insert(insert, target(insert.table()));
    } else if (write instanceof Write.Create create) {
      create(create, target(create.table()));
    } else if (write instanceof Write.Change change) {
      Target target = target(change.table());
      Changes.resolve(change, target, top.noting(target.reads()), work);
    }
  }

  private Target target(List<Name> table) {
    return target(new Destination.Table(work.tables().name(table)));
  }

  private Target target(Destination destination) {
    return targets.computeIfAbsent(destination, Target::new);
  }

  private Shape shape(Query query, Target target) {
    return Queries.shape(query, top.noting(target.reads()), work);
  }

  private void unnamed(Target target, Query query) {
    List<Slot> slots = shape(query, target).slots();
    for (int i = 0; i < slots.size(); i++) {
      target.set(i, slots.get(i).name(), slots.get(i).value());
    }
  }

  private void insert(Write.Insert insert, Target target) {
    StoredTarget stored = new StoredTarget(insert.table(), target, work);
    stored.columns(insert.partitions().stream().map(Write.Partition::column).toList());
    Map<String, Value> fixed = new LinkedHashMap<>();
    for (Write.Partition partition : insert.partitions()) {
      Expr value = partition.value();
      if (value != null) {
        fixed.put(partition.column().key(), Expressions.value(value, top, work));
      }
    }
    stored.fill(insert.columns(), fixed.keySet(), shape(insert.query(), target));
    fixed.forEach(target::set);
  }

  private static boolean hasStar(Query query) {
    return query instanceof Query.Scoped scoped
        ? hasStar(scoped.body())
        : query instanceof Query.Select select
            && select.items().stream().anyMatch(Item.All.class::isInstance);
  }

  private void create(Write.Create create, Target target) {
    TableName table = work.tables().name(create.table());
    Shape shape = shape(create.query(), target).renamed(create.columns(), table.toString());
    Set<String> last = new LinkedHashSet<>();
    for (Name column : create.partitionColumns()) {
      if (shape.isClosed() && shape.named(column.key()).isEmpty()) {
        throw Refusal.name("the query has no column " + column.text(), column.offset());
      }
      last.add(column.key());
    }
    Map<String, Integer> repeats = new HashMap<>();
    for (Slot slot : shape.slots()) {
      int repeat = slot instanceof Slot.Run ? 0 : repeats.merge(slot.name(), 1, Integer::sum) - 1;
      if (repeat > 0 && (!work.rules().renamesRepeats() || hasStar(create.query()))) {
        throw Refusal.name(
            table + " would have two columns named " + slot.name(), create.query().offset());
      }
      String name = repeat == 0 ? slot.name() : slot.name() + "_" + repeat;
      if (!last.contains(name)) {
        target.append(name, slot.value());
      }
    }
    for (String column : last) {
      target.set(column, shape.named(column).stream().findFirst().orElse(Value.unknown(column)));
    }
  }
}
