package dev.wakeline.collector.lineage;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Urn;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The datasets around one, and the edges between them.
 *
 * @param nodes the dataset that was asked about comes first
 * @param truncated whether the limit on nodes left any out
 * @param hidden how many edges were left out for being stale, one-off, or those of a removed job
 */
public record LineageGraph(List<Node> nodes, List<Link> edges, boolean truncated, int hidden) {
  /**
   * One dataset.
   *
   * @param id tells apart incarnations, which share a URN
   * @param depth hops from the first node: negative upstream, positive downstream
   * @param omitted how many of its neighbours the limit left out
   * @param beyondDepth how many of its edges lead on past the depth asked for
   */
  public record Node(
      DatasetId id,
      Urn urn,
      int incarnation,
      String name,
      String type,
      boolean dropped,
      int depth,
      int omitted,
      int beyondDepth) {}

  /**
   * The edges of all jobs between two datasets, as one. If any was observed, its times are theirs.
   *
   * @param note the grounds for its state, in words
   * @param lastRunId null if it is only declared, or last known from a view's text
   */
  public record Link(
      Urn from,
      Urn to,
      DatasetId fromId,
      DatasetId toId,
      EdgeState state,
      @Nullable String note,
      Instant firstSeen,
      Instant lastSeen,
      @Nullable String lastRunId,
      List<Job> jobs) {
    /** Whether it rests on someone's word alone. */
    @JsonProperty
    public boolean declared() {
      return jobs.stream().allMatch(Job::declared);
    }

    /** The end that lies that way from the other. */
    public DatasetId farId(Direction way) {
      return way == Direction.UP ? fromId : toId;
    }
  }
}
