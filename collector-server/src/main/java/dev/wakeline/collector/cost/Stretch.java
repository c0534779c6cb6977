package dev.wakeline.collector.cost;

import java.time.YearMonth;
import java.util.Optional;

/** Days of one month, both included, on which a table is billed to one domain or to none. */
record Stretch(int firstDay, int lastDay, long domain) {

  /** Empty if it has none of those days. */
  Optional<Stretch> within(int first, int last) {
    return first > lastDay || last < firstDay
        ? Optional.empty()
        : Optional.of(new Stretch(Math.max(first, firstDay), Math.min(last, lastDay), domain));
  }

  Period in(YearMonth month) {
    return new Period(month.atDay(firstDay), month.atDay(lastDay));
  }
}
