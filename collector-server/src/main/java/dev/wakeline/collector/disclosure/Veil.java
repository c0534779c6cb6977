package dev.wakeline.collector.disclosure;

import dev.wakeline.events.Withholding;
import java.util.List;

/** Knows what is sensitive. It is a seam, since labels rest on the runs whose texts they hide. */
public interface Veil {
  /** Stands for what is hidden. */
  String MARK = Withholding.MARK;

  /** A stretch of a text, and what is shown in its place. */
  record Cover(int start, int end, String standIn) {}

  /** In order, and without overlaps. */
  List<Cover> over(Passage passage);

  /** Any text, without the sensitive values in the names of partitions. */
  String withoutPartitionValues(String text);
}
