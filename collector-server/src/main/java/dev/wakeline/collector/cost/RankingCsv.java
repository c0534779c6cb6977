package dev.wakeline.collector.cost;

import com.google.common.base.Ascii;
import dev.wakeline.collector.http.Csv;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A bill as a file for a spreadsheet: its items, and under them its footer and its prices. */
final class RankingCsv {
  private static final int HOUR_DECIMALS = 4;

  private RankingCsv() {}

  static Csv of(Ranking bill, RankingQuery query) {
    Csv csv = new Csv();
    Stream<String> headings =
        Stream.of(
            Ascii.toLowerCase(query.by().name()),
            "amount",
            "currency",
            "vcore-hours",
            "GiB-hours",
            "vcore-seconds",
            "MB-seconds",
            "previous amount",
            "failed amount",
            "idle amount",
            "estimated amount");
    Stream<String> ofStorage =
        bill.hasStorageOnLines() ? Stream.of("storage amount", "GiB-months") : Stream.empty();
    csv.row(Stream.concat(headings, ofStorage).toArray());
    bill.items().forEach(item -> item(csv, item.key(), item, bill));
    csv.row();
    if (bill.domain() == null) {
      footer(csv, bill, query);
    } else {
      footerOf(bill.domain(), csv, bill);
    }
    notes(csv, bill);
    return csv;
  }

  private static void item(Csv csv, String label, Ranking.Item item, Ranking bill) {
    List<@Nullable Object> more = new ArrayList<>();
    Stream.of(item.previous(), item.failed(), item.idle(), item.estimated())
        .forEach(part -> more.add(part.amount()));
    if (item.storage() != null) {
      more.add(item.storage().amount());
      more.add(StorageBill.figure(item.storage()));
    }
    line(csv, label, item.cost(), bill, more.toArray());
  }

  private static void footer(Csv csv, Ranking bill, RankingQuery query) {
    bill.parts().forEach((part, cost) -> line(csv, "all " + part.lowerCase(), cost, bill));
    String total =
        query.of() == RankingQuery.Of.ALL
            ? "YARN's total"
            : "total of " + Ascii.toLowerCase(query.of().name());
    line(csv, total, bill.total(), bill, bill.previousTotal().amount());
    for (Adjustment late : bill.adjustments()) {
      late.inLines().forEach(part -> line(csv, part.getKey(), part.getValue(), bill));
    }
    if (!bill.adjustments().isEmpty()) {
      line(csv, "billed", bill.billed(), bill);
    }
    if (bill.storage() != null) {
      csv.row("storage", bill.storage().amount(), bill.billing().currency());
      csv.row("with storage", bill.withStorage(), bill.billing().currency());
    }
    if (!bill.provisional().nothing()) {
      line(csv, "of which provisional", bill.provisional(), bill);
    }
  }

  private static void footerOf(Ranking.Item domain, Csv csv, Ranking bill) {
    item(csv, "total of " + domain.key(), domain, bill);
    Map<YearMonth, Cost> late = bill.adjustmentsOfDomain();
    late.forEach((month, cost) -> line(csv, "adjustment of " + month, cost, bill));
    if (!late.isEmpty()) {
      line(csv, "billed", late.values().stream().reduce(domain.cost(), Cost::plus), bill);
    }
  }

  private static void notes(Csv csv, Ranking bill) {
    csv.row();
    csv.row(
        "%s to %s, %s"
            .formatted(bill.period().from(), bill.period().to(), bill.billing().timeZone()));
    for (Price price : bill.prices()) {
      csv.row(
          "from %s, %s: %s a vcore-hour, %s a GiB-hour%s"
              .formatted(
                  price.from(),
                  price.scope(),
                  price.vcoreHour().toPlainString(),
                  price.gibHour().toPlainString(),
                  price.note() == null ? "" : " (" + price.note() + ")"));
    }
    bill.caveats().forEach(csv::row);
  }

  private static void line(
      Csv csv, String label, Cost cost, Ranking bill, @Nullable Object... more) {
    @Nullable Object[] figures = {
      label,
      cost.amount(),
      bill.billing().currency(),
      hours(cost.vcoreHours()),
      hours(cost.gibHours()),
      BigDecimal.valueOf(cost.vcoreSeconds()),
      BigDecimal.valueOf(cost.memoryMbSeconds())
    };
    csv.row(Stream.concat(Arrays.stream(figures), Arrays.stream(more)).toArray());
  }

  private static BigDecimal hours(double hours) {
    return BigDecimal.valueOf(hours).setScale(HOUR_DECIMALS, RoundingMode.HALF_UP);
  }
}
