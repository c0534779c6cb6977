package dev.wakeline.collector.readiness;

import com.google.common.collect.Maps;
import com.google.common.collect.Range;
import com.google.common.collect.RangeMap;
import com.google.common.collect.TreeRangeMap;
import dev.wakeline.collector.applications.YarnApplication;
import dev.wakeline.collector.work.Work;
import dev.wakeline.collector.workflow.Attempt;
import dev.wakeline.events.ApplicationState;
import dev.wakeline.events.ExecutionState;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** What went on for one round or one job: its attempts, its runs and their applications. */
record Activity(List<Attempt> attempts, List<Work> works, List<YarnApplication> applications) {

  OptionalLong startedAt() {
    return LongStream.concat(
            works.stream().mapToLong(Work::startedAt),
            attempts.stream()
                .filter(Attempt::ran)
                .flatMap(attempt -> Stream.ofNullable(attempt.startedAt()))
                .mapToLong(Instant::toEpochMilli))
        .min();
  }

  /** Fills the time with no gap and no overlap. What is known more closely is painted later. */
  List<Readiness.Stretch> between(long from, long until) {
    if (from >= until) {
      return List.of();
    }
    RangeMap<Long, TimeSpent.Kind> time = TreeRangeMap.create();
    paint(time, from, until, TimeSpent.Kind.WAITING);
    for (Attempt attempt : attempts) {
      Instant start = attempt.startedAt();
      Instant end = attempt.endedAt();
      boolean failed =
          attempt.state() == ExecutionState.FAILED || attempt.state() == ExecutionState.KILLED;
      if (start != null
          && attempt.ran()
          && (end != null || attempt.state() == ExecutionState.RUNNING)) {
        paint(
            time,
            start.toEpochMilli(),
            end == null ? until : end.toEpochMilli(),
            failed ? TimeSpent.Kind.FAILED : TimeSpent.Kind.RUNNING);
      }
    }
    for (Work work : works) {
      paint(
          time,
          work.startedAt(),
          work.endedAt(),
          work.succeeded() || work.running() ? TimeSpent.Kind.RUNNING : TimeSpent.Kind.FAILED);
    }
    for (YarnApplication application : applications) {
      Range<Long> queued = queueTimeOf(application, until).orElse(Range.closedOpen(0L, 0L));
      Map.copyOf(
              Maps.filterValues(
                  time.subRangeMap(queued).asMapOfRanges(), TimeSpent.Kind.RUNNING::equals))
          .keySet()
          .forEach(range -> time.put(range, TimeSpent.Kind.QUEUED));
    }
    return time.subRangeMap(Range.closedOpen(from, until)).asMapOfRanges().entrySet().stream()
        .map(
            part ->
                new Readiness.Stretch(
                    part.getValue(),
                    Instant.ofEpochMilli(part.getKey().lowerEndpoint()),
                    Instant.ofEpochMilli(part.getKey().upperEndpoint())))
        .toList();
  }

  private static void paint(
      RangeMap<Long, TimeSpent.Kind> time, long from, long until, TimeSpent.Kind kind) {
    if (from < until) {
      time.putCoalescing(Range.closedOpen(from, until), kind);
    }
  }

  private static Optional<Range<Long>> queueTimeOf(YarnApplication application, long until) {
    return Optional.ofNullable(
            application.state() == ApplicationState.WAITING
                ? Long.valueOf(until)
                : application.launchedAt())
        .map(
            end ->
                Range.closedOpen(application.startedAt(), Math.max(application.startedAt(), end)));
  }

  TimeSpent spentIn(List<Readiness.Stretch> stretches) {
    ToLongFunction<TimeSpent.Kind> millis =
        kind ->
            stretches.stream()
                .filter(part -> part.kind() == kind)
                .mapToLong(Readiness.Stretch::millis)
                .sum();
    boolean queueIsKnown =
        applications.stream().anyMatch(application -> queueTimeOf(application, 0).isPresent());
    return new TimeSpent(
        millis.applyAsLong(TimeSpent.Kind.WAITING),
        queueIsKnown ? millis.applyAsLong(TimeSpent.Kind.QUEUED) : null,
        millis.applyAsLong(TimeSpent.Kind.FAILED),
        millis.applyAsLong(TimeSpent.Kind.RUNNING));
  }
}
