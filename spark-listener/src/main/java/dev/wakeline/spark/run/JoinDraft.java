package dev.wakeline.spark.run;

import dev.wakeline.events.JoinKey;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;

/** Two inputs, and the columns that a query joins them on. */
public final class JoinDraft {
  /** For one run, however many queries or batches it has. */
  public static final int MAX_COUNT = 1_000;

  /** In all of a run's joins, which keeps them a small part of its event. */
  public static final int MAX_KEYS = 10_000;

  public final DataObject left;
  public final DataObject right;
  public final Set<JoinKey> keys = new LinkedHashSet<>();

  /** Whether a further condition ties the two. */
  public boolean partial;

  public JoinDraft(DataObject left, DataObject right) {
    this.left = left;
    this.right = right;
  }

  @Override
  public boolean equals(Object other) {
    if (!(other instanceof JoinDraft)) {
      return false;
    }
    JoinDraft join = (JoinDraft) other;
    return left.equals(join.left)
        && right.equals(join.right)
        && keys.equals(join.keys)
        && partial == join.partial;
  }

  @Override
  public int hashCode() {
    return Objects.hash(left, right, keys, partial);
  }
}
