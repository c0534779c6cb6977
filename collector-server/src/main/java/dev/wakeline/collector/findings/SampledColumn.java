package dev.wakeline.collector.findings;

import dev.wakeline.detection.ColumnCounts;
import dev.wakeline.detection.Verdict;
import dev.wakeline.events.inventory.ScreenedColumn;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;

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

  /** Why it is not clean, for a column that has no finding either. */
  Optional<String> doubt() {
    if (isClean()) {
      return Optional.empty();
    } else if (!verdict.found().isEmpty()) {
      return Optional.of("It matched a class that has since been changed or removed.");
    }
    return Optional.of(
        counts.matches().stream()
            .findFirst()
            .map(SampledColumn::doubtOf)
            .orElse("It has too few values."));
  }

  private static String doubtOf(ColumnCounts.Matches matches) {
    return matches.doubtful() > 1
        ? "Its matches of " + matches.dataClass() + " may as well be serial numbers or codes."
        : "It has too few different matches of " + matches.dataClass() + ".";
  }

  public boolean isClean() {
    return verdict.outcome() == Verdict.Outcome.CLEAN;
  }
}
