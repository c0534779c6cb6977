package dev.wakeline.collector.sizes;

import com.google.common.collect.Range;
import com.google.common.collect.RangeMap;
import com.google.common.collect.TreeRangeMap;
import dev.wakeline.collector.store.Times;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Which of a table's folders are its partitions. A query sees no others, whatever they hold. */
final class Registry {
  record Word(String partition, long time, boolean present) {}

  record FullList(long time, List<String> partitions) {}

  enum Status {
    REGISTERED,
    NOT_REGISTERED,
    UNHEARD_OF
  }

  private final Map<String, Word> latest = new HashMap<>();

  /** From when a folder was last changed, to when a run made a partition of it. */
  private final RangeMap<Long, Long> filled = TreeRangeMap.create();

  private final long listedAt;
  private final boolean anyUnnamed;

  /** {@code fills} are the times of the runs that wrote partitions and did not name them. */
  Registry(List<Word> words, List<FullList> lists, List<Range<Long>> fills) {
    long doubtedAt =
        words.stream()
            .filter(word -> word.partition().isEmpty())
            .mapToLong(Word::time)
            .max()
            .orElse(Times.BEGINNING);
    Optional<FullList> list =
        lists.stream()
            .filter(any -> any.time() > doubtedAt)
            .max(Comparator.comparingLong(FullList::time));
    listedAt = list.map(FullList::time).orElse(Times.BEGINNING);
    anyUnnamed = !fills.isEmpty() || doubtedAt != Times.BEGINNING;
    list.ifPresent(
        all -> all.partitions().forEach(name -> latest.put(name, new Word(name, listedAt, true))));
    words.stream()
        .filter(word -> !word.partition().isEmpty() && word.time() >= Math.max(listedAt, doubtedAt))
        .sorted(Comparator.comparingLong(Word::time))
        .forEach(word -> latest.put(word.partition(), word));
    fills.stream()
        .filter(fill -> fill.upperEndpoint() > doubtedAt)
        .sorted(Comparator.comparing(Range::upperEndpoint))
        .forEach(fill -> filled.put(fill, fill.upperEndpoint()));
  }

  /**
   * A folder that was filled after it was last missed may have been added unseen. One that a run on
   * the table filled is that run's partition.
   */
  Status statusOf(SizedPart part) {
    Word word = latest.getOrDefault(part.partition(), new Word(part.partition(), listedAt, false));
    if (word.present()) {
      return Status.REGISTERED;
    }
    if (part.modifiedAt() == null) {
      return Status.UNHEARD_OF;
    }
    long modifiedAt = part.modifiedAt().toEpochMilli();
    Long addedAt = filled.get(modifiedAt);
    if (addedAt != null && addedAt > word.time()) {
      return Status.REGISTERED;
    }
    return modifiedAt <= word.time() ? Status.NOT_REGISTERED : Status.UNHEARD_OF;
  }

  /** Whether partitions were spoken of, and always by name. */
  boolean namesEach() {
    return !latest.isEmpty() && !anyUnnamed;
  }

  Stream<String> registered() {
    return latest.values().stream().filter(Word::present).map(Word::partition);
  }
}
