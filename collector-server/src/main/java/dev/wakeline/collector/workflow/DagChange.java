package dev.wakeline.collector.workflow;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** How one DAG differs from another. Each list holds the paths of nodes. */
record DagChange(List<String> added, List<String> removed, List<String> altered) {
  private static final int MAX_NAMED = 5;

  static DagChange between(Dag before, Dag after) {
    return new DagChange(
        paths(after, node -> before.find(node.path()).isEmpty()),
        paths(before, node -> after.find(node.path()).isEmpty()),
        paths(
            after, node -> before.find(node.path()).filter(old -> !old.equals(node)).isPresent()));
  }

  private static List<String> paths(Dag dag, Predicate<Node> chosen) {
    return dag.nodes().stream().filter(chosen).map(Node::path).toList();
  }

  /** Such as "added clean; removed tidy". */
  String inWords() {
    return Stream.of(
            phrase("added %s", added),
            phrase("removed %s", removed),
            phrase("changed the dependencies or type of %s", altered))
        .flatMap(Optional::stream)
        .collect(joining("; "));
  }

  private static Optional<String> phrase(String form, List<String> paths) {
    String some = String.join(", ", Iterables.limit(paths, MAX_NAMED));
    int more = paths.size() - MAX_NAMED;
    return paths.isEmpty()
        ? Optional.empty()
        : Optional.of(form.formatted(more > 0 ? some + " and " + more + " more" : some));
  }
}
