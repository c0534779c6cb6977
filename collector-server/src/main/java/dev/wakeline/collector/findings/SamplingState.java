package dev.wakeline.collector.findings;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How far sampling has got with a table, what needs attention first. */
public enum SamplingState {
  FAILED,
  /** It is partitioned, and the catalog knows of no partition to read. */
  NO_PARTITION,
  /** The SQL source is being asked for a sample. */
  WAITING,
  SAMPLED,
  NOT_COVERED;

  @JsonValue
  public String lowerCase() {
    return name().toLowerCase(Locale.ROOT);
  }
}
