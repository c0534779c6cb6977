package dev.wakeline.collector.web;

import com.google.common.collect.Multimaps;
import dev.wakeline.collector.flows.FlowSummary;
import dev.wakeline.collector.flows.FlowTree;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.workflow.FlowRef;
import java.time.Clock;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The tree of projects, flows, sub-flows and jobs. */
record WorkflowsPage(
    Status status, FlowTree tree, String words, @Nullable String project, Pager pager) {
  static final String PATH = "/workflows";

  static WorkflowsPage read(Parameters parameters, Sql sql, Clock clock) {
    FlowTree tree = FlowTree.read(parameters, sql, clock);
    return new WorkflowsPage(
        Status.read(sql),
        tree,
        parameters.optional("q").orElse(""),
        parameters.optional("project").orElse(null),
        Pager.of(
            Href.keeping(PATH, parameters, "project", "q", "limit"),
            "cursor",
            Paging.from(parameters),
            new Page<>(tree.items(), tree.next())));
  }

  static Href href(String project) {
    return Href.to(PATH).with("project", project);
  }

  static Href href(FlowSummary flow) {
    return href(FlowRef.name(flow.scheduler(), flow.project()));
  }

  /** Such as "shop", or "oozie" where there are no projects. */
  static String label(String project) {
    return project.endsWith(":")
        ? project.substring(0, project.length() - 1)
        : project.substring(project.indexOf(':') + 1);
  }

  Map<String, Collection<FlowTree.Branch>> byProject() {
    return Multimaps.index(
            tree.items(), it -> FlowRef.name(it.flow().scheduler(), it.flow().project()))
        .asMap();
  }

  boolean spansClusters() {
    return tree.items().stream().map(it -> it.flow().cluster()).distinct().count() > 1;
  }

  /** A long list stays folded, unless it shows what was searched for. */
  boolean unfolded() {
    return !words.isEmpty() || tree.items().stream().mapToInt(it -> it.nodes().size()).sum() <= 40;
  }
}
