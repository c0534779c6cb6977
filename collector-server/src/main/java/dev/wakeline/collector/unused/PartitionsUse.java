package dev.wakeline.collector.unused;

import static java.util.Objects.requireNonNull;

import dev.wakeline.collector.lineage.PartitionKeys;
import dev.wakeline.collector.sizes.SizedPart;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How far back a table's readers go, its own job among them.
 *
 * @param oldest null if no read is known to have taken any
 * @param longestReachDays the greatest age that a partition had when it was read; null if their
 *     names tell no date
 * @param olderPartitions the measured ones that are dated before the oldest; null, like their
 *     bytes, if there is a doubt, or they cannot be told
 * @param doubt why older ones may be read too
 */
public record PartitionsUse(
    long reads,
    long readsWithoutDetail,
    @Nullable String oldest,
    @Nullable Instant oldestReadAt,
    @Nullable Long longestReachDays,
    @Nullable Integer olderPartitions,
    @Nullable Long olderBytes,
    @Nullable String doubt) {
  static final int MAX_PARTS = 1_000_000;

  private record Reach(String partition, long readAt) {
    Optional<Long> days() {
      return PartitionKeys.timeOf(partition).map(date -> Math.max(0, readAt - date) / Window.DAY);
    }
  }

  static PartitionsUse of(TableReads all, List<SizedPart> measured) {
    List<TableReads.Visit> visits = all.withItsOwnJobs();
    List<Reach> known = new ArrayList<>();
    for (TableReads.Visit visit : visits) {
      String partition = visit.reading().oldestPartition();
      if (visit.named() && partition != null) {
        known.add(new Reach(partition, visit.reading().time()));
      }
    }
    long reads = (long) visits.size() + all.declaredReaders().size();
    long withoutDetail = reads - known.size();
    known.removeIf(reach -> reach.partition().isEmpty());
    Optional<Reach> oldest =
        known.stream()
            .min(
                Comparator.comparing(Reach::partition, Reading.OLDEST_FIRST)
                    .thenComparingLong(reach -> -reach.readAt()));
    Optional<String> doubt =
        withoutDetail > 0
            ? Optional.of(
                "%,d of %s did not tell all their partitions."
                    .formatted(withoutDetail, Window.count(reads, "read")))
            : all.doubt();
    Optional<List<SizedPart>> older =
        oldest
            .filter(any -> doubt.isEmpty() && !measured.isEmpty())
            .flatMap(reach -> PartitionKeys.timeOf(reach.partition()))
            .map(
                date ->
                    measured.stream()
                        .filter(part -> PartitionKeys.timeOf(part.partition()).orElse(date) < date)
                        .toList());
    return new PartitionsUse(
        reads,
        withoutDetail,
        oldest.map(Reach::partition).orElse(null),
        oldest.map(reach -> Instant.ofEpochMilli(reach.readAt())).orElse(null),
        known.stream()
            .flatMap(reach -> reach.days().stream())
            .max(Comparator.naturalOrder())
            .orElse(null),
        older.map(List::size).orElse(null),
        older
            .filter(parts -> parts.stream().allMatch(part -> part.bytes() != null))
            .map(parts -> parts.stream().mapToLong(part -> requireNonNull(part.bytes())).sum())
            .orElse(null),
        doubt.orElse(null));
  }
}
