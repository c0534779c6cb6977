package dev.wakeline.collector.runs;

import dev.wakeline.collector.identity.Target;
import dev.wakeline.events.Partition;
import java.util.List;
import java.util.stream.Stream;

/** Partitions by name. {@code count} exceeds the list's size when the source had to cut it. */
public record Partitions(List<String> names, int count) {
  public static Partitions of(List<Partition> partitions, int count) {
    return new Partitions(
        partitions.stream().map(Partition::getName).toList(), Math.max(count, partitions.size()));
  }

  static Partitions of(Target target) {
    return target.partition().isEmpty()
        ? new Partitions(List.of(), 0)
        : new Partitions(List.of(target.partition()), 1);
  }

  public Partitions and(Partitions other) {
    List<String> all = Stream.concat(names.stream(), other.names.stream()).distinct().toList();
    return new Partitions(all, Math.max(all.size(), Math.max(count, other.count)));
  }
}
