package dev.wakeline.collector.runs;

import dev.wakeline.collector.identity.Target;
import dev.wakeline.collector.identity.Urn;

/**
 * A dataset that a run read.
 *
 * @param direct false if the run read it only through a view
 * @param throughTemporary whether it reached the run by way of a temporary table
 */
public record Read(
    Target target,
    Urn reportedAs,
    Partitions partitions,
    boolean direct,
    boolean moved,
    boolean throughTemporary,
    Scan scan) {

  /** Joins two reads of one dataset. */
  Read and(Read other) {
    return new Read(
        target,
        reportedAs,
        partitions.and(other.partitions),
        direct || other.direct,
        moved && other.moved,
        throughTemporary && other.throughTemporary,
        scan.and(other.scan));
  }
}
