package dev.wakeline.collector.sizes;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;

/** The running sums of a dataset's parts, so that a measurement costs only what it changed. */
record Sums(int parts, long bytes, long files, int unsized, long rows, int uncounted) {
  static final Sums NONE = new Sums(0, 0, 0, 0, 0, 0);

  Sums plus(SizedPart part) {
    return with(part, 1);
  }

  Sums minus(SizedPart part) {
    return with(part, -1);
  }

  private Sums with(SizedPart part, int sign) {
    return new Sums(
        parts + sign,
        bytes + sign * requireNonNullElse(part.bytes(), 0L),
        files + sign * requireNonNullElse(part.files(), 0L),
        unsized + (part.bytes() == null ? sign : 0),
        rows + sign * requireNonNullElse(part.rows(), 0L),
        uncounted + (part.rows() == null ? sign : 0));
  }

  /** {@code complete} tells whether the dataset has no other parts. */
  Totals asTotals(Instant time, boolean complete) {
    boolean sized = complete && unsized == 0;
    return new Totals(
        time,
        sized ? bytes : null,
        sized ? files : null,
        complete && uncounted == 0 ? rows : null,
        parts);
  }
}
