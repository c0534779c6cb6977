package dev.wakeline.collector.workflow;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import dev.wakeline.collector.store.Keys;
import dev.wakeline.events.FlowName;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A flow, named as its jobs know it. */
public record FlowRef(String scheduler, @Nullable String project, String flow) {
  static FlowRef of(FlowName name) {
    checkArgument(
        !name.getScheduler().isBlank() && !name.getFlow().isBlank(),
        "The flow or its scheduler has no name.");
    return new FlowRef(
        name.getScheduler(),
        name.getProject().filter(project -> !project.isBlank()).orElse(null),
        name.getFlow());
  }

  /** Such as azkaban:shop, or oozie: where there are no projects. */
  public String projectName() {
    return name(scheduler, project);
  }

  /** Such as azkaban:shop/daily. */
  public String name() {
    return name(scheduler, project, flow);
  }

  /** Such as azkaban:shop/daily/clean:orders, which is also what the job's runs call it. */
  public String jobName(String path) {
    return name(scheduler, project, flow, path);
  }

  /** Leaves out the parts that are not known. */
  public static String name(String scheduler, @Nullable String... parts) {
    return Arrays.stream(parts)
        .filter(part -> part != null && !part.isBlank())
        .collect(joining("/", scheduler + ":", ""));
  }

  /** Another flow of its project. */
  public FlowRef sibling(String other) {
    return new FlowRef(scheduler, project, other);
  }

  long keyIn(String cluster) {
    return Keys.of(name(), cluster);
  }
}
