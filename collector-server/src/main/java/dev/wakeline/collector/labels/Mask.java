package dev.wakeline.collector.labels;

import dev.wakeline.collector.ranger.MaskType;
import java.util.List;

/** How Hive is to hide a column from everyone but the exempt users. */
public record Mask(MaskType type, List<String> exempt) {
  public Mask {
    exempt = exempt.stream().distinct().sorted().toList();
  }
}
