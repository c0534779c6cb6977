package dev.wakeline.collector.web;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Comparators;
import dev.wakeline.collector.flows.AttemptView;
import dev.wakeline.collector.flows.ExecutionView;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One execution's timeline. */
record ExecutionPage(Status status, ExecutionView view, TimeAxis axis) {
  static ExecutionPage read(Parameters parameters, Sql sql, Clock clock) {
    ExecutionView view = ExecutionView.read(parameters, sql, clock);
    return new ExecutionPage(
        Status.read(sql),
        view,
        TimeAxis.around(view.steps().stream().flatMap(step -> spansOf(step, view).stream())));
  }

  List<TimeAxis.Span> spansOf(ExecutionView.Step step) {
    return spansOf(step, view);
  }

  private static List<TimeAxis.Span> spansOf(ExecutionView.Step step, ExecutionView view) {
    List<TimeAxis.Span> spans = new ArrayList<>();
    boolean group = step.node().job() == null;
    Instant ready = step.readyAt();
    for (AttemptView attempt : step.attempts()) {
      Instant start = attempt.startedAt();
      if (start == null || !attempt.ran()) {
        continue;
      }
      if (!group && ready != null && ready.isBefore(start)) {
        spans.add(
            new TimeAxis.Span(
                "waiting", ready, start, Say.text("Waited {0}", Durations.between(ready, start))));
      }
      ready = attempt.endedAt();
      if (ready == null && !attempt.goesOn()) {
        continue;
      }
      Instant end = requireNonNullElse(ready, Comparators.max(start, view.knownUntil()));
      spans.add(
          new TimeAxis.Span(
              group ? "group" : lookOf(attempt),
              start,
              end,
              Say.text(
                  "Attempt {0}, {1}: {2} from {3}",
                  attempt.number() + 1L,
                  Say.toldAsText(attempt.state()),
                  Durations.between(start, end),
                  Words.time(start))));
    }
    return spans;
  }

  private static String lookOf(AttemptView attempt) {
    return switch (attempt.state()) {
      case "succeeded" -> "running";
      case "failed", "killed" -> "failed";
      default -> "unfinished";
    };
  }

  /** Null if it has no such time. */
  @Nullable String waited(ExecutionView.Step step) {
    return step.readyAt() == null || step.node().job() == null
        ? null
        : Durations.inWords(millisOf(step, true));
  }

  @Nullable String ran(ExecutionView.Step step) {
    return spansOf(step).stream().allMatch(ExecutionPage::isWaiting)
        ? null
        : Durations.inWords(millisOf(step, false));
  }

  String onCriticalPath(boolean waiting) {
    return Durations.inWords(
        view.steps().stream()
            .filter(ExecutionView.Step::critical)
            .mapToLong(step -> millisOf(step, waiting))
            .sum());
  }

  private long millisOf(ExecutionView.Step step, boolean waiting) {
    return spansOf(step).stream()
        .filter(span -> isWaiting(span) == waiting)
        .mapToLong(span -> Duration.between(span.from(), span.to()).toMillis())
        .sum();
  }

  private static boolean isWaiting(TimeAxis.Span span) {
    return span.look().equals("waiting");
  }

  /** Each attempt that ran, with its job's path. A sub-flow's counts if it has an execution. */
  List<Map.Entry<String, AttemptView>> worked() {
    return view.steps().stream()
        .flatMap(
            step ->
                step.attempts().stream()
                    .filter(it -> step.node().job() == null ? it.subExecution() != null : it.ran())
                    .map(it -> Map.entry(step.node().path(), it)))
        .toList();
  }
}
