package dev.wakeline.collector.readiness;

import com.google.common.base.Strings;
import dev.wakeline.collector.applications.YarnApplication;
import dev.wakeline.collector.work.Work;
import dev.wakeline.collector.workflow.Attempt;
import dev.wakeline.collector.workflow.FlowRun;
import dev.wakeline.events.ApplicationState;
import dev.wakeline.events.ExecutionState;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a round stands, by its runs, its scheduler and YARN.
 *
 * @param since when it got so, if that is known
 * @param holder the scheduler's job that it waits for
 * @param waiting its application, if that waits in a queue
 */
record Standing(
    State state,
    String detail,
    @Nullable Long since,
    @Nullable Booking holder,
    @Nullable YarnApplication waiting) {

  private Standing(State state, String detail, @Nullable Long since) {
    this(state, detail, since, null, null);
  }

  static Standing of(Round round, Optional<Booking> booking, List<YarnApplication> applications) {
    if (round.ready()) {
      return new Standing(State.READY, "A run has written it.", round.readyAt());
    } else if (round.kind() == Round.Kind.UNSEEN) {
      return new Standing(
          State.UNKNOWN, "No captured run writes it, or none from so long ago.", null);
    } else if (!round.missing().isEmpty()) {
      return new Standing(
          State.INCOMPLETE,
          "It lacks %s of its usual parts.".formatted(round.missing().size()),
          null);
    }
    Optional<Work> work = round.lastWork().filter(last -> !last.succeeded());
    Optional<Long> attemptBegan =
        booking
            .filter(job -> job.state() == ExecutionState.RUNNING)
            .flatMap(Booking::last)
            .map(Attempt::startedAt)
            .map(Instant::toEpochMilli);
    if (work.filter(Work::running).isPresent()) {
      return ofOpenRun(work.get(), booking, applications);
    } else if (work.isPresent() && !isSuperseded(work.get(), booking)) {
      return new Standing(
          State.FAILED,
          work.get().fate().lost()
              ? "Its run sent no end, and counts as failed."
              : "Its last run failed.",
          work.get().endedAt());
    } else if (attemptBegan.isPresent()) {
      return queued(applications)
          .orElse(
              new Standing(
                  State.RUNNING,
                  "Its job is running, and no statement that writes it has been seen yet.",
                  attemptBegan.get()));
    }
    if (round.wasEmptied() && booking.filter(Booking::failed).isEmpty()) {
      return new Standing(
          State.NOT_STARTED,
          "It has been emptied, and not filled since.",
          Collections.max(round.works(), Work.BY_END).endedAt());
    }
    return booking
        .map(Standing::ofJob)
        .orElse(new Standing(State.NOT_STARTED, "No run that writes it has been seen.", null));
  }

  /** The scheduler has since begun another attempt or another execution. */
  private static boolean isSuperseded(Work failed, Optional<Booking> booking) {
    return booking
        .map(job -> job.last().map(Attempt::startedAt).orElse(job.execution().submittedAt()))
        .filter(start -> start.toEpochMilli() >= failed.endedAt())
        .isPresent();
  }

  private static Standing ofOpenRun(
      Work work, Optional<Booking> booking, List<YarnApplication> applications) {
    Optional<Long> jobEnded =
        booking
            .filter(Booking::failed)
            .flatMap(Booking::endedAt)
            .filter(end -> end > work.startedAt());
    if (jobEnded.isPresent()) {
      return new Standing(
          State.FAILED,
          "Its job has failed or been killed. Its run has sent no end, and may still be going.",
          jobEnded.get());
    }
    return queued(applications)
        .orElse(
            new Standing(
                State.RUNNING,
                work.fate().unconfirmed()
                    ? "Its run has sent no end, but its source is silent, so it may have died."
                    : "A run is writing it.",
                work.startedAt()));
  }

  /** A statement with several jobs is running as long as one of them is. */
  private static Optional<Standing> queued(List<YarnApplication> applications) {
    return applications.stream()
        .filter(application -> application.state() == ApplicationState.WAITING)
        .filter(
            waiting ->
                applications.stream()
                    .noneMatch(
                        other -> other.state() == ApplicationState.RUNNING && !isLauncher(other)))
        .findFirst()
        .map(
            waiting ->
                new Standing(
                    State.QUEUED,
                    "Its application waits in the queue %s.".formatted(waiting.queue()),
                    waiting.startedAt(),
                    null,
                    waiting));
  }

  /** Oozie runs an action's client in an application of its own. */
  private static boolean isLauncher(YarnApplication application) {
    return Strings.nullToEmpty(application.name()).startsWith("oozie:launcher:");
  }

  private static Standing ofJob(Booking job) {
    Long ended = job.endedAt().orElse(null);
    return switch (job.state()) {
      case FAILED -> new Standing(State.FAILED, "Its job failed before a run wrote it.", ended);
      case KILLED -> new Standing(State.FAILED, "Its job was killed before a run wrote it.", ended);
      case SUCCEEDED ->
          new Standing(
              State.UNKNOWN, "Its job succeeded, but no run that wrote it was captured.", ended);
      case SKIPPED ->
          new Standing(
              State.NOT_STARTED, "Its job was disabled, or its branch was not taken.", null);
      case RUNNING -> new Standing(State.RUNNING, "Its job is running.", null);
      case PAUSED -> new Standing(State.NOT_STARTED, "Its job is paused.", null);
      case WAITING, CANCELLED, UNKNOWN ->
          job.heldBy().map(Standing::behind).orElseGet(() -> ofExecution(job.execution()));
    };
  }

  private static Standing behind(Booking holder) {
    return new Standing(
        State.WAITING_FOR_JOB,
        "The scheduler holds it back for the job %s, which %s."
            .formatted(
                holder.path(),
                switch (holder.state()) {
                  case FAILED -> "has failed";
                  case KILLED -> "was killed";
                  case PAUSED -> "is paused";
                  default -> "is running";
                }),
        holder
            .endedAt()
            .or(() -> holder.last().map(Attempt::startedAt).map(Instant::toEpochMilli))
            .orElse(null),
        holder,
        null);
  }

  private static Standing ofExecution(FlowRun execution) {
    return new Standing(
        State.NOT_STARTED,
        switch (execution.state()) {
          case WAITING -> "Its flow has been submitted, and waits for the scheduler to start it.";
          case PAUSED -> "Its flow is paused.";
          case RUNNING, UNKNOWN -> "Its flow is under way, and has not started its job.";
          case FAILED, KILLED -> "Its flow failed or was killed before its job started.";
          case SUCCEEDED, CANCELLED, SKIPPED -> "Its flow has ended without running its job.";
        },
        null);
  }
}
