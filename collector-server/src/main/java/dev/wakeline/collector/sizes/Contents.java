package dev.wakeline.collector.sizes;

import static java.util.Objects.requireNonNullElse;

import dev.wakeline.collector.lineage.PartitionKeys;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a dataset's parts come to, once the folders that are no partitions are set aside. */
final class Contents {
  private static final String NO_VALUE = "=__HIVE_DEFAULT_PARTITION__";

  private final List<SizedPart> visible = new ArrayList<>();
  private final List<SizedPart> unheardOf = new ArrayList<>();
  private final Set<String> empty = new HashSet<>();
  private final Registry registry;
  private int strays;

  Contents(List<SizedPart> parts, Registry registry, boolean doubtsUnheardOf) {
    this.registry = registry;
    for (SizedPart part : parts) {
      Registry.Status status =
          part.partition().isEmpty() || part.queried()
              ? Registry.Status.REGISTERED
              : registry.statusOf(part);
      if (part.holdsNothing()) {
        empty.add(part.partition());
      }
      if (status == Registry.Status.NOT_REGISTERED) {
        strays += part.holdsNothing() ? 0 : 1;
      } else if (status == Registry.Status.UNHEARD_OF && doubtsUnheardOf && !part.holdsNothing()) {
        unheardOf.add(part);
      } else {
        visible.add(part);
      }
    }
  }

  int strays() {
    return strays;
  }

  int partitions() {
    return (int)
        Stream.concat(visible.stream(), unheardOf.stream())
            .filter(part -> !part.partition().isEmpty())
            .count();
  }

  Optional<String> whyRowsAreUnknown() {
    return visible.stream()
        .filter(part -> part.rows() == null)
        .reduce((earlier, later) -> later)
        .map(
            part ->
                requireNonNullElse(part.rowsUnknown(), "its rows were not counted")
                    + (part.partition().isEmpty() ? "" : " (" + part.partition() + ")"))
        .or(
            () ->
                unheardOf.stream()
                    .findFirst()
                    .map(
                        part ->
                            "it is not known whether the folder %s is a partition; `wakeline collect metastore` tells"
                                .formatted(part.partition())));
  }

  long rows() {
    return visible.stream().mapToLong(part -> requireNonNullElse(part.rows(), 0L)).sum();
  }

  /**
   * The latest by its date, of those that are not known to be empty. Undated ones have no order.
   */
  Optional<String> newestPartition(long now) {
    return Stream.concat(visible.stream().map(SizedPart::partition), registry.registered())
        .filter(name -> !empty.contains(name) && !name.contains(NO_VALUE))
        .flatMap(
            name ->
                PartitionKeys.latestTime(List.of(name), now)
                    .map(time -> Map.entry(time, name))
                    .stream())
        .max(Map.Entry.<Long, String>comparingByKey().thenComparing(Map.Entry.comparingByValue()))
        .map(Map.Entry::getValue);
  }
}
