package dev.wakeline.collector.metrics;

import static java.util.stream.Collectors.toSet;

import dev.wakeline.collector.columns.Derivation;
import dev.wakeline.collector.disclosure.StoredText;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.lineage.ColumnTrace;
import dev.wakeline.collector.lineage.ColumnWalk;
import dev.wakeline.collector.lineage.Direction;
import dev.wakeline.collector.lineage.LineageQuery;
import dev.wakeline.collector.runs.ResolvedRuns;
import dev.wakeline.collector.runs.RunKey;
import dev.wakeline.collector.runs.RunView;
import dev.wakeline.collector.runs.Runs;
import dev.wakeline.collector.sizes.Sizes;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts together what lineage, runs and sizes know of a metric's columns. */
final class HoldingColumns {
  private static final int MAX_DEPTH = 20;

  /** Shared among the columns, so that a metric with many takes no longer to show. */
  private static final int NODES_IN_ALL = 100;

  private static final int MAX_BUILDS = 5;

  private final Sql sql;
  private final Clock clock;

  HoldingColumns(Sql sql, Clock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  List<HoldingColumn> describe(List<PinnedColumn> columns) {
    return columns.stream().map(held -> describe(held, NODES_IN_ALL / columns.size())).toList();
  }

  private HoldingColumn describe(PinnedColumn held, int maxNodes) {
    Optional<Dataset> table = Optional.ofNullable(held.dataset());
    Optional<Dataset> live = table.filter(known -> held.state() == PinnedColumn.State.PRESENT);
    Optional<Definition.Field> field = Optional.ofNullable(held.field());
    LineageQuery query = new LineageQuery(Direction.UP, MAX_DEPTH, maxNodes, null, false);
    Optional<ColumnTrace> trace =
        live.map(dataset -> ColumnWalk.from(dataset, held.name().column(), query, sql));
    return new HoldingColumn(
        held.name().urn(),
        table.map(Dataset::incarnation).orElse(null),
        held.name().column(),
        held.state(),
        field.map(Definition.Field::type).orElse(null),
        field.map(Definition.Field::comment).orElse(null),
        live.flatMap(new Runs(sql, clock)::lastWrite).orElse(null),
        live.flatMap(dataset -> new Sizes(sql).of(dataset, clock.instant()).watermark())
            .orElse(null),
        trace.map(this::buildsIn).orElse(List.of()),
        trace.map(HoldingColumns::originsIn).orElse(List.of()),
        trace.filter(HoldingColumns::isComplete).isPresent());
  }

  private List<HoldingColumn.Build> buildsIn(ColumnTrace trace) {
    String root = trace.nodes().get(0).id();
    return Stream.concat(
            trace.hops().stream()
                .filter(hop -> hop.toId().equals(root))
                .map(hop -> build(trace, hop.expression(), null, hop.evidence())),
            trace.gaps().stream()
                .filter(gap -> gap.nodeId().equals(root))
                .map(gap -> build(trace, null, gap.reason().shown(), gap.evidence())))
        .limit(MAX_BUILDS)
        .toList();
  }

  private HoldingColumn.Build build(
      ColumnTrace trace,
      @Nullable StoredText expression,
      @Nullable String unknownBecause,
      ColumnTrace.Evidence evidence) {
    return new HoldingColumn.Build(
        expression,
        unknownBecause,
        trace.clauses().stream()
            .filter(clause -> clause.urn().equals(trace.nodes().get(0).urn()))
            .filter(clause -> Objects.equals(clause.runId(), evidence.runId()))
            .filter(clause -> clause.kind() != Derivation.Kind.SORT)
            .map(clause -> new HoldingColumn.Clause(clause.kind(), clause.expression()))
            .toList(),
        evidence,
        Optional.ofNullable(evidence.runId())
            .flatMap(id -> new ResolvedRuns(sql).find(RunKey.of(id)))
            .flatMap(run -> run.reported().facts().getSchedulerJob())
            .map(RunView.Scheduled::of)
            .orElse(null));
  }

  private static List<RunView.ColumnSource> originsIn(ColumnTrace trace) {
    Set<String> fed = trace.edges().stream().map(ColumnTrace.Link::toId).collect(toSet());
    return trace.nodes().stream()
        .skip(1)
        .filter(node -> !fed.contains(node.id()))
        .map(node -> new RunView.ColumnSource(node.urn(), node.incarnation(), node.column()))
        .toList();
  }

  private static boolean isComplete(ColumnTrace trace) {
    return !trace.truncated()
        && trace.gaps().isEmpty()
        && trace.nodes().stream().noneMatch(ColumnTrace.Node::beyondDepth);
  }
}
