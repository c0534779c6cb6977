package dev.wakeline.collector.identity;

/**
 * What a reported name or path meant.
 *
 * @param name the table's name, or the path of the folder, that led to the dataset
 * @param partition the partition that a path lies in; else empty
 */
public record Target(DatasetId dataset, Urn name, String partition) {
  /** Whether a path led to a dataset of its own, and not to a table. */
  public boolean isFolder() {
    return name.isPath() && dataset.equals(DatasetId.bornAs(name, 0));
  }
}
