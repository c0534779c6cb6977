package dev.wakeline.collector.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.wakeline.collector.flows.ExecutionSummary;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.runs.RunView;
import dev.wakeline.collector.work.JobInExecution;
import dev.wakeline.collector.workflow.FlowRef;
import dev.wakeline.collector.workflow.FlowRun;
import java.net.URLEncoder;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The address of a page. Values are encoded here, and nowhere else. */
record Href(String path, Map<String, String> parameters) {
  static Href to(String path) {
    return new Href(path, Map.of());
  }

  /** The path with those of the request's parameters that are named. */
  static Href keeping(String path, Parameters request, String... names) {
    Href href = to(path);
    for (String name : names) {
      href = href.with(name, request.optional(name).orElse(null));
    }
    return href;
  }

  /** Whatever bears the name. It still works after a rename. */
  static Href dataset(Urn urn) {
    return to("/dataset").with("urn", urn);
  }

  static Href dataset(Urn urn, int incarnation) {
    return dataset(urn).with("incarnation", incarnation);
  }

  /** Only a dropped dataset needs its incarnation, since another may bear its name now. */
  static Href dataset(Urn urn, int incarnation, boolean dropped) {
    return dropped ? dataset(urn, incarnation) : dataset(urn);
  }

  static Href column(RunView.ColumnSource source) {
    return dataset(source.urn(), source.incarnation()).with("column", source.column());
  }

  static Href run(String id) {
    return to("/run").with("id", id);
  }

  static Href job(String name) {
    return to("/job").with("name", name);
  }

  static Href flow(String name, String cluster) {
    return to("/flow").with("name", name).with("cluster", cluster);
  }

  static Href flow(FlowRef flow, String cluster) {
    return flow(flow.name(), cluster);
  }

  static Href execution(FlowRun execution) {
    return execution(ExecutionSummary.of(execution));
  }

  static Href execution(ExecutionSummary execution) {
    return to("/execution")
        .with("id", execution.id())
        .with("flow", execution.flow())
        .with("cluster", execution.cluster());
  }

  static Href execution(JobInExecution job) {
    return to("/execution")
        .with("id", job.executionId())
        .with("flow", FlowRef.name(job.scheduler(), job.project(), job.flow()))
        .with("cluster", job.cluster());
  }

  /** A null value takes the parameter away. */
  Href with(String name, @Nullable Object value) {
    Map<String, String> changed = new LinkedHashMap<>(parameters);
    changed.compute(name, (key, old) -> value == null ? null : value.toString());
    return new Href(path, changed);
  }

  Href withAllOf(Href other) {
    Map<String, String> both = new LinkedHashMap<>(parameters);
    both.putAll(other.parameters);
    return new Href(path, both);
  }

  /** To append to an address whose last parameter is empty. */
  static String encoded(String value) {
    return URLEncoder.encode(value, UTF_8);
  }

  @Override
  public String toString() {
    return parameters.isEmpty()
        ? path
        : parameters.entrySet().stream()
            .map(entry -> entry.getKey() + "=" + encoded(entry.getValue()))
            .collect(joining("&", path + "?", ""));
  }
}
