package dev.wakeline.collector.sources;

import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Works out the holes in a source's sequence numbers, and which of them a loss explains. */
final class SequenceGaps {
  /** Events reported lost. One that arrives after all is no longer a gap. */
  record Lost(Range<Long> sequences, String reason) {}

  private SequenceGaps() {}

  /** The stretches are in the order of their sequence numbers. */
  static List<Gap> between(List<Stretch> stretches, List<Lost> losses) {
    NavigableMap<Long, Stretch> byFirst = new TreeMap<>();
    RangeSet<Long> explained = TreeRangeSet.create();
    for (Stretch stretch : stretches) {
      byFirst.put(stretch.firstSequence(), stretch);
      explained.add(Range.closedOpen(stretch.firstSequence(), stretch.lastSequence() + 1));
    }
    List<Gap> gaps = new ArrayList<>();
    for (Lost lost : losses) {
      for (Range<Long> hole : explained.complement().subRangeSet(lost.sequences()).asRanges()) {
        gaps.add(gap(Gap.Kind.LOST, hole, lost.reason(), byFirst));
      }
      explained.add(lost.sequences());
    }
    if (!byFirst.isEmpty()) {
      Range<Long> numbered = Range.closedOpen(1L, byFirst.lastKey());
      for (Range<Long> hole : explained.complement().subRangeSet(numbered).asRanges()) {
        gaps.add(
            gap(
                Gap.Kind.MISSING,
                hole,
                "Later events have arrived; these may still be in a spool.",
                byFirst));
      }
    }
    return gaps;
  }

  private static Gap gap(
      Gap.Kind kind, Range<Long> hole, String reason, NavigableMap<Long, Stretch> byFirst) {
    Map.Entry<Long, Stretch> before = byFirst.lowerEntry(hole.lowerEndpoint());
    Map.Entry<Long, Stretch> after = byFirst.higherEntry(hole.lowerEndpoint());
    return new Gap(
        kind,
        before == null ? null : Instant.ofEpochMilli(before.getValue().lastTime()),
        after == null ? null : Instant.ofEpochMilli(after.getValue().firstTime()),
        hole.upperEndpoint() - hole.lowerEndpoint(),
        reason);
  }
}
