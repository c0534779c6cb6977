package dev.wakeline.collector.lineage;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import com.google.common.collect.Maps;
import dev.wakeline.collector.identity.Dataset;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** How the edges of all jobs between two datasets stand. The best of them speaks for the rest. */
record Verdict(Map<Edge, Condition> conditions) {
  EdgeState state() {
    return Collections.min(conditions.values(), Comparator.comparing(Condition::state)).state();
  }

  /** {@code far} lies that way from {@code near}. */
  LineageGraph.Link link(Dataset near, Direction way, Dataset far) {
    return way == Direction.UP ? link(far, near) : link(near, far);
  }

  private LineageGraph.Link link(Dataset from, Dataset to) {
    EdgeState state = state();
    List<Edge> inState =
        List.copyOf(Maps.filterValues(conditions, found -> found.state() == state).keySet());
    List<Edge> observed =
        inState.stream().filter(edge -> !edge.producer().job().declared()).toList();
    List<Edge> dated = observed.isEmpty() ? inState : observed;
    Edge first = Collections.min(dated, Comparator.comparingLong(Edge::firstSeen));
    Edge last =
        Collections.max(
            dated, Comparator.comparingLong(Edge::lastSeen).thenComparing(Edge::lastRunId));
    return new LineageGraph.Link(
        from.urn(),
        to.urn(),
        from.id(),
        to.id(),
        state,
        requireNonNull(conditions.get(last)).note(),
        Instant.ofEpochMilli(first.firstSeen()),
        Instant.ofEpochMilli(last.lastSeen()),
        Strings.emptyToNull(last.lastRunId()),
        inState.stream()
            .map(edge -> new Job(edge.producer().job().kind(), edge.producer().job().name(), ""))
            .distinct()
            .sorted(Comparator.comparing(Job::kind).thenComparing(Job::name))
            .toList());
  }
}
