package dev.wakeline.collector.web;

import static java.util.Objects.requireNonNull;

import dev.wakeline.collector.readiness.Readiness;
import dev.wakeline.collector.readiness.State;
import dev.wakeline.collector.readiness.TimeSpent;
import dev.wakeline.collector.work.JobInExecution;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Words why a table is late, the same on its page and on the command line. */
public final class Lateness {
  /** A smaller excess is not worth a sentence. */
  private static final long NOTABLE_MILLIS = Duration.ofMinutes(5).toMillis();

  private Lateness() {}

  /** The answer in a few sentences. */
  public static List<String> summary(Readiness answer) {
    return Stream.of(Optional.of(verdict(answer)), cause(answer), greatestLoss(answer))
        .flatMap(Optional::stream)
        .toList();
  }

  private static String verdict(Readiness answer) {
    Readiness.Stage target = answer.target();
    Boolean late = target.late();
    String name = target.label();
    if (target.dropped()) {
      return "%s has been dropped. What follows is from its runs.".formatted(target.urn().label());
    } else if (target.state() == State.UNKNOWN) {
      return "It is not known whether %s is ready.".formatted(name);
    } else if (target.state() == State.READY) {
      return "%s is ready, and %s."
          .formatted(
              name,
              late == null
                  ? "has no usual time to hold that against"
                  : late ? "was late" : "was on time");
    }
    return "%s is not ready, and %s."
        .formatted(
            name,
            late == null
                ? "has no usual time to hold that against"
                : late ? "is late" : "is not late yet");
  }

  private static Optional<String> cause(Readiness answer) {
    return Optional.ofNullable(answer.blocker()).map(blocker -> cause(blocker, answer.target()));
  }

  private static String cause(Readiness.Stage blocker, Readiness.Stage target) {
    String state = blocker.state().inWords();
    if (blocker.equals(target)) {
      return "No upstream is known to hold it up. Its own state: %s.".formatted(state);
    }
    return blocker.state() == State.UNKNOWN
        ? "The upstream %s may not be ready. %s".formatted(blocker.label(), blocker.detail())
        : "The first upstream that is not ready is %s: %s.".formatted(blocker.label(), state);
  }

  private static Optional<String> greatestLoss(Readiness answer) {
    record Loss(Readiness.Leg leg, TimeSpent.Kind kind, long spent, long usual) {}
    List<Loss> losses = new ArrayList<>();
    for (Readiness.Leg leg : answer.criticalPath()) {
      for (TimeSpent.Kind kind : TimeSpent.Kind.values()) {
        Long spent = on(leg.spent(), kind);
        Long usual = on(leg.usual(), kind);
        if (spent != null && usual != null && spent - usual > NOTABLE_MILLIS) {
          losses.add(new Loss(leg, kind, spent, usual));
        }
      }
    }
    return losses.stream()
        .max(Comparator.comparingLong(loss -> loss.spent - loss.usual))
        .map(
            loss ->
                "The most time was lost at %s (%s): %s against the usual %s."
                    .formatted(
                        loss.leg.label(),
                        loss.kind.inWords(),
                        length(loss.spent),
                        length(loss.usual)));
  }

  /** Null if that is not known. */
  public static @Nullable Long on(@Nullable TimeSpent spent, TimeSpent.Kind kind) {
    return spent == null ? null : spent.on(kind);
  }

  /** The whole path's time. Null if nothing is known of it, as 0 would then be a guess. */
  public static @Nullable String inAll(Readiness answer, TimeSpent.Kind kind) {
    Long sum = on(answer.spent(), kind);
    boolean whole =
        answer.criticalPath().stream()
            .allMatch(leg -> leg.spent() == null || on(leg.spent(), kind) != null);
    if (sum == null || (sum == 0 && !whole)) {
      return null;
    }
    return (whole ? "" : "at least ") + length(sum);
  }

  /** Seconds are noise beside a night's hours. */
  public static String length(long millis) {
    if (millis == 0) {
      return "0";
    }
    long minutes = Math.round(millis / 60_000.0);
    return (minutes >= 2 || millis == 60_000) && minutes < 60
        ? minutes + " min"
        : Durations.inWords(millis);
  }

  /** Such as "1 h 20 min ago, by the last 7". Empty with no usual time. */
  public static String againstUsual(Readiness.Stage stage, Instant now) {
    Instant usual = stage.usualReadyAt();
    if (usual == null) {
      return "";
    }
    boolean ready = stage.state() == State.READY;
    long after = Duration.between(usual, ready ? requireNonNull(stage.since()) : now).toMillis();
    String gap = length(Math.abs(after));
    return "%s; the median of %s"
        .formatted(
            ready
                ? (after == 0 ? "just then" : "it was " + gap + (after > 0 ? " later" : " earlier"))
                : after >= 0 ? gap + " ago" : "in " + gap,
            Words.count(stage.usualRounds(), "earlier time"));
  }

  /** Such as "azkaban, project shop, flow daily, job load". */
  public static String placeOf(JobInExecution job) {
    return job.scheduler()
        + (job.project() == null ? "" : ", project " + job.project())
        + (job.flow() == null ? "" : ", flow " + job.flow())
        + (job.job() == null ? "" : ", job " + job.job());
  }
}
