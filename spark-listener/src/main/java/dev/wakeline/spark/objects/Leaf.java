package dev.wakeline.spark.objects;

import dev.wakeline.spark.run.DataObject;
import java.util.Collection;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** What a plan's leaf reads, and what that says about its columns. */
public final class Leaf {
  static final Leaf CONSTANT = new Leaf(Collections.emptyList(), null, null);

  /** Unless there is an obstacle or a snapshot, each of them has all of the leaf's columns. */
  public final Collection<DataObject> objects;

  /** Why the columns are unknown. */
  public final @Nullable String obstacle;

  public final @Nullable Snapshot snapshot;

  Leaf(Collection<DataObject> objects, @Nullable String obstacle, @Nullable Snapshot snapshot) {
    this.objects = objects;
    this.obstacle = obstacle;
    this.snapshot = snapshot;
  }
}
