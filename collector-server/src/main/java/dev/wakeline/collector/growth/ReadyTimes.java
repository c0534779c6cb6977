package dev.wakeline.collector.growth;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.readiness.Medians;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.work.Work;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * When some tables were ready, day by day.
 *
 * @param days the oldest first
 */
public record ReadyTimes(ZoneId timeZone, List<LocalDate> days, List<Line> tables) {
  public static final int USUAL_DAYS = 14;
  private static final int MAX_DAYS = 90;

  /**
   * One table. Each batch stands on the day when it is usually ready, so that tables compare
   * whichever day they name their partitions for.
   *
   * @param lagDays how many days that is after the batch's own
   * @param usualMillis from the start of that day; null if it was never ready
   * @param points one for each day
   */
  public record Line(
      Urn urn, int incarnation, int lagDays, @Nullable Long usualMillis, List<Point> points) {}

  /**
   * All but the day are null if nothing of that day is ready.
   *
   * @param label of the batch, or of the day's last
   * @param readyAfterMillis from the start of the day, and so over 24 hours if it slipped past
   *     midnight
   */
  public record Point(
      LocalDate day,
      @Nullable String label,
      @Nullable Instant readyAt,
      @Nullable Long readyAfterMillis,
      @Nullable String runId) {}

  private record Ready(LocalDate day, Slot slot, Work maker, long after) {}

  /** Reads days. */
  public static ReadyTimes of(List<Dataset> tables, Parameters parameters, Sql sql, Clock clock) {
    int count = parameters.number("days", USUAL_DAYS, MAX_DAYS);
    Batches batches = new Batches(sql, clock);
    LocalDate today = LocalDate.ofInstant(clock.instant(), batches.zone());
    List<LocalDate> days = today.minusDays(count - 1L).datesUntil(today.plusDays(1)).toList();
    return new ReadyTimes(
        batches.zone(), days, tables.stream().map(table -> lineOf(table, days, batches)).toList());
  }

  private static Line lineOf(Dataset table, List<LocalDate> days, Batches batches) {
    List<Ready> all =
        batches.slotsOfDays(table.id(), Math.max(days.size(), USUAL_DAYS)).stream()
            .collect(groupingBy(Slot::lastDay, TreeMap::new, toList()))
            .entrySet()
            .stream()
            .flatMap(day -> readyOf(day.getKey(), day.getValue(), batches.zone()).stream())
            .toList();
    Long usual = usualOf(all.stream().map(Ready::after).toList());
    int lag = usual == null ? 0 : (int) Math.floorDiv(usual, Slot.DAY);
    Map<LocalDate, Point> points =
        all.stream()
            .map(
                ready ->
                    new Point(
                        ready.day().plusDays(lag),
                        ready.slot().label(),
                        Instant.ofEpochMilli(ready.maker().endedAt()),
                        ready.after() - lag * Slot.DAY,
                        ready.maker().id()))
            .collect(toMap(Point::day, point -> point));
    return new Line(
        table.urn(),
        table.incarnation(),
        lag,
        usual == null ? null : usual - lag * Slot.DAY,
        days.stream()
            .map(day -> points.getOrDefault(day, new Point(day, null, null, null, null)))
            .toList());
  }

  /** A day of hours needs them all, and one of short turns its last. Takes the newest first. */
  private static Optional<Ready> readyOf(LocalDate day, List<Slot> slots, ZoneId zone) {
    Slot last = slots.get(0);
    boolean over =
        last.cadence().byTheClock()
            || last.start()
                .plus(last.made().period(), ChronoUnit.MILLIS)
                .toLocalDate()
                .isAfter(day);
    List<Slot> needed = last.cadence() == Cadence.HOURS ? slots : List.of(last);
    if (!over || needed.stream().anyMatch(slot -> slot.maker().isEmpty())) {
      return Optional.empty();
    }
    return needed.stream()
        .flatMap(slot -> slot.maker().stream())
        .max(Work.BY_END)
        .map(
            maker ->
                new Ready(
                    day,
                    last,
                    maker,
                    Duration.between(day.atStartOfDay(), Slot.local(maker.endedAt(), zone))
                        .toMillis()));
  }

  /** The median of the largest group of like times, which leaves backfills out. */
  public static @Nullable Long usualOf(List<Long> readyAfter) {
    return readyAfter.isEmpty()
        ? null
        : Medians.of(
            Medians.largestGroup(readyAfter, time -> time, time -> Slot.DAY / 2), time -> time);
  }
}
