package dev.wakeline.collector.readiness;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where time went. {@code queuedMillis} is null, and a part of running, if YARN did not tell. */
public record TimeSpent(
    long waitingMillis, @Nullable Long queuedMillis, long failedMillis, long runningMillis) {

  /** What a stretch of time was spent on. */
  public enum Kind {
    WAITING("waiting to start"),
    QUEUED("queued in YARN"),
    FAILED("failed attempts"),
    RUNNING("running");

    private final String words;

    Kind(String words) {
      this.words = words;
    }

    public String inWords() {
      return words;
    }

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  public @Nullable Long on(Kind kind) {
    return switch (kind) {
      case WAITING -> Long.valueOf(waitingMillis);
      case QUEUED -> queuedMillis;
      case FAILED -> Long.valueOf(failedMillis);
      case RUNNING -> Long.valueOf(runningMillis);
    };
  }

  static Optional<TimeSpent> sum(List<TimeSpent> parts) {
    return combine(parts, figures -> figures.stream().mapToLong(figure -> figure).sum());
  }

  static Optional<TimeSpent> median(List<TimeSpent> samples) {
    return combine(samples, figures -> Medians.of(figures, figure -> figure));
  }

  private static Optional<TimeSpent> combine(List<TimeSpent> all, ToLongFunction<List<Long>> how) {
    List<Long> queued = all.stream().flatMap(one -> Stream.ofNullable(one.queuedMillis)).toList();
    return all.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new TimeSpent(
                how.applyAsLong(Lists.transform(all, TimeSpent::waitingMillis)),
                queued.isEmpty() ? null : how.applyAsLong(queued),
                how.applyAsLong(Lists.transform(all, TimeSpent::failedMillis)),
                how.applyAsLong(Lists.transform(all, TimeSpent::runningMillis))));
  }
}
