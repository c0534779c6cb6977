package dev.wakeline.collector.cost;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.base.Ascii;
import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.store.Sql;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneId;
import java.util.Currency;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changes the prices and the settings of the bill, but never what a closed month came to. */
public final class PriceList {
  public static final List<String> SETTINGS = List.of("currency", "timeZone", "domainTrialUntil");

  /** The settings, the prices with the latest first, and the closed months. */
  public record View(
      @JsonUnwrapped Billing billing,
      @Nullable LocalDate domainTrialUntil,
      List<Price> prices,
      List<StoragePrice> storagePrices,
      List<YearMonth> closedMonths) {}

  private final Sql sql;
  private final Prices prices;

  public PriceList(Sql sql) {
    this.sql = sql;
    this.prices = new Prices(sql);
  }

  public View view() {
    return new View(
        Billing.read(sql),
        new DomainTrial(sql).lastDay().orElse(null),
        prices.all(),
        new StoragePrices(sql).all(),
        List.copyOf(new ClosedMonths(sql).all().keySet()));
  }

  /** What is not given stays as it is. */
  public void configure(Parameters fields) {
    Billing before = Billing.read(sql);
    Billing after =
        new Billing(
            fields.optional("timeZone", PriceList::zone).orElse(before.timeZone()),
            fields.optional("currency", PriceList::currency).orElse(before.currency()));
    if (!after.equals(before) && !new ClosedMonths(sql).all().isEmpty()) {
      throw Problem.conflict(
          "The currency and the time zone cannot change once a month has been closed.");
    }
    after.write(sql);
    fields.optional("domainTrialUntil", Period::parseDay).ifPresent(new DomainTrial(sql)::endOn);
  }

  private static ZoneId zone(String name) {
    try {
      return ZoneId.of(
          ZoneId.getAvailableZoneIds().stream()
              .filter(name::equalsIgnoreCase)
              .findFirst()
              .orElse(name));
    } catch (DateTimeException e) {
      throw new IllegalArgumentException("give a time zone such as Asia/Shanghai or UTC.", e);
    }
  }

  private static Currency currency(String code) {
    try {
      return Currency.getInstance(Ascii.toUpperCase(code));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("give a code such as CNY, EUR or USD.", e);
    }
  }

  /** Takes the place of any with the same day, cluster and queue. */
  PriceChange setting(Parameters fields) {
    Price price = Price.from(fields);
    if (Billing.read(sql).currency() == null) {
      throw Problem.conflict("Set the currency before the first price.");
    }
    return new PriceChange(
        sql, price.from(), Stream.concat(without(fields).stream(), Stream.of(price)).toList());
  }

  /** Reads from, cluster and queue. */
  PriceChange removing(Parameters fields) {
    List<Price> rest = without(fields);
    if (rest.size() == prices.all().size()) {
      throw Problem.notFound("No price has that day, cluster and queue.");
    }
    return new PriceChange(sql, fields.required("from", Period::parseDay), rest);
  }

  private List<Price> without(Parameters fields) {
    LocalDate from = fields.required("from", Period::parseDay);
    Optional<String> cluster = fields.optional("cluster").map(Ascii::toLowerCase);
    Optional<String> queue = Price.queueIn(fields);
    return prices.all().stream()
        .filter(
            price ->
                !(price.from().equals(from)
                    && Optional.ofNullable(price.cluster()).map(Ascii::toLowerCase).equals(cluster)
                    && Optional.ofNullable(price.queue()).equals(queue)))
        .toList();
  }
}
