package dev.wakeline.emitter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** Consecutive events of one source that will not arrive. */
final class LostRange {
  enum Reason {
    QUEUE_FULL("the source's queue in memory was full"),
    BUILD_FAILED("the source failed to build the event"),
    TOO_LARGE("the event was over the size limit"),
    SPOOL_FULL("the spool reached its cap on size"),
    EXPIRED("the spool reached its cap on age"),
    REFUSED("the batch was refused for good; if the spool held it, it is set aside there"),
    REPORT_REFUSED("the collector refused a report of losses, which is repeated"),
    NO_CLUSTER("wakeline.cluster was malformed, and the batch is set aside in the spool"),
    UNWRITTEN("the source ended before the event reached the spool"),
    OTHER("another version of Wakeline dropped the event");

    final String sentence;

    Reason(String sentence) {
      this.sentence = sentence;
    }

    static Reason told(String sentence) {
      return find(reason -> reason.sentence.equals(sentence));
    }

    static Reason named(String name) {
      return find(reason -> reason.name().equals(name));
    }

    private static Reason find(Predicate<Reason> matches) {
      return Arrays.stream(values()).filter(matches).findFirst().orElse(OTHER);
    }
  }

  final String sourceId;
  final long first;
  final long last;
  final Reason reason;

  LostRange(String sourceId, long first, long last, Reason reason) {
    this.sourceId = sourceId;
    this.first = first;
    this.last = last;
    this.reason = reason;
  }

  /** Joins ranges that touch and have the same source and reason. */
  static List<LostRange> merge(List<LostRange> ranges) {
    List<LostRange> sorted = new ArrayList<>(ranges);
    sorted.sort(
        Comparator.<LostRange, String>comparing(range -> range.sourceId)
            .thenComparingLong(range -> range.first));
    List<LostRange> merged = new ArrayList<>();
    sorted.forEach(range -> range.appendTo(merged));
    return merged;
  }

  /** Adds this range to the list, by widening the list's last if it can. */
  void appendTo(List<LostRange> ranges) {
    LostRange previous = ranges.isEmpty() ? null : ranges.get(ranges.size() - 1);
    if (previous != null
        && previous.sourceId.equals(sourceId)
        && previous.reason == reason
        && previous.first <= first
        && first <= previous.last + 1) {
      ranges.set(
          ranges.size() - 1,
          new LostRange(sourceId, previous.first, Math.max(last, previous.last), reason));
    } else {
      ranges.add(this);
    }
  }
}
