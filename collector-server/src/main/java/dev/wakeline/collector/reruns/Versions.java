package dev.wakeline.collector.reruns;

import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.work.Overlap;
import dev.wakeline.collector.work.PartitionName;
import dev.wakeline.collector.work.Slice;
import dev.wakeline.collector.work.Work;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a partition has held. A version is the writes that were there together, the oldest first.
 */
final class Versions {
  private Versions() {}

  /**
   * The newest first. A version ends when some of it is replaced. Of a whole table that is only
   * added to, each write is a version, since its first is unlikely to be meant.
   */
  static List<List<Work>> of(DatasetId dataset, PartitionName partition, List<Work> writers) {
    List<List<Work>> versions = new ArrayList<>();
    List<Work> present = new ArrayList<>();
    for (Work work : writers.stream().filter(Work::succeeded).sorted(Work.BY_END).toList()) {
      List<Work.Put> puts = putsOf(work, dataset, partition).toList();
      List<Work> replaced =
          present.stream()
              .filter(
                  earlier ->
                      !puts.isEmpty()
                          && (partition.equals(PartitionName.ALL)
                              || replaces(puts, earlier, dataset, partition)))
              .toList();
      // Hours that are repaired one by one make one new version, and not one each.
      if (!replaced.isEmpty() && (versions.isEmpty() || !versions.get(0).containsAll(replaced))) {
        versions.add(0, List.copyOf(present));
      }
      present.removeAll(replaced);
      if (puts.stream().anyMatch(Work.Put::fills)) {
        present.add(work);
      }
    }
    if (!present.isEmpty()) {
      versions.add(0, present);
    }
    return versions;
  }

  private static boolean replaces(
      List<Work.Put> puts, Work earlier, DatasetId dataset, PartitionName partition) {
    return putsOf(earlier, dataset, partition)
        .allMatch(
            old ->
                puts.stream()
                    .anyMatch(
                        put ->
                            put.replaces()
                                && old.slice().within(partition).minus(put.slice()).isEmpty()));
  }

  /** Those that surely touched the partition. */
  private static Stream<Work.Put> putsOf(Work work, DatasetId dataset, PartitionName partition) {
    return work.writesTo(dataset)
        .filter(put -> put.slice().meets(Slice.of(partition)) == Overlap.YES);
  }

  static List<Stain> stainsOf(List<Work> version, DatasetId dataset, PartitionName partition) {
    return version.stream()
        .flatMap(
            work ->
                work.writesTo(dataset)
                    .filter(Work.Put::fills)
                    .map(
                        put ->
                            new Stain(
                                null,
                                dataset,
                                put.slice().within(partition),
                                work.endedAt(),
                                /* sure= */ true)))
        .filter(Stain::stands)
        .toList();
  }
}
