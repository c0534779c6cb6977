package dev.wakeline.agent.datax;

import dev.wakeline.agent.Reflection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * DataX keeps one set of counters for a JVM, by the task group's number, and never clears it. In a
 * program that embeds it, a job finds there the groups of earlier jobs and of those beside it.
 */
final class SharedCounters {
  private final Set<Container> running = new HashSet<>();
  private final Set<Container> overlapping = new HashSet<>();
  private final Set<Object> leftOver = Collections.newSetFromMap(new IdentityHashMap<>());

  synchronized void begin(Container job) {
    running.add(job);
    if (running.size() > 1) {
      overlapping.addAll(running);
    }
  }

  /** What the job counted. Empty if that cannot be told from another's. */
  synchronized Map<String, Long> end(Container job) throws ReflectiveOperationException {
    running.remove(job);
    boolean alone = !overlapping.remove(job);
    List<Object> groups = job.taskGroups();
    Map<String, Long> counters = new HashMap<>();
    for (Object group : groups) {
      if (alone && !leftOver.contains(group)) {
        ((Map<?, ?>) Reflection.call(group, "getCounter"))
            .forEach(
                (name, value) ->
                    counters.merge((String) name, ((Number) value).longValue(), Long::sum));
      }
    }
    if (!groups.isEmpty()) {
      leftOver.clear();
      leftOver.addAll(groups);
    }
    return counters;
  }
}
