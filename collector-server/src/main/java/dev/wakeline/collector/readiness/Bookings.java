package dev.wakeline.collector.readiness;

import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.work.Work;
import dev.wakeline.collector.workflow.Executions;
import dev.wakeline.collector.workflow.FlowRun;
import dev.wakeline.collector.workflow.ScheduledJob;
import dev.wakeline.collector.workflow.ScheduledJobs;
import dev.wakeline.events.ExecutionState;
import dev.wakeline.events.SchedulerJob;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds the execution in which a scheduler makes a round, or is to. */
final class Bookings {
  private static final int EXECUTIONS_COMPARED = 20;

  private final Executions executions;
  private final ScheduledJobs jobs;
  private final Map<FlowRun, Booking> read = new HashMap<>();

  Bookings(Sql sql) {
    this.executions = new Executions(sql);
    this.jobs = new ScheduledJobs(sql);
  }

  Optional<Booking> of(Round round, Calendar calendar) {
    Optional<Booking> own = round.lastWork().flatMap(this::of);
    if (round.ready() || round.underWay() || round.kind() == Round.Kind.IRREGULAR) {
      return own;
    }
    List<Round> precedents = calendar.precedentsOf(round);
    Function<Round, Optional<Booking>> ofMaker = other -> other.lastWork().flatMap(this::of);
    // After a failure someone may have started the flow again.
    return Stream.concat(own.stream(), due(round, calendar, precedents, ofMaker).stream())
        .max(Comparator.comparing(booking -> booking.execution().submittedAt()))
        .or(
            () ->
                due(
                    round,
                    calendar,
                    precedents,
                    ofMaker.andThen(job -> job.flatMap(this::asSubFlow))));
  }

  private Optional<Booking> of(Work work) {
    return Optional.ofNullable(work.origin().scheduled())
        .map(job -> executions.completed(job, work.origin().cluster()))
        .flatMap(
            job ->
                job.getJob()
                    .flatMap(
                        path ->
                            executions.of(job, work.origin().cluster()).map(run -> in(run, path))));
  }

  /** Oozie makes a sub-flow's execution only when its parent gets there. */
  private Optional<Booking> asSubFlow(Booking job) {
    FlowRun inner = job.execution();
    return executions
        .beside(inner, inner.parent())
        .flatMap(
            outer ->
                in(outer, "").attempts().values().stream()
                    .filter(attempt -> inner.execution().equals(attempt.subExecution()))
                    .findFirst()
                    .map(attempt -> in(outer, attempt.path())));
  }

  /** The latest execution from about the time at which those of the precedents were submitted. */
  private Optional<Booking> due(
      Round round,
      Calendar calendar,
      List<Round> precedents,
      Function<Round, Optional<Booking>> bookingOf) {
    List<Long> lags = new ArrayList<>();
    Optional<ScheduledJob> job = Optional.empty();
    for (Round precedent : precedents) {
      Optional<Booking> booking = bookingOf.apply(precedent);
      booking.ifPresent(
          found -> lags.add(found.execution().submittedAt().toEpochMilli() - precedent.anchor()));
      job =
          job.or(
              () -> booking.flatMap(found -> jobs.find(found.name(), found.execution().cluster())));
    }
    // A job may be tied to its scheduler by name alone.
    job =
        job.or(
            () ->
                precedents.stream()
                    .findFirst()
                    .flatMap(Round::lastWork)
                    .map(work -> work.origin().job())
                    .flatMap(jobs::find));
    Optional<Long> usual =
        lags.isEmpty()
            ? calendar.usualOf(round).map(Usual::startAt)
            : Optional.of(round.anchor() + Medians.of(lags, lag -> lag));
    return job.flatMap(found -> usual.flatMap(time -> near(time, found, round, calendar)));
  }

  private Optional<Booking> near(long usual, ScheduledJob job, Round round, Calendar calendar) {
    return executions.before(job.flow(), usual + round.period(), EXECUTIONS_COMPARED).stream()
        .filter(run -> Round.isNear(run.submittedAt().toEpochMilli(), usual, round.period()))
        // A backfill of another day runs the same flow.
        .filter(
            run ->
                !calendar.isWrittenBy(
                    work -> isPartOf(work, run, job) && !round.works().contains(work)))
        .map(run -> in(run, job.node().path()))
        .max(Comparator.comparing((Booking booking) -> booking.state() != ExecutionState.SKIPPED));
  }

  private static boolean isPartOf(Work work, FlowRun run, ScheduledJob job) {
    SchedulerJob under = work.origin().scheduled();
    return under != null
        && under.getJob().filter(job.node().path()::endsWith).isPresent()
        && under.getExecution().equals(Optional.of(run.execution()));
  }

  private Booking in(FlowRun run, String path) {
    return read.computeIfAbsent(
            run, none -> new Booking(run, executions.dagOf(run), executions.attemptsOf(run), path))
        .of(path);
  }
}
