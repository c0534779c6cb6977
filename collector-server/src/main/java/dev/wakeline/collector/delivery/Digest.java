package dev.wakeline.collector.delivery;

import dev.wakeline.collector.impact.Impact;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * All that is pending for one recipient, the worst first. It may be one alert.
 *
 * @param recipients more than one only for owners who share a channel and a lone alert
 * @param notices reads an alert's notice, so that only those that fit are read
 */
record Digest(
    List<String> recipients, Set<String> owners, List<Item> items, Function<Item, Notice> notices) {

  /** {@code late} also counts the time that it has waited here. */
  record Item(long alert, boolean high, boolean late, Instant changedAt) {}

  boolean isOwn(Impact.Job job) {
    return Audience.ownersOf(job).anyMatch(owners::contains);
  }

  List<Impact.Job> ownJobsFirst(Notice notice) {
    return notice.affected().stream().sorted(Comparator.comparing(job -> !isOwn(job))).toList();
  }

  List<Downstream> ownTablesFirst(Notice notice) {
    return notice.downstream().stream()
        .sorted(Comparator.comparing(table -> Audience.ownersOf(table).noneMatch(owners::contains)))
        .toList();
  }

  List<Long> alerts() {
    return items.stream().map(Item::alert).toList();
  }
}
