package dev.wakeline.collector.lineage;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.wakeline.collector.columns.Derivation;
import dev.wakeline.collector.disclosure.StoredText;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.runs.RunView;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where one column's values come from, and where they go.
 *
 * @param nodes the column that was asked about comes first
 * @param edges from each direct source to what it feeds
 * @param clauses those of the hops' statements
 * @param truncated whether the limit left anything out
 */
public record ColumnTrace(
    List<Node> nodes,
    List<Link> edges,
    List<Hop> hops,
    List<Restriction> clauses,
    List<IndirectUse> indirectUses,
    List<Gap> gaps,
    boolean truncated) {

  /**
   * One column of one dataset.
   *
   * @param missing whether the dataset's schema is known, and has no such column today
   * @param depth hops from the first node: negative upstream, positive downstream
   * @param beyondDepth whether the trace goes on past the depth asked for
   * @param sensitive its labels in words, once the trace is {@link ColumnTrace#markedBy marked}
   */
  public record Node(
      String id,
      @JsonIgnore DatasetId dataset,
      Urn urn,
      int incarnation,
      String name,
      String column,
      String type,
      boolean dropped,
      boolean missing,
      int depth,
      boolean beyondDepth,
      String sensitive) {
    private Node markedBy(Marks marks) {
      String labels = marks.onColumn(dataset, column);
      return new Node(
          id,
          dataset,
          urn,
          incarnation,
          name,
          column,
          type,
          dropped,
          missing,
          depth,
          beyondDepth,
          labels);
    }
  }

  public List<DatasetId> datasets() {
    return nodes.stream().map(Node::dataset).distinct().toList();
  }

  public ColumnTrace markedBy(Marks marks) {
    List<Node> marked = nodes.stream().map(node -> node.markedBy(marks)).toList();
    return new ColumnTrace(marked, edges, hops, clauses, indirectUses, gaps, truncated);
  }

  /** The hops of all jobs between two columns, as one. */
  public record Link(
      Urn from, Urn to, String fromColumn, String toColumn, String fromId, String toId) {}

  /**
   * The statement that something was last seen in. A declaration has no run. {@code note} gives the
   * grounds for a state other than current.
   */
  public record Evidence(
      Job job, @Nullable String runId, Instant time, EdgeState state, @Nullable String note) {}

  /**
   * How one statement makes one column.
   *
   * @param direction the side of the first node on which the walk met it
   * @param sources all of the direct ones, whether or not they are nodes
   */
  public record Hop(
      String toId,
      Direction direction,
      @Nullable StoredText expression,
      List<RunView.ColumnSource> sources,
      Evidence evidence) {}

  /** A filter, join, grouping or sort in the statement with which a run makes a dataset. */
  public record Restriction(
      Urn urn,
      @Nullable String runId,
      Derivation.Kind kind,
      List<RunView.ColumnSource> sources,
      @Nullable StoredText expression) {}

  /** A column downstream decides which rows a dataset gets, or their order. */
  public record IndirectUse(
      String fromId,
      Urn urn,
      int incarnation,
      Derivation.Kind kind,
      @Nullable StoredText expression,
      Evidence evidence) {}

  /**
   * The trace may go on from the node, through a statement that writes this dataset.
   *
   * @param reads upstream, the datasets among which the node's sources lie
   * @param filledFrom the datasets that jobs copy into the paths among those, such as the MySQL
   *     table behind a landing folder
   */
  public record Gap(
      String nodeId,
      Direction direction,
      Urn urn,
      int incarnation,
      StoredText reason,
      List<Urn> reads,
      List<Urn> filledFrom,
      Evidence evidence) {}
}
