package dev.wakeline.collector.web;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.SetMultimap;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.lineage.ColumnTrace;
import dev.wakeline.collector.lineage.Direction;
import dev.wakeline.collector.lineage.EdgeState;
import dev.wakeline.collector.lineage.Job;
import dev.wakeline.collector.lineage.LineageGraph;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns edges, of tables or of a column's trace, into the arrows between a drawing's cards. */
final class Arrows {
  private record Ends(DatasetId from, DatasetId to) {}

  private Arrows() {}

  static Drawing.Arrow of(LineageGraph.Link link) {
    return arrow(new Ends(link.fromId(), link.toId()), link.state(), link.note(), link.jobs());
  }

  static Drawing.Trace of(ColumnPanel panel) {
    ColumnTrace trace = panel.trace();
    ListMultimap<String, ColumnTrace.Hop> hops =
        Multimaps.index(trace.hops(), ColumnTrace.Hop::toId);
    SetMultimap<Ends, ColumnTrace.Evidence> grounds = LinkedHashMultimap.create();
    for (ColumnTrace.Link link : trace.edges()) {
      Ends ends = new Ends(panel.node(link.fromId()).dataset(), panel.node(link.toId()).dataset());
      hops.get(link.toId()).stream()
          .filter(hop -> !ends.from().equals(ends.to()) && takes(hop, link))
          .forEach(hop -> grounds.put(ends, hop.evidence()));
    }
    return new Drawing.Trace(
        panel.root().dataset(),
        panel.root().column(),
        trace.nodes().stream()
            .collect(
                groupingBy(
                    node -> node.dataset().toString(),
                    mapping(ColumnTrace.Node::column, toList()))),
        panel.gaps(Direction.UP).stream()
            .map(gap -> panel.node(gap.nodeId()).dataset())
            .distinct()
            .toList(),
        grounds.keySet().stream().map(ends -> arrow(ends, grounds.get(ends))).toList());
  }

  private static boolean takes(ColumnTrace.Hop hop, ColumnTrace.Link link) {
    return hop.sources().stream()
        .anyMatch(
            from -> from.urn().equals(link.from()) && from.column().equals(link.fromColumn()));
  }

  private static Drawing.Arrow arrow(Ends ends, Collection<ColumnTrace.Evidence> grounds) {
    ColumnTrace.Evidence best =
        Collections.min(grounds, Comparator.comparing(ColumnTrace.Evidence::state));
    return arrow(
        ends, best.state(), best.note(), grounds.stream().map(ColumnTrace.Evidence::job).toList());
  }

  private static Drawing.Arrow arrow(
      Ends ends, EdgeState state, @Nullable String note, List<Job> jobs) {
    return new Drawing.Arrow(
        ends.from(),
        ends.to(),
        state,
        jobs.stream().allMatch(Job::declared),
        Say.toldAsText(note == null ? state.inWords() : note),
        makers(jobs));
  }

  /** One of each label. */
  static List<Drawing.Maker> makers(List<Job> jobs) {
    Set<String> labels = new HashSet<>();
    return jobs.stream().filter(job -> labels.add(job.label())).map(Arrows::maker).toList();
  }

  private static Drawing.Maker maker(Job job) {
    String label = Say.toldAsText(job.label());
    String name = job.name();
    return job.kind() == Job.Kind.NAMED
        ? new Drawing.Maker(
            name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf(':')) + 1),
            label,
            Href.job(name).toString())
        : new Drawing.Maker(label, label, null);
  }
}
