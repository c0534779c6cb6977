package dev.wakeline.collector.runs;

import dev.wakeline.collector.identity.Target;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.events.Input;
import java.util.List;
import java.util.stream.Stream;

/**
 * A dataset that a run read.
 *
 * @param direct false if the run read it only through a view
 * @param throughTemporary whether it reached the run by way of a temporary table
 * @param inputs those that led to it: the run's own, and those of the runs that fed it
 */
public record Read(
    Target target,
    Urn reportedAs,
    Partitions partitions,
    boolean direct,
    boolean moved,
    boolean throughTemporary,
    List<Input> inputs) {

  /** Joins two reads of one dataset. */
  Read and(Read other) {
    return new Read(
        target,
        reportedAs,
        partitions.and(other.partitions),
        direct || other.direct,
        moved && other.moved,
        throughTemporary && other.throughTemporary,
        Stream.concat(inputs.stream(), other.inputs.stream()).toList());
  }
}
