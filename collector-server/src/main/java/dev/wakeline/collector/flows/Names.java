package dev.wakeline.collector.flows;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Ascii;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.workflow.Executions;
import dev.wakeline.collector.workflow.FlowRef;
import dev.wakeline.collector.workflow.FlowRun;
import dev.wakeline.collector.workflow.Workflow;
import dev.wakeline.collector.workflow.Workflows;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds what a request names. A name may lack its scheduler, and is refused if that is ambiguous.
 */
final class Names {
  private static final int MAX_QUOTED = 200;

  private final Sql sql;
  private final Parameters asked;

  Names(Sql sql, Parameters asked) {
    this.sql = sql;
    this.asked = asked;
  }

  /** Where a scheduler has no projects, its own name stands for one. */
  Optional<String> project(List<Workflows.Project> projects) {
    Set<String> known = projects.stream().map(Workflows.Project::name).collect(toSet());
    return asked
        .optional("project")
        .map(name -> known.contains(FlowRef.name(name)) ? FlowRef.name(name) : name)
        .map(name -> onlyKnown("project", name, known::contains));
  }

  Workflow flow() {
    String name = asked.required("name", Function.identity());
    Workflows flows = new Workflows(sql);
    return only(
        "flow",
        name,
        meanings(name, flows::named).stream()
            .filter(flow -> fits("cluster", flow.cluster()))
            .toList(),
        flow -> flow.ref().name() + " with cluster " + flow.cluster());
  }

  /** Of a scheduler's job, or one that only runs have named. */
  String job(Predicate<String> known) {
    return onlyKnown("job", asked.required("name", Function.identity()), known);
  }

  private String onlyKnown(String kind, String name, Predicate<String> known) {
    return only(
        kind, name, meanings(name, whole -> Stream.of(whole).filter(known).toList()), it -> it);
  }

  FlowRun execution() {
    String id = asked.required("id", Function.identity());
    return only(
        "execution",
        id,
        new Executions(sql)
            .withId(id).stream()
                .filter(run -> fits("cluster", run.cluster()) && fits("flow", run.flow().name()))
                .toList(),
        run ->
            "%s with flow %s and cluster %s".formatted(run.id(), run.flow().name(), run.cluster()));
  }

  private <T> List<T> meanings(String name, Function<String, List<T>> lookup) {
    List<T> exact = lookup.apply(name);
    return exact.isEmpty()
        ? new Workflows(sql)
            .schedulers().stream()
                .flatMap(scheduler -> lookup.apply(FlowRef.name(scheduler, name)).stream())
                .toList()
        : exact;
  }

  private boolean fits(String parameter, String value) {
    return asked.optional(parameter).map(value::equals).orElse(true);
  }

  private static <T> T only(String kind, String name, List<T> found, Function<T, String> told) {
    String quoted = Ascii.truncate(name, MAX_QUOTED, "…");
    if (found.isEmpty()) {
      throw Problem.notFound(
          "No %s %s is known. See the list of workflows.".formatted(kind, quoted));
    } else if (found.size() > 1) {
      throw Problem.conflict(
          "More than one %s is called %s. Give %s."
              .formatted(kind, quoted, found.stream().map(told).collect(joining(", or "))));
    }
    return found.get(0);
  }
}
