package dev.wakeline.collector.workflow;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Multiset;
import dev.wakeline.events.FlowNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The nodes of a flow: each after those that it waits for, and a sub-flow's right after it. */
public final class Dag {
  static final int MAX_NODES = 50_000;
  static final int MAX_NESTING = 50;
  public static final Dag EMPTY = new Dag(List.of());

  private final List<Node> nodes;
  private final Map<String, Node> byPath;
  private final ImmutableListMultimap<Optional<String>, Node> byParent;
  private final ImmutableListMultimap<String, Node> byName;
  private final Set<String> subFlows;

  Dag(List<Node> ordered) {
    this.nodes = List.copyOf(ordered);
    this.byPath = Maps.uniqueIndex(nodes, Node::path);
    this.byParent = Multimaps.index(nodes, node -> Optional.ofNullable(node.parent()));
    this.byName = Multimaps.index(nodes, Node::name);
    this.subFlows =
        nodes.stream().flatMap(node -> Stream.ofNullable(node.subFlow())).collect(toSet());
  }

  /** The same DAG gives the same order, however its nodes were listed. */
  static Dag of(List<FlowNode> reported) {
    checkArgument(reported.size() <= MAX_NODES, "The flow has over %s nodes.", MAX_NODES);
    Map<String, Node> unique = new TreeMap<>();
    for (FlowNode node : reported) {
      checkArgument(!node.getPath().isBlank(), "A node of the flow has no name.");
      checkArgument(
          unique.put(node.getPath(), Node.of(node)) == null,
          "The flow has two nodes named %s.",
          node.getPath());
    }
    List<Node> ordered = new ArrayList<>();
    new Dag(List.copyOf(unique.values())).addInOrder(null, 0, ordered);
    checkArgument(
        ordered.size() == unique.size(),
        "The flow's nodes wait for each other in a circle, or name one that is not beside or above them.");
    return new Dag(ordered);
  }

  private void addInOrder(@Nullable String parent, int depth, List<Node> ordered) {
    checkArgument(depth <= MAX_NESTING, "Sub-flows are nested over %s deep.", MAX_NESTING);
    Multimap<String, Node> waiters = ArrayListMultimap.create();
    Multiset<String> unmet = HashMultiset.create();
    Deque<Node> ready = new ArrayDeque<>();
    for (Node node : childrenOf(parent)) {
      node.dependsOn().forEach(path -> waiters.put(path, node));
      unmet.add(node.path(), node.dependsOn().size());
      if (node.dependsOn().isEmpty()) {
        ready.add(node);
      }
    }
    while (!ready.isEmpty()) {
      Node node = ready.remove();
      ordered.add(node);
      if (holdsNodes(node)) {
        addInOrder(node.path(), depth + 1, ordered);
      }
      for (Node waiter : waiters.get(node.path())) {
        if (unmet.remove(waiter.path(), 1) == 1) {
          ready.add(waiter);
        }
      }
    }
  }

  public List<Node> nodes() {
    return nodes;
  }

  public Optional<Node> find(String path) {
    return Optional.ofNullable(byPath.get(path));
  }

  /** By its path, else by its own name. With a sub-flow, only that flow's jobs count. */
  Optional<Node> onlyNodeCalled(String name, @Nullable String subFlow) {
    if (subFlow == null && byPath.containsKey(name)) {
      return find(name);
    }
    List<Node> namesakes =
        Stream.concat(byName.get(name).stream(), find(name).stream())
            .distinct()
            .filter(
                node ->
                    subFlow == null
                        || parentOf(node).filter(it -> subFlow.equals(it.subFlow())).isPresent())
            .toList();
    return namesakes.size() == 1 ? Optional.of(namesakes.get(0)) : Optional.empty();
  }

  boolean embeds(String flow) {
    return subFlows.contains(flow);
  }

  /** For null, the flow's own. */
  public List<Node> childrenOf(@Nullable String parent) {
    return byParent.get(Optional.ofNullable(parent));
  }

  public boolean holdsNodes(Node node) {
    return !childrenOf(node.path()).isEmpty();
  }

  /** How many sub-flows hold it. */
  public int depthOf(Node node) {
    return parentOf(node).map(parent -> depthOf(parent) + 1).orElse(0);
  }

  Optional<Node> parentOf(Node node) {
    return Optional.ofNullable(node.parent()).flatMap(this::find);
  }

  /** The jobs that must end just before it can start, through the borders of sub-flows. */
  public List<Node> jobsBefore(Node node) {
    if (node.dependsOn().isEmpty()) {
      return parentOf(node).map(this::jobsBefore).orElse(List.of());
    }
    return node.dependsOn().stream()
        .flatMap(path -> find(path).stream())
        .flatMap(this::lastJobsOf)
        .toList();
  }

  /** The reverse of {@link #jobsBefore}. */
  List<Node> jobsAfter(Node node) {
    List<Node> waiters =
        childrenOf(node.parent()).stream()
            .filter(other -> other.dependsOn().contains(node.path()))
            .toList();
    return waiters.isEmpty()
        ? parentOf(node).map(this::jobsAfter).orElse(List.of())
        : waiters.stream().flatMap(this::firstJobsOf).toList();
  }

  private Stream<Node> firstJobsOf(Node node) {
    return holdsNodes(node)
        ? childrenOf(node.path()).stream()
            .filter(child -> child.dependsOn().isEmpty())
            .flatMap(this::firstJobsOf)
        : Stream.of(node);
  }

  Stream<Node> lastJobsOf(Node node) {
    List<Node> children = childrenOf(node.path());
    if (children.isEmpty()) {
      return Stream.of(node);
    }
    Set<String> waitedFor =
        children.stream().flatMap(child -> child.dependsOn().stream()).collect(toSet());
    return children.stream()
        .filter(child -> !waitedFor.contains(child.path()))
        .flatMap(this::lastJobsOf);
  }
}
