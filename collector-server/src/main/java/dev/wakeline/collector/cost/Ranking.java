package dev.wakeline.collector.cost;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.wakeline.collector.applications.Hole;
import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.attribution.Part;
import dev.wakeline.collector.attribution.Pool;
import dev.wakeline.collector.identity.Urn;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A bill as the API and the pages show it. All of its items add up to the total, and so do its
 * parts. The tables of one domain add up to that domain's line.
 *
 * @param domain the line of the domain whose tables are ranked; else null
 * @param count of all items, and not only of this page's
 * @param provisional the part of the total that belongs to applications still running
 * @param billed the total with the adjustments
 * @param storage which is in none of the other figures; null if none was measured, or only waste is
 *     ranked
 * @param closedAt if the period lies within one closed month
 * @param prices those that the period's usage is billed at
 * @param holes the first few times in which YARN forgot applications before they were read
 * @param beginnings of the clusters whose record begins after this period does, or the one before
 * @param closedWithoutDomains in a bill that goes by domains, the months of this period and the one
 *     before that were closed before there were any
 * @param catchingUp whether old events are still being applied, so that figures may be too low
 */
public record Ranking(
    List<Item> items,
    @Nullable Item domain,
    @Nullable String next,
    int count,
    @JsonUnwrapped Period period,
    Period previousPeriod,
    @JsonUnwrapped Billing billing,
    Cost total,
    Cost previousTotal,
    Map<Part, Cost> parts,
    Cost provisional,
    List<Adjustment> adjustments,
    Cost billed,
    @Nullable StorageCost storage,
    @Nullable Instant closedAt,
    List<Price> prices,
    List<Unpriced> unpriced,
    List<Hole> holes,
    List<Beginning> beginnings,
    List<YearMonth> closedWithoutDomains,
    boolean catchingUp) {

  /** The same, with the storage of its period. */
  public Ranking beside(@Nullable StorageCost stored) {
    return new Ranking(
        items,
        domain,
        next,
        count,
        period,
        previousPeriod,
        billing,
        total,
        previousTotal,
        parts,
        provisional,
        adjustments,
        billed,
        stored,
        closedAt,
        prices,
        unpriced,
        holes,
        beginnings,
        closedWithoutDomains,
        catchingUp);
  }

  /** What is billed for YARN and for storage together; null unless both are known in money. */
  @JsonProperty
  public @Nullable BigDecimal withStorage() {
    BigDecimal ofYarn = billed.amount();
    return ofYarn == null || storage == null || storage.amount() == null
        ? null
        : ofYarn.add(storage.amount());
  }

  /**
   * The parts of the adjustments that the domain whose tables are ranked bears, by their months.
   */
  public Map<YearMonth, Cost> adjustmentsOfDomain() {
    return domain == null ? Map.of() : Adjustment.partsOf(domain.key(), adjustments);
  }

  /** Whether any line has storage of its own. */
  public boolean hasStorageOnLines() {
    return domain == null
        ? items.stream().anyMatch(item -> item.storage() != null)
        : domain.storage() != null;
  }

  /** What a reader of the figures has to know, in sentences. */
  @JsonProperty
  public List<String> caveats() {
    List<String> caveats = new ArrayList<>();
    if (catchingUp) {
      caveats.add("The catalog is catching up with its events, so these figures may be too low.");
    }
    holes.forEach(
        hole ->
            caveats.add(
                "Usage of the cluster %s is missing between %s and %s%s. %s"
                    .formatted(
                        hole.cluster(),
                        hole.since().truncatedTo(ChronoUnit.SECONDS),
                        hole.until().truncatedTo(ChronoUnit.SECONDS),
                        hole.missing() == null
                            ? ""
                            : ", of up to " + hole.missing() + " applications",
                        hole.reason())));
    if (billing.currency() == null) {
      caveats.add("No price is set, so there is usage and no money.");
    } else {
      unpriced.forEach(
          use ->
              caveats.add(
                  "The queue %s of the cluster %s has no price for %s to %s."
                      .formatted(
                          use.pool().queue(),
                          use.pool().cluster(),
                          use.period().from(),
                          use.period().to())));
    }
    for (Beginning record : beginnings) {
      caveats.add(
          "The record of the cluster %s begins during %s, so %s may be incomplete."
              .formatted(
                  record.cluster(),
                  record.day(),
                  record.day().isBefore(period.from()) ? "the period before" : "this period"));
    }
    closedWithoutDomains.forEach(
        month ->
            caveats.add(
                "%s was closed before there were domains, so its bill has all tables in none."
                    .formatted(month)));
    return caveats;
  }

  /**
   * One table, domain, job, user or queue.
   *
   * @param kind one of those, or the part that belongs to none
   * @param urn a table's own, or the target of a job that has no name
   * @param estimated the part of all its cost that was not measured, but split by wall time or rows
   * @param storage in a bill that goes by domains, if any of its files were measured
   */
  public record Item(
      String key,
      String kind,
      @Nullable Urn urn,
      @Nullable Integer incarnation,
      @JsonUnwrapped Cost cost,
      Cost previous,
      Cost failed,
      Cost idle,
      Cost estimated,
      @Nullable StorageCost storage) {}

  /** The day on which the oldest application ended that is known of a cluster. */
  public record Beginning(String cluster, LocalDate day) {}

  /** A pool that was used on days for which it has no price. */
  public record Unpriced(@JsonUnwrapped Pool pool, @JsonUnwrapped Period period) {}
}
