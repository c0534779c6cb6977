package dev.wakeline.collector.cost;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Urn;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What it costs, from a day on, to keep a GiB for a calendar month.
 *
 * @param under a file system or a folder; null for all
 */
public record StoragePrice(
    LocalDate from, @Nullable Urn under, BigDecimal gibMonth, @Nullable String note) {
  public static final List<String> FIELDS = List.of("from", "under", "gibMonth", "note");

  /** The price of the narrower folder wins, and then the later. */
  static final Comparator<StoragePrice> PRECEDENCE =
      Comparator.comparingInt(
              (StoragePrice price) -> price.under == null ? 0 : price.under.toString().length())
          .thenComparing(StoragePrice::from);

  static StoragePrice from(Parameters fields) {
    return new StoragePrice(
        fields.required("from", Period::parseDay),
        folderIn(fields).orElse(null),
        fields.required("gibMonth", Price::decimal),
        fields.optional("note", Price::line).orElse(null));
  }

  static Optional<Urn> folderIn(Parameters fields) {
    return fields.optional("under", Urn::parsePath);
  }

  /** Such as "From 2026-03-01, everywhere: 0.15 a GiB-month". */
  public String inWords() {
    return "From %s, %s: %s a GiB-month%s"
        .formatted(
            from,
            under == null ? "everywhere" : "under " + under,
            gibMonth.toPlainString(),
            note == null ? "" : " (" + note + ")");
  }
}
