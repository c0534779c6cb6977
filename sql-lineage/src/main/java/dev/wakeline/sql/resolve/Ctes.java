package dev.wakeline.sql.resolve;

import dev.wakeline.sql.tree.Name;
import dev.wakeline.sql.tree.Query;
import dev.wakeline.sql.tree.Refusal;
import dev.wakeline.sql.tree.With;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The CTEs that one place can see. Each is resolved once, when something first reads it. */
final class Ctes {
  /** A CTE's columns, and what reading it reads. */
  record Resolved(Shape shape, Reads reads) {}

  private final Clause clause;

  /** The index of the CTE whose query this is; past the last for the query after them. */
  private final int reader;

  private Ctes(Clause clause, int reader) {
    this.clause = clause;
    this.reader = reader;
  }

  static Scope define(With with, Scope scope, Work work) {
    return scope.with(new Ctes(new Clause(with, scope, work), with.definitions().size()));
  }

  static @Nullable Resolved find(Name name, Scope scope) {
    for (Ctes ctes = scope.ctes(); ctes != null; ctes = ctes.clause.scope.ctes()) {
      Integer index = ctes.clause.indexes.get(name.key());
      if (index != null && ctes.sees(index)) {
        return ctes.clause.resolve(index, name);
      }
    }
    return null;
  }

  private boolean sees(int index) {
    return switch (clause.with.sight()) {
      case EARLIER -> index < reader;
      case OTHERS -> index != reader;
      case RECURSIVE -> true;
    };
  }

  private static final class Clause {
    private final With with;
    private final Scope scope;
    private final Work work;
    private final Map<String, Integer> indexes = new HashMap<>();
    private final Map<Integer, Resolved> resolved = new HashMap<>();
    private final Deque<Integer> underWay = new ArrayDeque<>();
    private final Set<Integer> begun = new HashSet<>();

    /** What a recursive CTE gives so far, for its own query to read. */
    private final Map<Integer, Shape> soFar = new HashMap<>();

    private final Set<Integer> readItself = new HashSet<>();

    Clause(With with, Scope scope, Work work) {
      this.with = with;
      this.scope = scope;
      this.work = work;
      work.budget().spend(with.definitions().size());
      for (With.Definition definition : with.definitions()) {
        Name name = definition.name();
        if (indexes.putIfAbsent(name.key(), indexes.size()) != null) {
          throw Refusal.name("there are two CTEs named " + name.text(), name.offset());
        }
      }
    }

    Resolved resolve(int index, Name reference) {
      Resolved done = resolved.get(index);
      if (done != null) {
        return done;
      }
      if (!begun.add(index)) {
        Shape partial = soFar.get(index);
        if (partial == null || underWay.element() != index) {
          throw with.sight() == With.Sight.RECURSIVE
              ? Refusal.unsupported(
                  "recursion outside a later branch of a UNION", reference.offset())
              : Refusal.name(
                  "the CTE " + reference.text() + " depends on itself", reference.offset());
        }
        readItself.add(index);
        return new Resolved(partial, new Reads());
      }
      underWay.push(index);
      Query query = with.definitions().get(index).query();
      Query anchor = with.sight() == With.Sight.RECURSIVE ? anchor(query) : null;
      done = anchor == null ? once(index, query) : untilStable(index, anchor, query);
      underWay.pop();
      resolved.put(index, done);
      return done;
    }

    private Resolved once(int index, Query query) {
      With.Definition definition = with.definitions().get(index);
      Reads reads = new Reads();
      Shape shape = Queries.shape(query, scope.with(new Ctes(this, index)).noting(reads), work);
      return new Resolved(work.rename(shape, definition.columns(), definition.name()), reads);
    }

    /** Sources only grow from round to round, so this ends. */
    private Resolved untilStable(int index, Query anchor, Query query) {
      Resolved before = once(index, anchor);
      while (true) {
        soFar.put(index, byNameOnly(before.shape));
        Resolved after = once(index, query);
        if (!readItself.contains(index) || sources(after).equals(sources(before))) {
          return after;
        }
        before = after;
      }
    }

    private List<Sources> sources(Resolved cte) {
      List<Sources> sources = cte.shape.values().stream().map(Value::sources).toList();
      sources.forEach(column -> work.budget().spend(column.known().size()));
      return sources;
    }

    private static Shape byNameOnly(Shape shape) {
      return new Shape(
          shape.slots().stream()
              .map(
                  slot ->
                      slot instanceof Slot.Run
                          ? slot
                          : new Slot.Column(
                              slot.name(), slot.value().withText(Text.ofName(slot.name()))))
              .toList());
    }

    /** The first branch of a query that may be recursive. */
    private static @Nullable Query anchor(Query query) {
      if (query instanceof Query.Scoped scoped) {
        Query anchor = anchor(scoped.body());
        return anchor == null ? null : scoped.with().around(anchor);
      }
      return query instanceof Query.Combined combined ? combined.first() : null;
    }
  }
}
