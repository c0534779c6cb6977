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
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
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
  private final Map<String, NavigableMap<Instant, Release>> ends = new HashMap<>();

  public Progress(FlowRun execution, Dag dag, ListMultimap<String, Attempt> attempts) {
    this.execution = execution;
    this.dag = dag;
    this.attempts = attempts;
    dag.nodes().forEach(node -> releases.put(node.path(), releaseOf(node)));
  }

  private Release releaseOf(Node node) {
    return releaseOf(node, startOf(node).orElse(Instant.MAX));
  }

  /** The first jobs of a sub-flow wait for what that does. */
  private Release releaseOf(Node node, Instant start) {
    Node parent = node.dependsOn().isEmpty() ? dag.parentOf(node).orElse(null) : null;
    if (parent != null) {
      Release inherited = requireNonNull(releases.get(parent.path()));
      return inherited.by() == null || !inherited.at().isAfter(start)
          ? inherited
          : releaseOf(parent, start);
    }
    return node.dependsOn().stream()
        .flatMap(
            path -> Stream.ofNullable(ends.computeIfAbsent(path, this::endsOf).floorEntry(start)))
        .map(Map.Entry::getValue)
        .max(Comparator.comparing(Release::at))
        .orElse(new Release(null, execution.submittedAt()));
  }

  /** A job that never ran, such as a branch not taken, passes on what it waited for itself. */
  private NavigableMap<Instant, Release> endsOf(String path) {
    NavigableMap<Instant, Release> found = new TreeMap<>();
    for (Node job : dag.lastJobsOf(dag.find(path).orElseThrow()).toList()) {
      attempts.get(job.path()).stream()
          .filter(Attempt::ran)
          .flatMap(attempt -> Stream.ofNullable(attempt.endedAt()))
          .forEach(end -> found.put(end, new Release(job, end)));
      Release own = requireNonNull(releases.get(job.path()));
      found.putIfAbsent(own.at(), own);
    }
    return found;
  }

  private Optional<Instant> startOf(Node node) {
    return attempts.get(node.path()).stream()
        .flatMap(attempt -> Stream.ofNullable(attempt.startedAt()))
        .findFirst();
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
    Attempt last = own.get(own.size() - 1);
    return last.goesOnIn(execution)
        ? Instant.MAX
        : requireNonNullElse(last.endedAt(), startOf(node).orElseThrow());
  }
}
