package dev.wakeline.collector.readers;

import static java.util.stream.Collectors.toMap;

import com.google.common.base.Strings;
import com.google.common.collect.Comparators;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one user did in a period.
 *
 * @param user null if no source named one
 * @param serviceUsers those that engines are known to have acted as for the user
 * @param reads those that succeeded, like {@code changes}
 * @param total with failures, definitions of views, and runs that reported no end
 */
public record Tally(
    @Nullable String user,
    List<String> serviceUsers,
    long reads,
    long changes,
    long denials,
    long total,
    long selfReported,
    Instant first,
    Instant last) {

  /** Of a change that no run made. */
  static Tally of(Entry change) {
    int selfReported = change.selfReported() ? 1 : 0;
    return new Tally(
        change.user(), List.of(), 0, 1, 0, 1, selfReported, change.time(), change.time());
  }

  /** One for each user, the busiest first. */
  static List<Tally> byUser(Stream<Tally> parts) {
    return parts.collect(toMap(Tally::name, Function.identity(), Tally::and)).values().stream()
        .sorted(Comparator.comparingLong(Tally::total).reversed().thenComparing(Tally::name))
        .toList();
  }

  private String name() {
    return Strings.nullToEmpty(user);
  }

  private Tally and(Tally other) {
    return new Tally(
        user,
        Stream.concat(serviceUsers.stream(), other.serviceUsers.stream())
            .distinct()
            .sorted()
            .toList(),
        reads + other.reads,
        changes + other.changes,
        denials + other.denials,
        total + other.total,
        selfReported + other.selfReported,
        Comparators.min(first, other.first),
        Comparators.max(last, other.last));
  }
}
