package dev.wakeline.collector.sizes;

import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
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
  private final RangeSet<Long> filled = TreeRangeSet.create();
  private final long listedAt;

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
    list.ifPresent(
        all -> all.partitions().forEach(name -> latest.put(name, new Word(name, listedAt, true))));
    words.stream()
        .filter(word -> !word.partition().isEmpty() && word.time() >= Math.max(listedAt, doubtedAt))
        .sorted(Comparator.comparingLong(Word::time))
        .forEach(word -> latest.put(word.partition(), word));
    fills.stream().filter(fill -> fill.lowerEndpoint() > doubtedAt).forEach(filled::add);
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
    if (modifiedAt <= word.time()) {
      return Status.NOT_REGISTERED;
    }
    return filled.contains(modifiedAt) ? Status.REGISTERED : Status.UNHEARD_OF;
  }

  Stream<String> registered() {
    return latest.values().stream().filter(Word::present).map(Word::partition);
  }
}
