package dev.wakeline.scheduler.oozie;

import dev.wakeline.emitter.jobs.JobSettings;
import dev.wakeline.events.FlowNode;
import dev.wakeline.scheduler.sending.Digest;
import dev.wakeline.scheduler.sending.Limits;
import dev.wakeline.scheduler.sending.Unreadable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.w3c.dom.Element;

/** A workflow's graph. Only actions are jobs, and dependencies pass through its other nodes. */
final class Definition {
  static final String SUB_WORKFLOW = "sub-workflow";

  private static final String START = ":start:";

  /** An action has a type, and may have a transition for errors. */
  private record Step(Optional<String> type, List<String> next, List<String> onError) {}

  private final SortedMap<String, Step> steps = new TreeMap<>();
  private final List<FlowNode> nodes = new ArrayList<>();

  Definition(String xml) throws Unreadable {
    Element root = Xml.parse(xml);
    if (!root.getLocalName().equals("workflow-app")) {
      throw new Unreadable("it is no workflow-app");
    }
    Xml.children(root).forEach(this::add);
    Map<String, List<String>> earlier = new HashMap<>();
    steps.forEach(
        (name, step) ->
            Stream.concat(step.next.stream(), step.onError.stream())
                .forEach(
                    next -> earlier.computeIfAbsent(next, key -> new ArrayList<>()).add(name)));
    Limits limits = new Limits();
    for (Map.Entry<String, Step> step : steps.entrySet()) {
      Optional<String> type = step.getValue().type;
      if (type.isPresent()) {
        List<String> dependsOn =
            reach(
                    earlier.getOrDefault(step.getKey(), List.of()),
                    name -> isAction(name) ? List.of() : earlier.getOrDefault(name, List.of()))
                .stream()
                .filter(this::isAction)
                .sorted()
                .toList();
        nodes.add(
            limits.admit(
                new FlowNode(
                    step.getKey(),
                    null,
                    type.get(),
                    type.get().equals(SUB_WORKFLOW) ? "" : null,
                    dependsOn)));
      }
    }
  }

  /** Stays the same when the names of its sub-workflows become known. */
  String shape() {
    return Digest.of(nodes);
  }

  /** A definition gives only a sub-workflow's path, so the names come from its runs. */
  List<FlowNode> nodes(Map<String, String> subFlows) {
    return nodes.stream()
        .map(
            node ->
                node.getSubFlow().isEmpty()
                    ? node
                    : FlowNode.newBuilder(node)
                        .setSubFlow(subFlows.getOrDefault(node.getPath(), ""))
                        .build())
        .toList();
  }

  /**
   * The nodes that a run would have come to if nothing had failed, given where its decisions led.
   */
  Set<String> expected(Map<String, String> transitions) {
    return reach(
        List.of(START),
        name -> {
          Step step = steps.get(name);
          List<String> next = step == null ? List.of() : step.next;
          String taken = transitions.get(name);
          if (taken == null) {
            return next;
          }
          return isAction(name)
              ? Stream.concat(next.stream(), Stream.of(taken)).toList()
              : List.of(taken);
        });
  }

  private void add(Element node) {
    String name = name(node, "name");
    List<Element> children = Xml.children(node);
    switch (node.getLocalName()) {
      case "start" -> control(START, Stream.of(name(node, "to")));
      case "join" -> control(name, Stream.of(name(node, "to")));
      case "fork" -> control(name, children.stream().map(path -> name(path, "start")));
      case "decision" ->
          control(
              name,
              children.stream()
                  .flatMap(choice -> Xml.children(choice).stream())
                  .map(branch -> name(branch, "to")));
      case "action" ->
          steps.put(
              name,
              new Step(
                  children.stream().findFirst().map(body -> JobSettings.name(body.getLocalName())),
                  targets(children, "ok"),
                  targets(children, "error")));
      default -> {}
    }
  }

  private void control(String name, Stream<String> next) {
    steps.put(name, new Step(Optional.empty(), next.toList(), List.of()));
  }

  private boolean isAction(String name) {
    Step step = steps.get(name);
    return step != null && step.type.isPresent();
  }

  private static List<String> targets(List<Element> children, String transition) {
    return children.stream()
        .filter(child -> child.getLocalName().equals(transition))
        .map(child -> name(child, "to"))
        .toList();
  }

  private static String name(Element element, String attribute) {
    return JobSettings.name(element.getAttribute(attribute));
  }

  private static Set<String> reach(List<String> from, Function<String, List<String>> neighbours) {
    Set<String> found = new HashSet<>(from);
    Deque<String> waiting = new ArrayDeque<>(found);
    while (!waiting.isEmpty()) {
      neighbours.apply(waiting.remove()).stream().filter(found::add).forEach(waiting::add);
    }
    return found;
  }
}
