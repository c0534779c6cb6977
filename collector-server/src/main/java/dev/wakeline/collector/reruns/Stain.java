package dev.wakeline.collector.reruns;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Comparators;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.store.Times;
import dev.wakeline.collector.work.Overlap;
import dev.wakeline.collector.work.Slice;
import dev.wakeline.collector.work.Work;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Bad data in one dataset, from the write that put it there until it is replaced. */
final class Stain {
  private final @Nullable Hit origin;
  private final DatasetId dataset;
  private final Slice slice;
  private final long since;
  private final boolean sure;
  private final NavigableMap<Long, Slice> left = new TreeMap<>();
  private @Nullable Work clearedBy;
  private @Nullable Work lastWriter;

  /** The bad version itself has no origin. */
  Stain(@Nullable Hit origin, DatasetId dataset, Slice slice, long since, boolean sure) {
    this.origin = origin;
    this.dataset = dataset;
    this.slice = slice;
    this.since = since;
    this.sure = sure;
    left.put(Times.BEGINNING, slice);
  }

  /** A run that began before the write ended may have listed its files before or after. */
  Overlap seenBy(Work work, Work.Use use) {
    if (work.endedAt() <= since && work.startedAt() < since) {
      return Overlap.NO;
    }
    Overlap overlap = leftAt(work.startedAt()).meets(use.slice());
    return sure && work.startedAt() >= since ? overlap : Comparators.min(overlap, Overlap.MAYBE);
  }

  /** Takes a successful write of its dataset. They come in the order of their ends. */
  void see(Work work, Work.Put put) {
    if (work.endedAt() <= since) {
      return;
    }
    if (put.fills() && put.slice().meets(slice) == Overlap.YES) {
      lastWriter = work;
    }
    if (put.replaces()) {
      remove(put.slice(), work);
    }
  }

  void remove(Slice replaced, Work by) {
    Slice before = leftAt(Times.FOREVER);
    Slice after = before.minus(replaced);
    if (!after.equals(before)) {
      left.put(by.endedAt(), after);
      clearedBy = after.isEmpty() ? by : null;
    }
  }

  Slice leftAt(long time) {
    return requireNonNull(left.floorEntry(time)).getValue();
  }

  boolean stands() {
    return !leftAt(Times.FOREVER).isEmpty();
  }

  Optional<Hit> origin() {
    return Optional.ofNullable(origin);
  }

  DatasetId dataset() {
    return dataset;
  }

  Slice slice() {
    return slice;
  }

  long since() {
    return since;
  }

  Optional<Work> clearedBy() {
    return Optional.ofNullable(clearedBy);
  }

  /** The last run to put data where it is or was. */
  Optional<Work> lastWriter() {
    return Optional.ofNullable(lastWriter);
  }
}
