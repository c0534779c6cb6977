package dev.wakeline.collector.readers;

import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Times;
import dev.wakeline.collector.unused.CaptureGap;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One page of a table's history, with what holds for its whole period.
 *
 * @param tables the one that was asked for, and every other that has borne its name
 * @param gaps the times in which an access may have gone unseen
 */
public record HistoryReport(
    Instant from,
    Instant to,
    List<Table> tables,
    List<Tally> people,
    List<CaptureGap> gaps,
    List<Entry> items,
    @Nullable String next) {

  /** {@code droppedAt} is null while it exists. */
  public record Table(
      Urn urn, int incarnation, List<Urn> formerNames, @Nullable Instant droppedAt) {
    static Table of(Dataset dataset) {
      return new Table(
          dataset.urn(),
          dataset.incarnation(),
          dataset.formerNames(),
          Times.instantOrNull(dataset.droppedAt()));
    }
  }
}
