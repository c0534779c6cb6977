package dev.wakeline.collector.web;

import static java.util.stream.Collectors.joining;

import dev.wakeline.collector.flows.FlowView;
import dev.wakeline.collector.flows.NodeView;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;

/** One flow. */
record FlowPage(Status status, FlowView view, Href href, Pager pager) {
  static FlowPage read(Parameters parameters, Sql sql, Clock clock) {
    FlowView view = FlowView.read(parameters, sql, clock);
    Href self =
        Href.keeping(
            "/flow", parameters, "name", "cluster", "version", "month", "from", "to", "limit");
    return new FlowPage(
        Status.read(sql),
        view,
        self,
        Pager.of(self, "cursor", Paging.from(parameters), new Page<>(view.items(), view.next())));
  }

  /** Such as "azkaban project shop". */
  String home() {
    return view.flow().project() == null
        ? view.flow().scheduler()
        : Say.text("{0} project {1}", view.flow().scheduler(), view.flow().project());
  }

  boolean showsEarlierVersion() {
    return view.versions().stream().anyMatch(version -> version.number() > view.version());
  }

  /** Such as "extract, clean", without the sub-flow that they share with the node. */
  static String waitsFor(NodeView node) {
    int holder = node.path().length() - node.name().length();
    return node.dependsOn().stream()
        .map(path -> path.regionMatches(0, node.path(), 0, holder) ? path.substring(holder) : path)
        .collect(joining(", "));
  }
}
