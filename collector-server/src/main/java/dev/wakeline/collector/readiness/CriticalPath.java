package dev.wakeline.collector.readiness;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.wakeline.collector.store.Times;
import dev.wakeline.events.ExecutionState;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The chain of work that decided when a round was ready, or that it is held up in. */
final class CriticalPath {
  static final int MAX_LEGS = 100;

  /**
   * A round, or a scheduler's job that stood between two.
   *
   * @param usual null if no precedent had such a leg
   */
  record Leg(
      @Nullable Round round,
      @Nullable Booking booking,
      List<Readiness.Stretch> stretches,
      TimeSpent spent,
      @Nullable TimeSpent usual) {
    boolean isLike(Leg other) {
      return round != null
          ? other.round != null
          : other.round == null
              && requireNonNull(booking).path().equals(requireNonNull(other.booking).path());
    }
  }

  private final Records records;
  private final long now;

  CriticalPath(Records records, long now) {
    this.records = records;
    this.now = now;
  }

  /** The first first. It has more than {@link #MAX_LEGS} only if it is cut. */
  List<Leg> to(Round last, Optional<Round> lastInput) {
    Deque<Leg> legs = new ArrayDeque<>();
    Set<List<Object>> passed = new HashSet<>();
    Optional<Round> next = Optional.of(last);
    while (next.isPresent() && legs.size() <= MAX_LEGS && passed.add(next.get().key())) {
      Round round = next.get();
      next =
          round.ready() || round.underWay()
              ? inputOf(round)
              : lastInput.filter(input -> heldUp(round, input));
      Lists.reverse(withUsual(legsOf(round, next), round)).forEach(legs::addFirst);
    }
    return List.copyOf(legs);
  }

  /** Of all that its runs read, what was written last before they began. */
  private Optional<Round> inputOf(Round round) {
    return round.works().stream()
        .filter(work -> work.succeeded() || work.running())
        .flatMap(
            work ->
                round
                    .readsOf(work)
                    .flatMap(
                        use ->
                            records
                                .calendarOf(use.dataset())
                                .foundAt(work.startedAt(), use.slice())
                                .stream()))
        .filter(input -> !round.works().contains(input.maker()))
        .max(Comparator.comparingLong(Round::readyAt))
        .filter(input -> heldUp(round, input));
  }

  /** What has lain ready since the round before, as yesterday's partition has, is no cause. */
  private boolean heldUp(Round round, Round input) {
    long start = round.startedAt().orElse(now);
    long due = usualOf(round).map(Usual::startAt).orElse(start);
    return Math.min(start, due) - input.readyAt() < Math.min(round.period(), Round.DAY) / 2;
  }

  private Optional<Usual> usualOf(Round round) {
    return records.calendarOf(round.dataset()).usualOf(round);
  }

  /** The scheduler's jobs that ended after its input was ready, and then the round itself. */
  private List<Leg> legsOf(Round round, Optional<Round> input) {
    Optional<Booking> booking = records.bookingOf(round);
    Activity own = records.activityOf(booking, round.works());
    List<Booking> gates = gatesOf(booking, own, input);
    List<Activity> activities =
        gates.stream().map(gate -> records.activityOf(Optional.of(gate), List.of())).toList();
    long end = round.ready() ? round.readyAt() : now;
    long from = input.map(Round::readyAt).orElseGet(() -> startOf(round, booking, own));
    List<Leg> legs = new ArrayList<>();
    for (int at = 0; at < gates.size(); at++) {
      Booking gate = gates.get(at);
      long until =
          gate.state() == ExecutionState.SUCCEEDED
              ? Math.min(end, gate.endedAt().orElse(end))
              : end;
      legs.add(leg(null, gate, activities.get(at), from, until));
      from = Math.max(from, until);
    }
    legs.add(leg(round, booking.orElse(null), own, from, end));
    return legs;
  }

  private List<Booking> gatesOf(Optional<Booking> booking, Activity own, Optional<Round> input) {
    Optional<String> inputsJob = input.flatMap(records::bookingOf).map(Booking::name);
    long inputReady = input.map(Round::readyAt).orElse(Times.BEGINNING);
    Deque<Booking> gates = new ArrayDeque<>();
    Optional<Booking> next =
        booking.flatMap(
            job -> job.heldBy().filter(holder -> own.startedAt().isEmpty()).or(job::releasedBy));
    while (next.isPresent() && gates.size() < MAX_LEGS) {
      Booking gate = next.get();
      boolean done = gate.state() == ExecutionState.SUCCEEDED;
      // The input's own job may go on for long after its write, which is no waiting.
      boolean isInputs = inputsJob.filter(gate.name()::equals).isPresent();
      if (done && gate.endedAt().orElse(inputReady) <= inputReady + (isInputs ? Beat.PAUSE : 0)) {
        break;
      }
      gates.addFirst(gate);
      next = gate.releasedBy();
    }
    return List.copyOf(gates);
  }

  /** With no input to wait for, time runs from its flow's submission or its usual start. */
  private long startOf(Round round, Optional<Booking> booking, Activity own) {
    long start = own.startedAt().orElse(now);
    long submitted = booking.map(job -> job.execution().submittedAt().toEpochMilli()).orElse(start);
    return Math.min(Math.min(start, submitted), usualOf(round).map(Usual::startAt).orElse(start));
  }

  private static Leg leg(
      @Nullable Round round, @Nullable Booking booking, Activity activity, long from, long until) {
    List<Readiness.Stretch> stretches = activity.between(from, until);
    return new Leg(round, booking, stretches, activity.spentIn(stretches), null);
  }

  private List<Leg> withUsual(List<Leg> legs, Round round) {
    List<Leg> earlier =
        records.calendarOf(round.dataset()).precedentsOf(round).stream()
            .filter(precedent -> precedent.kind() != Round.Kind.IRREGULAR)
            .limit(Needs.PRECEDENTS)
            .flatMap(precedent -> legsOf(precedent, inputOf(precedent)).stream())
            .toList();
    return legs.stream()
        .map(
            leg ->
                new Leg(
                    leg.round,
                    leg.booking,
                    leg.stretches,
                    leg.spent,
                    TimeSpent.median(earlier.stream().filter(leg::isLike).map(Leg::spent).toList())
                        .orElse(null)))
        .toList();
  }
}
