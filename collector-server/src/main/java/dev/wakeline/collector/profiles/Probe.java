package dev.wakeline.collector.profiles;

import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Row;
import java.util.Comparator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where a profile or a sample is in the log.
 *
 * @param series null if its query failed
 */
record Probe(long event, Urn name, long startedAt, String tiebreak, @Nullable String series) {
  static final String SELECT = "SELECT event, name, started_at, tiebreak, series FROM probes ";
  static final Comparator<Probe> NEWEST_FIRST =
      Comparator.comparingLong(Probe::startedAt).thenComparing(Probe::tiebreak).reversed();

  /** A date, a batch's number, or a part of a date. */
  private static final Pattern DATED =
      Pattern.compile(
          "(?<![^/])((?:year|month|day|week|y|m|d|mm|dd)=|[^/=]*+=(?=[^/]*\\d{4}))[^/]*+");

  static Probe read(Row row) {
    return new Probe(
        row.number(), Urn.stored(row.text()), row.number(), row.text(), row.optionalText());
  }

  /** A country or an hour is compared with itself on earlier days. */
  static String seriesOf(String partition) {
    return DATED.matcher(partition).replaceAll("$1");
  }
}
