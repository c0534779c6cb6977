package dev.wakeline.collector.workflow;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ListMultimap;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** When each job of an execution could start, and which chain of jobs decided its length. */
public final class Progress {
  /** The job whose end let another start, and that end. The first jobs wait for none. */
  private record Release(@Nullable Node by, Instant at) {}

  private final FlowRun execution;
  private final Dag dag;
  private final ListMultimap<String, Attempt> attempts;
  private final Map<String, Release> releases = new HashMap<>();

  public Progress(FlowRun execution, Dag dag, ListMultimap<String, Attempt> attempts) {
    this.execution = execution;
    this.dag = dag;
    this.attempts = attempts;
    dag.nodes().forEach(node -> releases.put(node.path(), releaseOf(node)));
  }

  /** One that never ran, such as a branch not taken, passes on what it waited for itself. */
  private Release releaseOf(Node node) {
    Instant start = startOf(node).orElse(Instant.MAX);
    return dag.jobsBefore(node).stream()
        .map(
            before ->
                lastEndOf(before, start)
                    .map(end -> new Release(before, end))
                    .orElse(requireNonNull(releases.get(before.path()))))
        .filter(release -> !release.at().isAfter(start))
        .max(Comparator.comparing(Release::at))
        .orElse(new Release(null, execution.submittedAt()));
  }

  private Optional<Instant> startOf(Node node) {
    return attempts.get(node.path()).stream()
        .flatMap(attempt -> Stream.ofNullable(attempt.startedAt()))
        .findFirst();
  }

  private Optional<Instant> lastEndOf(Node node, Instant atLatest) {
    return attempts.get(node.path()).stream()
        .filter(Attempt::ran)
        .flatMap(attempt -> Stream.ofNullable(attempt.endedAt()))
        .filter(end -> !end.isAfter(atLatest))
        .max(Comparator.naturalOrder());
  }

  /** Nothing for a node that has not run, or whose place in the DAG is not known. */
  public Optional<Instant> readyAt(String path) {
    return attempts.get(path).stream().anyMatch(Attempt::ran)
        ? Optional.ofNullable(releases.get(path)).map(Release::at)
        : Optional.empty();
  }

  /** The paths of the chain that leads to the job that ended last, or has run longest so far. */
  public Set<String> criticalPath() {
    Node last =
        dag.nodes().stream()
            .filter(node -> !dag.holdsNodes(node) && readyAt(node.path()).isPresent())
            .max(
                Comparator.comparing(this::endOf)
                    .thenComparing(node -> startOf(node).orElseThrow(), Comparator.reverseOrder()))
            .orElse(null);
    return Stream.iterate(
            last, Objects::nonNull, node -> requireNonNull(releases.get(node.path())).by())
        .map(Node::path)
        .collect(toSet());
  }

  private Instant endOf(Node node) {
    List<Attempt> own = attempts.get(node.path());
    return requireNonNullElse(own.get(own.size() - 1).endedAt(), Instant.MAX);
  }
}
