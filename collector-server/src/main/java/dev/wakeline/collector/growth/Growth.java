package dev.wakeline.collector.growth;

import static java.util.Objects.requireNonNullElse;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a table has grown, and why one of its batches has the rows that it has.
 *
 * @param cadence null if it has no batches
 * @param batches the newest first
 * @param totals the whole table at the end of each day, the newest first; none if it was never
 *     measured
 * @param trail one batch with its inputs and, if it falls short, the steps up to the first that
 *     does
 * @param trailCut whether a limit kept inputs from being looked at
 */
public record Growth(
    Urn urn,
    int incarnation,
    ZoneId timeZone,
    @Nullable Cadence cadence,
    List<Batch> batches,
    List<Total> totals,
    List<Step> trail,
    boolean trailCut) {
  public static final int USUAL_COUNT = 30;
  private static final int MAX_COUNT = 400;

  /** Each is null unless it was measured on that day or the one before. */
  public record Total(LocalDate day, @Nullable Long rows, @Nullable Long bytes) {}

  /** Reads last and inputsOf. */
  public static Growth of(Dataset table, Parameters parameters, Sql sql, Clock clock) {
    int count = parameters.number("last", USUAL_COUNT, MAX_COUNT);
    Batches batches = new Batches(sql, clock);
    List<Batches.Placed> placed = batches.placed(table.id(), count);
    Upstream upstream = new Upstream(batches, sql, clock);
    List<Step> trail =
        chosen(placed, parameters).map(one -> upstream.from(table, one)).orElse(List.of());
    return new Growth(
        table.urn(),
        table.incarnation(),
        batches.zone(),
        placed.isEmpty() ? null : placed.get(0).slot().cadence(),
        placed.stream().map(Batches.Placed::batch).toList(),
        totalsOf(table, count, batches.zone(), sql, clock),
        trail,
        upstream.wasCut());
  }

  private static Optional<Batches.Placed> chosen(
      List<Batches.Placed> placed, Parameters parameters) {
    String label = parameters.optional("inputsOf").orElse(null);
    if (label == null) {
      return placed.stream()
          .filter(one -> one.batch().complete())
          .findFirst()
          .or(() -> placed.stream().filter(one -> !one.batch().missing()).findFirst());
    }
    return Optional.of(
        placed.stream()
            .filter(one -> one.batch().label().equals(label))
            .findFirst()
            .orElseThrow(
                () ->
                    Problem.notFound(
                        "inputsOf: %s is not among the last %s. Give it as it is listed, or raise last."
                            .formatted(label, placed.size()))));
  }

  private static List<Total> totalsOf(Dataset table, int days, ZoneId zone, Sql sql, Clock clock) {
    Findings findings = new Findings(table.id(), Times.FOREVER, sql);
    if (findings.whole(Times.FOREVER).isEmpty()) {
      return List.of();
    }
    LocalDate last =
        Slot.local(requireNonNullElse(table.droppedAt(), clock.millis()), zone).toLocalDate();
    return Stream.iterate(last, day -> day.minusDays(1))
        .limit(days)
        .map(
            day ->
                findings
                    .whole(day.plusDays(1).atStartOfDay(zone).toInstant().toEpochMilli() - 1)
                    .filter(
                        found ->
                            !Slot.local(found.at(), zone).toLocalDate().isBefore(day.minusDays(1)))
                    .map(found -> new Total(day, found.rows(), found.bytes()))
                    .orElseGet(() -> new Total(day, null, null)))
        .toList();
  }
}
