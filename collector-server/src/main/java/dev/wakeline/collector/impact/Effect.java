package dev.wakeline.collector.impact;

import com.google.common.collect.Sets;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.schema.Difference;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a change comes to for one dataset: the changed one, or one downstream of it.
 *
 * @param dataset null for a table that the catalog does not hold
 * @param failure for a view that can no longer be read, why
 * @param suspect what derives from a change further up
 * @param causes empty for the changed table itself
 */
record Effect(
    Urn name,
    @Nullable DatasetId dataset,
    Shift shift,
    @Nullable String failure,
    Taint suspect,
    int depth,
    Set<Cause> causes) {
  static Effect origin(Urn name, @Nullable DatasetId dataset, Shift shift) {
    return new Effect(name, dataset, shift, null, Taint.NONE, 0, Set.of());
  }

  /** The same, for a shard or another address of its table. */
  Effect under(Urn other) {
    return new Effect(other, dataset, shift, failure, suspect, depth, causes);
  }

  boolean isOrigin() {
    return depth == 0 && causes.isEmpty();
  }

  boolean isEmpty() {
    return shift.differences().isEmpty() && failure == null && suspect.isEmpty();
  }

  /** What can still be read, but with other values. */
  Taint altered() {
    return suspect.and(
        new Taint(
            Sets.union(shift.columns(Difference.Kind.COLUMN_RETYPED), shift.displaced()),
            !shift.ofData().isEmpty()));
  }

  /** That, and what is no longer there. */
  Taint changed() {
    return altered()
        .and(
            new Taint(
                shift.columns(Difference.Kind.COLUMN_REMOVED, Difference.Kind.COLUMN_RENAMED),
                shift.gone()));
  }

  Set<Cause> causesOf(@Nullable String column) {
    return isOrigin() ? Set.of(new Cause(name, column)) : causes;
  }

  @Override
  public String toString() {
    return name.label();
  }
}
