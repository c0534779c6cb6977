package dev.wakeline.collector.runs;

import static java.util.stream.Collectors.toSet;

import dev.wakeline.collector.identity.Target;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.events.Input;
import java.util.List;
import java.util.Set;

/**
 * A dataset that a run read.
 *
 * @param direct false if the run read it only through a view
 * @param throughTemporary whether it reached the run by way of a temporary table
 * @param inputs those that led to it: the run's own, and those of the runs that fed it
 * @param shards those that it named, if the dataset is a logical table
 */
public record Read(
    Target target,
    Urn reportedAs,
    Partitions partitions,
    boolean direct,
    boolean moved,
    boolean throughTemporary,
    List<Input> inputs,
    Set<Urn> shards) {

  /** Joins the reads of one dataset. */
  static Read of(List<Read> reads) {
    Read first = reads.get(0);
    return new Read(
        first.target,
        first.reportedAs,
        reads.stream().map(Read::partitions).reduce(Partitions::and).orElseThrow(),
        reads.stream().anyMatch(Read::direct),
        reads.stream().allMatch(Read::moved),
        reads.stream().allMatch(Read::throughTemporary),
        reads.stream().flatMap(read -> read.inputs.stream()).toList(),
        reads.stream().flatMap(read -> read.shards.stream()).collect(toSet()));
  }
}
