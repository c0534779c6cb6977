package dev.wakeline.collector.growth;

import com.google.common.collect.Lists;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The batches of a daily table with given rows, each with the usual that it would get. */
public final class DailyRows {
  private DailyRows() {}

  /** Takes the oldest first, and gives the newest first. */
  public static List<Batch> from(LocalDate first, List<Long> rows) {
    List<Batch> batches = new ArrayList<>();
    for (int at = 0; at < rows.size(); at++) {
      List<UsualRows.Precedent> earlier = new ArrayList<>();
      for (int back = 1; back <= Math.min(at, UsualRows.reach(Slot.DAY)); back++) {
        earlier.add(new UsualRows.Precedent(rows.get(at - back), back * Slot.DAY));
      }
      LocalDate day = first.plusDays(at);
      long own = rows.get(at);
      Optional<UsualRows.Comparison> usual = UsualRows.among(earlier, day.getDayOfWeek());
      batches.add(
          new Batch(
              "dt=" + day,
              "dt=" + day,
              day,
              null,
              own,
              Batch.Basis.WRITTEN,
              own,
              null,
              usual.map(UsualRows.Comparison::usual).orElse(null),
              usual.map(found -> found.levelOf(own)).orElse(null),
              true,
              null,
              null,
              Instant.EPOCH,
              "run",
              null,
              null,
              null,
              0,
              false));
    }
    return Lists.reverse(batches);
  }
}
