package dev.wakeline.collector.identity;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table, view, topic or path, as it is now or was when dropped.
 *
 * @param incarnation counts from 1 among the unrelated tables that ended up with this URN
 * @param declared false for what lies outside the warehouse, and for a table that runs have named
 *     but none has seen
 * @param contents the names under which the files that it now holds could be written
 */
public record Dataset(
    DatasetId id,
    Urn urn,
    int incarnation,
    boolean declared,
    @Nullable Long definition,
    @Nullable Long createdAt,
    List<Stay> contents,
    @Nullable Long droppedAt,
    List<Urn> formerNames) {

  /** Whether what a run wrote under that name is what it holds, and was not swapped out since. */
  public boolean holdsWriteTo(Urn name, long time) {
    return contents.stream()
        .anyMatch(stay -> stay.name().equals(name) && stay.since() <= time && time < stay.until());
  }

  /** With the id of the dataset that it is merged into. */
  public Dataset as(DatasetId whole) {
    return new Dataset(
        whole, urn, incarnation, declared, definition, createdAt, contents, droppedAt, formerNames);
  }

  public boolean dropped() {
    return droppedAt != null;
  }
}
