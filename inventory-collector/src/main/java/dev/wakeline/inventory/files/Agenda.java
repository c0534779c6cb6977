package dev.wakeline.inventory.files;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The order of a poll's work. What was just written comes first. Walks and sweeps go on in
 * stretches, and between them the collector is asked again for what was written.
 */
final class Agenda {
  private static final Duration STRETCH = Duration.ofSeconds(10);
  private static final Duration WHILE_CATCHING_UP = Duration.ofMillis(250);

  private interface Task {
    /** Returns whether it is done. */
    boolean advance(Deadline pause) throws IOException, InterruptedException;
  }

  private record Step(Store store, Task task) {}

  private final Shift shift;
  private final Labels labels;
  private final Set<Store> reachable;
  private final Deque<Step> steps = new ArrayDeque<>();

  Agenda(Shift shift, Labels labels) {
    this.shift = shift;
    this.labels = labels;
    this.reachable = new LinkedHashSet<>(shift.allowed().stores());
  }

  /** Walks and measures everything. */
  void once() throws IOException, InterruptedException {
    reachable.forEach(this::addWalk);
    for (Store store : reachable) {
      Errands all = new Errands(shift, store, Errands.Due.ALL);
      steps.add(new Step(store, pause -> all.advance(pause) && isCaughtUp(all)));
    }
    while (!steps.isEmpty() && !shift.end().hasPassed()) {
      takeStep();
    }
    if (!steps.isEmpty()) {
      shift
          .troubles()
          .add("The time-out came before everything was read. Raise --timeout or --rate.");
    }
  }

  private static boolean isCaughtUp(Errands errands) throws InterruptedException {
    if (errands.askedEarly()) {
      Thread.sleep(WHILE_CATCHING_UP.toMillis());
    }
    return !errands.askedEarly();
  }

  /** Leaves to the next poll what it has no time for. */
  void onSchedule(Duration fullEvery) throws IOException, InterruptedException {
    for (Store store : reachable) {
      Checkpoint.Root root = shift.checkpoint().of(store);
      if (root.open != null
          || root.walkedAt == null
          || Math.abs(shift.clock().millis() - root.walkedAt) >= fullEvery.toMillis()) {
        addWalk(store);
      }
    }
    reachable.forEach(
        store -> steps.add(new Step(store, new Errands(shift, store, Errands.Due.STALE)::advance)));
    while (!steps.isEmpty() && !shift.lastStart().hasPassed()) {
      for (Store store : List.copyOf(reachable)) {
        attempt(
            new Step(store, new Errands(shift, store, Errands.Due.WRITTEN)::advance),
            shift.lastStart());
      }
      Deadline askAgain = stretch();
      while (!steps.isEmpty() && !askAgain.hasPassed()) {
        takeStep();
      }
    }
  }

  private void addWalk(Store store) {
    steps.add(new Step(store, pause -> new Discovery(shift, store, labels).advance(pause)));
  }

  private void takeStep() throws IOException, InterruptedException {
    if (attempt(steps.getFirst(), stretch())) {
      steps.removeFirst();
    }
  }

  /** Returns whether nothing more of it can be done. */
  private boolean attempt(Step step, Deadline pause) throws IOException, InterruptedException {
    try {
      return !reachable.contains(step.store()) || step.task().advance(pause);
    } catch (Outage outage) {
      reachable.remove(step.store());
      shift.troubles().add(String.valueOf(outage.getMessage()));
      shift.commit();
      return true;
    }
  }

  private Deadline stretch() {
    Deadline stretch = Deadline.after(STRETCH, shift.clock());
    return stretch.time().isBefore(shift.lastStart().time()) ? stretch : shift.lastStart();
  }
}
