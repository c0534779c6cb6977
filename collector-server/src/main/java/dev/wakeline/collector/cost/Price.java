package dev.wakeline.collector.cost;

import static com.google.common.base.Preconditions.checkArgument;

import dev.wakeline.collector.attribution.Pool;
import dev.wakeline.collector.http.OneLine;
import dev.wakeline.collector.http.Parameters;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a vcore-hour and a GiB-hour cost from a day on.
 *
 * @param cluster null for all, like the queue
 * @param queue stands for the queues under it too
 */
public record Price(
    LocalDate from,
    @Nullable String cluster,
    @Nullable String queue,
    BigDecimal vcoreHour,
    BigDecimal gibHour,
    @Nullable String note) {
  static final double SECONDS_AN_HOUR = 3600;
  static final double MB_SECONDS_A_GIB_HOUR = 1024 * SECONDS_AN_HOUR;

  public static final List<String> FIELDS =
      List.of("from", "cluster", "queue", "vcoreHour", "gibHour", "note");

  private static final int MAX_TEXT = 200;
  private static final Pattern DECIMAL =
      Pattern.compile("(\\d{1,9}(\\.\\d{1,9})?|\\.\\d{1,9})([eE]-?\\d)?");

  public static Price from(Parameters fields) {
    return new Price(
        fields.required("from", Period::parseDay),
        fields.optional("cluster", Price::line).orElse(null),
        queueIn(fields).orElse(null),
        fields.required("vcoreHour", Price::decimal),
        fields.required("gibHour", Price::decimal),
        fields.optional("note", Price::line).orElse(null));
  }

  /** The root queue is all of them. */
  static Optional<String> queueIn(Parameters fields) {
    return fields
        .optional("queue", Price::line)
        .filter(queue -> !queue.equals("root"))
        .map(Price::withoutRoot);
  }

  static String line(String text) {
    checkArgument(OneLine.fits(text, MAX_TEXT), OneLine.advice(MAX_TEXT));
    return text;
  }

  static BigDecimal decimal(String text) {
    checkArgument(
        DECIMAL.matcher(text).matches(),
        "give a plain number with a point, such as 0.12, and no currency.");
    return new BigDecimal(new BigDecimal(text).toPlainString());
  }

  boolean holds(Pool pool, LocalDate day) {
    return !day.isBefore(from)
        && (cluster == null || cluster.equalsIgnoreCase(pool.cluster()))
        && closenessTo(pool.queue()) >= 0;
  }

  /** The price of the narrower queue wins, then that of one cluster, then the later. */
  static Comparator<Price> precedenceIn(Pool pool) {
    return Comparator.comparingInt((Price price) -> price.closenessTo(pool.queue()))
        .thenComparing(price -> price.cluster != null)
        .thenComparing(Price::from);
  }

  /** Negative if it is not for that queue. Some schedulers give only the last part of its path. */
  private int closenessTo(String used) {
    if (queue == null) {
      return 0;
    }
    if ((withoutRoot(used) + ".").startsWith(queue + ".")) {
      return 1 + queue.length();
    }
    return !used.contains(".") && queue.endsWith("." + used) ? 1 : -1;
  }

  private static String withoutRoot(String queue) {
    return queue.startsWith("root.") ? queue.substring("root.".length()) : queue;
  }

  public boolean chargesLike(Price other) {
    return vcoreHour.compareTo(other.vcoreHour) == 0 && gibHour.compareTo(other.gibHour) == 0;
  }

  /** Such as "cluster east, queue nightly". */
  public String scope() {
    return (cluster == null ? "every cluster" : "cluster " + cluster)
        + ", "
        + (queue == null ? "every queue" : "queue " + queue);
  }
}
