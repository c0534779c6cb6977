package dev.wakeline.spark.query;

import dev.wakeline.emitter.Redaction;
import dev.wakeline.spark.run.SourceColumn;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One column somewhere in a plan. It points at those that it is made of, and copies nothing. */
final class Trace {
  /** The inputs' columns that it is itself. Null if it cannot be traced. */
  final @Nullable Collection<SourceColumn> sources;

  final List<Trace> parents;
  final @Nullable Sql sql;

  /** The cells of a pivot's array, or the keys behind the bits of a grouping id. */
  List<Trace> elements = Collections.emptyList();

  /** The last search that reached it. */
  int visit;

  private Trace(
      @Nullable Collection<SourceColumn> sources, List<Trace> parents, @Nullable Sql sql) {
    this.sources = sources;
    this.parents = parents;
    this.sql = sql;
  }

  static Trace unknown() {
    return source(null, null);
  }

  static Trace constant() {
    return source(Collections.emptyList(), null);
  }

  static Trace source(@Nullable Collection<SourceColumn> sources, @Nullable Sql sql) {
    return new Trace(sources, Collections.emptyList(), sql);
  }

  static Trace derived(List<Trace> parents, @Nullable Sql sql) {
    return new Trace(Collections.emptyList(), parents, sql);
  }

  static Trace union(List<Trace> alternatives) {
    return alternatives.size() == 1
        ? alternatives.get(0)
        : derived(alternatives, Sql.union(alternatives));
  }

  /** Masks its literals if that name marks a secret, as inlining it later would lose the name. */
  Trace named(String name) {
    return sql != null && sql.hasLiterals && Redaction.isSecretColumn(name)
        ? derived(Collections.singletonList(this), sql.masked())
        : this;
  }
}
