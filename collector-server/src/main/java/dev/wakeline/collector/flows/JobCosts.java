package dev.wakeline.collector.flows;

import dev.wakeline.collector.attribution.Dimension;
import dev.wakeline.collector.attribution.JobKey;
import dev.wakeline.collector.attribution.Measure;
import dev.wakeline.collector.cost.Books;
import dev.wakeline.collector.cost.Cost;
import dev.wakeline.collector.cost.Period;
import dev.wakeline.collector.cost.Tally;
import dev.wakeline.collector.cost.Tariff;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What jobs cost in a period, as the bill has it. */
final class JobCosts {
  private final Map<String, Tally> tallies;
  private final Tariff tariff;

  JobCosts(Books books, Period period, Measure measure, Collection<String> jobs) {
    this.tariff = books.tariff();
    this.tallies =
        books.tallies(
            period, Dimension.JOB, List.of(measure), jobs.stream().map(JobCosts::key).toList());
  }

  private static String key(String job) {
    return new JobKey.Named(job).stored();
  }

  /** Null if YARN metered nothing for it, which does not make it free. */
  @Nullable Cost of(String job) {
    Tally tally = tallies.get(key(job));
    return tally == null ? null : tally.cost();
  }

  @Nullable Cost total() {
    Tally total = tariff.tally();
    tallies.values().forEach(total::add);
    return tallies.isEmpty() ? null : total.cost();
  }
}
