package dev.wakeline.collector.identity;

import org.jspecify.annotations.Nullable;

/**
 * What a reported name or path meant.
 *
 * @param name the table's name, or the path of the folder, that led to the dataset
 * @param partition the partition that a path lies in; else empty
 * @param home what the identity rules make of the name
 * @param shard the shard of the dataset that it is; null if it is all of it
 */
public record Target(DatasetId dataset, Urn name, String partition, Urn home, @Nullable Urn shard) {

  /** For a name that no rule has led elsewhere. */
  public Target(DatasetId dataset, Urn name, String partition) {
    this(dataset, name, partition, name, null);
  }

  /** Whether a path led to a dataset of its own, and not to a table. */
  public boolean isFolder() {
    return name.isPath() && dataset.equals(DatasetId.bornAs(name, 0));
  }
}
