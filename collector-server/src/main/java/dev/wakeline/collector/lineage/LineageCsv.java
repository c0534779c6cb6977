package dev.wakeline.collector.lineage;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Maps;
import dev.wakeline.collector.http.Csv;
import dev.wakeline.collector.runs.RunView;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Edges and column traces for a spreadsheet. A file that is cut says so in its last row. */
public final class LineageCsv {
  public static final String FILE_NAME = "lineage.csv";
  private static final String CUT = "Cut at the limit. There is more.";

  private LineageCsv() {}

  public static Csv of(
      List<LineageGraph.Link> links, boolean truncated, Marks.Reader labels, Sql sql) {
    Marks marks =
        labels.on(
            links.stream().flatMap(link -> Stream.of(link.fromId(), link.toId())).toList(), sql);
    Csv csv = new Csv();
    csv.row(
        "from",
        "to",
        "state",
        "jobs",
        "first seen",
        "last seen",
        "last run",
        "note",
        "from sensitive",
        "to sensitive");
    for (LineageGraph.Link link : links) {
      csv.row(
          link.from(),
          link.to(),
          link.state().inWords(),
          link.jobs().stream().map(Job::label).distinct().collect(joining(", ")),
          link.firstSeen(),
          link.lastSeen(),
          link.lastRunId(),
          link.note(),
          marks.onAllOf(link.fromId()),
          marks.onAllOf(link.toId()));
    }
    return ended(csv, truncated);
  }

  /** A row for each source of each hop, one for a constant, and one for each unknown hop. */
  public static Csv of(ColumnTrace trace) {
    Map<String, ColumnTrace.Node> nodes = Maps.uniqueIndex(trace.nodes(), ColumnTrace.Node::id);
    Csv csv = new Csv();
    csv.row(
        "from",
        "from column",
        "to",
        "to column",
        "expression",
        "job",
        "unknown because",
        "to sensitive");
    for (ColumnTrace.Hop hop : trace.hops()) {
      ColumnTrace.Node to = requireNonNull(nodes.get(hop.toId()));
      String job = hop.evidence().job().label();
      if (hop.sources().isEmpty()) {
        csv.row(null, null, to.urn(), to.column(), hop.expression(), job, null, to.sensitive());
      }
      for (RunView.ColumnSource from : hop.sources()) {
        csv.row(
            from.urn(),
            from.column(),
            to.urn(),
            to.column(),
            hop.expression(),
            job,
            null,
            to.sensitive());
      }
    }
    for (ColumnTrace.Gap gap : trace.gaps()) {
      ColumnTrace.Node near = requireNonNull(nodes.get(gap.nodeId()));
      String job = gap.evidence().job().label();
      if (gap.direction() == Direction.UP) {
        csv.row(null, null, near.urn(), near.column(), null, job, gap.reason(), near.sensitive());
      } else {
        csv.row(near.urn(), near.column(), gap.urn(), null, null, job, gap.reason(), null);
      }
    }
    return ended(csv, trace.truncated());
  }

  private static Csv ended(Csv csv, boolean truncated) {
    if (truncated) {
      csv.row(CUT);
    }
    return csv;
  }
}
