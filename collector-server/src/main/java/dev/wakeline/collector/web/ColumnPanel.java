package dev.wakeline.collector.web;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import dev.wakeline.collector.labels.LabelMarks;
import dev.wakeline.collector.labels.LabelTag;
import dev.wakeline.collector.lineage.ColumnTrace;
import dev.wakeline.collector.lineage.ColumnWalk;
import dev.wakeline.collector.lineage.Direction;
import dev.wakeline.collector.lineage.Job;
import dev.wakeline.collector.lineage.LineageQuery;
import dev.wakeline.collector.runs.RunView;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.workflow.ScheduledJob;
import dev.wakeline.collector.workflow.ScheduledJobs;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The trace of one column: each hop with its expression, its filters and the job that builds it.
 */
record ColumnPanel(
    WalkControls controls,
    ColumnTrace trace,
    Map<String, ColumnTrace.Node> nodes,
    Map<Job, ScheduledJob> places,
    LabelMarks labels) {
  private static final int MAX_SOURCES_SHOWN = 12;

  /** One row: a hop with the column that it makes. */
  record Step(ColumnTrace.Node column, ColumnTrace.Hop hop, List<ColumnTrace.Restriction> clauses) {
    List<RunView.ColumnSource> shownSources() {
      return hop.sources().subList(0, Math.min(hop.sources().size(), MAX_SOURCES_SHOWN));
    }
  }

  /** Null unless a column is asked for. */
  static @Nullable ColumnPanel read(WalkControls controls, Sql sql) {
    String column = controls.column();
    if (column == null) {
      return null;
    }
    ColumnTrace trace =
        ColumnWalk.from(controls.dataset("of", sql), column, controls.traceQuery(), sql);
    return new ColumnPanel(
        controls,
        trace,
        Maps.uniqueIndex(trace.nodes(), ColumnTrace.Node::id),
        placesIn(trace, sql),
        LabelMarks.on(trace.datasets(), sql));
  }

  private static Map<Job, ScheduledJob> placesIn(ColumnTrace trace, Sql sql) {
    ScheduledJobs scheduled = new ScheduledJobs(sql);
    Map<Job, ScheduledJob> places = new HashMap<>();
    Streams.concat(
            trace.hops().stream().map(ColumnTrace.Hop::evidence),
            trace.gaps().stream().map(ColumnTrace.Gap::evidence),
            trace.indirectUses().stream().map(ColumnTrace.IndirectUse::evidence))
        .map(ColumnTrace.Evidence::job)
        .filter(job -> job.kind() == Job.Kind.NAMED)
        .distinct()
        .forEach(job -> scheduled.find(job.name()).ifPresent(place -> places.put(job, place)));
    return places;
  }

  ColumnTrace.Node root() {
    return trace.nodes().get(0);
  }

  List<LabelTag> labelsOn(ColumnTrace.Node node) {
    return labels.of(node.dataset()).on(node.column()).stream().map(LabelTag::of).toList();
  }

  static Href sensitivityOf(ColumnTrace.Node node) {
    return SensitiveColumnPage.href(node.urn(), node.incarnation(), node.dropped(), node.column());
  }

  ColumnTrace.Node node(String id) {
    return requireNonNull(nodes.get(id));
  }

  Href href(ColumnTrace.Node node) {
    return controls
        .href(node.urn(), node.incarnation(), node.dropped())
        .with("column", node.column());
  }

  Href href(RunView.ColumnSource source) {
    return controls.href(source.urn(), source.incarnation()).with("column", source.column());
  }

  /** Where the sources that a row leaves out are listed. */
  static String allSourcesOf(Step step) {
    ColumnTrace.Evidence evidence = step.hop().evidence();
    String runId = evidence.runId();
    if (evidence.job().declared()) {
      return DeclarationPage.href(evidence.job().name()).toString();
    }
    return runId == null
        ? Href.dataset(step.column().urn()) + "#view-text"
        : Href.run(runId) + "#columns";
  }

  Optional<Integer> higherLimit() {
    int limit = controls.traceQuery().maxNodes();
    return Stream.of(Drawing.MAX_CARDS, LineageQuery.MAX_NODES)
        .filter(it -> it > limit)
        .findFirst();
  }

  boolean goes(Direction direction) {
    Direction asked = controls.query().direction();
    return asked == direction || asked == Direction.BOTH;
  }

  /** The nearest first. A statement's clauses are shown once, at its first hop, filters first. */
  List<Step> steps(Direction direction) {
    Map<String, List<ColumnTrace.Restriction>> unshown =
        trace.clauses().stream()
            .sorted(Comparator.comparing(ColumnTrace.Restriction::kind))
            .collect(
                groupingBy(clause -> clause.urn() + " " + clause.runId(), HashMap::new, toList()));
    List<Step> steps = new ArrayList<>();
    for (ColumnTrace.Hop hop : trace.hops()) {
      if (hop.direction() == direction) {
        ColumnTrace.Node column = node(hop.toId());
        List<ColumnTrace.Restriction> clauses =
            unshown.remove(column.urn() + " " + hop.evidence().runId());
        steps.add(new Step(column, hop, requireNonNullElse(clauses, List.of())));
      }
    }
    return steps;
  }

  List<ColumnTrace.Gap> gaps(Direction direction) {
    return trace.gaps().stream().filter(gap -> gap.direction() == direction).toList();
  }

  boolean endsAtDepth() {
    return trace.nodes().stream().anyMatch(ColumnTrace.Node::beyondDepth);
  }

  /** Null for a job that no scheduler has told of. */
  @Nullable ScheduledJob placeOf(Job job) {
    return places.get(job);
  }
}
