package dev.wakeline.collector.findings;

import dev.wakeline.detection.ColumnCounts;
import dev.wakeline.detection.Verdict;
import dev.wakeline.events.inventory.ScreenedColumn;
import java.time.Instant;
import java.util.Locale;

/** What one sample says of a column, whose name is in lower case. */
public record SampledColumn(String name, Instant at, ColumnCounts counts, Verdict verdict) {
  static SampledColumn of(ScreenedColumn column, long startedAt) {
    ColumnCounts counts =
        new ColumnCounts(
            column.getSampled(),
            column.getFilled(),
            column.getDistinct(),
            column.getMatches().stream()
                .map(
                    matches ->
                        new ColumnCounts.Matches(
                            matches.getDataClass(),
                            matches.getRows(),
                            matches.getEmbedded(),
                            matches.getDistinct(),
                            matches.getDoubtful()))
                .toList());
    String name = column.getName().toLowerCase(Locale.ROOT);
    return new SampledColumn(
        name, Instant.ofEpochMilli(startedAt), counts, Verdict.of(name, counts));
  }

  public boolean isClean() {
    return verdict.outcome() == Verdict.Outcome.CLEAN;
  }
}
