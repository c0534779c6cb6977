package dev.wakeline.collector.identity;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table, view or path, as it is now or was when dropped.
 *
 * @param incarnation counts from 1 among the unrelated tables that ended up with this URN
 * @param declared false for a path, and for a table that runs have named but none has seen
 * @param relocatedAt when it was last pointed at other files
 */
public record Dataset(
    DatasetId id,
    Urn urn,
    int incarnation,
    boolean declared,
    @Nullable Long definition,
    @Nullable Long createdAt,
    @Nullable Long relocatedAt,
    @Nullable Long droppedAt,
    List<Urn> formerNames) {

  public boolean dropped() {
    return droppedAt != null;
  }
}
