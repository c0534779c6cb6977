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
      return Say.text("{0} has been dropped. What follows is from its runs.", target.urn().label());
    } else if (target.state() == State.UNKNOWN) {
      return Say.text("It is not known whether {0} is ready.", name);
    }
    boolean ready = target.state() == State.READY;
    if (late == null) {
      return ready
          ? Say.text("{0} is ready, and has no usual time to hold that against.", name)
          : Say.text("{0} is not ready, and has no usual time to hold that against.", name);
    } else if (ready) {
      return late
          ? Say.text("{0} is ready, and was late.", name)
          : Say.text("{0} is ready, and was on time.", name);
    }
    return late
        ? Say.text("{0} is not ready, and is late.", name)
        : Say.text("{0} is not ready, and is not late yet.", name);
  }

  private static Optional<String> cause(Readiness answer) {
    return Optional.ofNullable(answer.blocker()).map(blocker -> cause(blocker, answer.target()));
  }

  private static String cause(Readiness.Stage blocker, Readiness.Stage target) {
    String state = Say.toldAsText(blocker.state().inWords());
    if (blocker.equals(target)) {
      return Say.text("No upstream is known to hold it up. Its own state: {0}.", state);
    }
    return blocker.state() == State.UNKNOWN
        ? Say.text(
            "The upstream {0} may not be ready. {1}",
            blocker.label(), Say.toldAsText(blocker.detail()))
        : Say.text("The first upstream that is not ready is {0}: {1}.", blocker.label(), state);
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
                Say.text(
                    "The most time was lost at {0} ({1}): {2} against the usual {3}.",
                    labelOf(loss.leg),
                    Say.toldAsText(loss.kind.inWords()),
                    length(loss.spent),
                    length(loss.usual)));
  }

  static String labelOf(Readiness.Leg leg) {
    return leg.stage() == null ? Say.toldAsText(leg.label()) : leg.label();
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
    return whole ? length(sum) : Money.atLeast(length(sum));
  }

  /** Seconds are noise beside a night's hours. */
  public static String length(long millis) {
    if (millis == 0) {
      return "0";
    }
    long minutes = Math.round(millis / 60_000.0);
    return (minutes >= 2 || millis == 60_000) && minutes < 60
        ? Say.text("{0} min", minutes)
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
    String when;
    if (!ready) {
      when = after >= 0 ? Say.text("{0} ago", gap) : Say.text("in {0}||time", gap);
    } else if (after == 0) {
      when = Say.text("just then");
    } else {
      when = after > 0 ? Say.text("it was {0} later", gap) : Say.text("it was {0} earlier", gap);
    }
    return Say.text(
        "{0}; the median of {1}", when, Words.count(stage.usualRounds(), "earlier time"));
  }

  /** Such as "azkaban, project shop, flow daily, job load". */
  public static String placeOf(JobInExecution job) {
    return job.scheduler()
        + (job.project() == null ? "" : ", project " + job.project())
        + (job.flow() == null ? "" : ", flow " + job.flow())
        + (job.job() == null ? "" : ", job " + job.job());
  }
}
