package dev.wakeline.collector.cost;

import com.google.common.base.Ascii;
import dev.wakeline.collector.http.Csv;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A bill as a file for a spreadsheet: its items, and under them its footer and its prices. */
final class RankingCsv {
  private static final int HOUR_DECIMALS = 4;

  private RankingCsv() {}

  static Csv of(Ranking bill, RankingQuery query) {
    Csv csv = new Csv();
    csv.row(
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
    for (Ranking.Item item : bill.items()) {
      line(
          csv,
          item.key(),
          item.cost(),
          bill,
          item.previous().amount(),
          item.failed().amount(),
          item.idle().amount(),
          item.estimated().amount());
    }
    csv.row();
    bill.parts().forEach((part, cost) -> line(csv, "all " + part.lowerCase(), cost, bill));
    String total =
        query.of() == RankingQuery.Of.ALL
            ? "YARN's total"
            : "total of " + Ascii.toLowerCase(query.of().name());
    line(csv, total, bill.total(), bill, bill.previousTotal().amount());
    bill.adjustments().forEach(late -> line(csv, "adjustment of " + late.of(), late.cost(), bill));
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
    return csv;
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
