package dev.wakeline.scheduler.azkaban;

import com.google.common.base.Strings;
import dev.wakeline.emitter.jobs.JobSettings;
import dev.wakeline.events.FlowNode;
import dev.wakeline.scheduler.sending.Limits;
import dev.wakeline.scheduler.sending.Unreadable;
import java.util.Collection;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers the nodes of a flow, so that a definition and its execution give the same list. */
final class Nodes {
  private final Limits limits = new Limits();
  private final SortedMap<String, FlowNode> byPath = new TreeMap<>();

  /** Returns the names from the outermost sub-flow to this node. */
  List<String> add(
      List<String> holders,
      String name,
      @Nullable String type,
      @Nullable String subFlow,
      Collection<String> dependsOn)
      throws Unreadable {
    if (holders.size() > Limits.MAX_DEPTH) {
      throw new Unreadable("its sub-flows nest deeper than the limit of " + Limits.MAX_DEPTH);
    }
    List<String> names = with(holders, name);
    FlowNode node =
        new FlowNode(
            path(names),
            holders.isEmpty() ? null : path(holders),
            JobSettings.name(Strings.nullToEmpty(type)),
            subFlow == null ? null : JobSettings.path(subFlow),
            dependsOn.stream()
                .map(earlier -> path(with(holders, earlier)))
                .distinct()
                .sorted()
                .toList());
    byPath.put(node.getPath(), limits.admit(node));
    return names;
  }

  List<FlowNode> sorted() {
    return List.copyOf(byPath.values());
  }

  /** Azkaban's nested id, as a hook would send it. */
  static String path(List<String> names) {
    return JobSettings.path(String.join(":", names));
  }

  private static List<String> with(List<String> holders, String name) {
    return Stream.concat(holders.stream(), Stream.of(name)).toList();
  }
}
