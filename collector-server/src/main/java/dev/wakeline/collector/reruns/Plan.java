package dev.wakeline.collector.reruns;

import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.collect.SetMultimap;
import com.google.common.graph.Traverser;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.store.Times;
import dev.wakeline.collector.work.Overlap;
import dev.wakeline.collector.work.Work;
import dev.wakeline.events.WriteMode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Which of the runs that read bad data must run again, and in what order. */
final class Plan {
  private final Spread spread;
  private final Past past;

  /** For bad data that is gone, the run whose output now serves its readers as well. */
  private final Map<Stain, Work> standIns = new HashMap<>();

  private final Set<Hit> needed = new HashSet<>();
  private final SetMultimap<Hit, Hit> waitsFor = LinkedHashMultimap.create();
  private final Set<Hit> inLoops = new HashSet<>();
  private final List<Hit> steps = new ArrayList<>();

  Plan(Spread spread, Past past) {
    this.spread = spread;
    this.past = past;
    spread.hits().forEach(hit -> hit.stains.forEach(stain -> findStandIn(hit, stain)));
    choose();
    keepWritersApart();
    waitForWhatIsBadNow();
    order();
  }

  /** A partition's name says what it holds. A whole table may hold another day's data by now. */
  private void findStandIn(Hit hit, Stain stain) {
    stain
        .lastWriter()
        .filter(writer -> !stain.stands() && !past.isDropped(stain.dataset()))
        .filter(
            writer ->
                stain.slice().isListed()
                    || (hit.isLike(writer) && hit.causes.stream().allMatch(this::isStillItsInput)))
        .ifPresent(writer -> standIns.put(stain, writer));
  }

  private boolean isStillItsInput(Stain cause) {
    return cause.origin().isEmpty() || stands(cause) || standIns.containsKey(cause);
  }

  boolean stands(Stain stain) {
    return stain.stands() && !past.isDropped(stain.dataset());
  }

  private void choose() {
    Deque<Hit> open = new ArrayDeque<>();
    for (Hit hit : spread.hits()) {
      if (hit.work.writes().isEmpty()
          ? hit.repeatedBy == null
          : hit.stains.stream().anyMatch(this::stands)) {
        needed.add(hit);
        open.add(hit);
      }
    }
    while (!open.isEmpty()) {
      Hit hit = open.remove();
      for (Stain cause : hit.causes) {
        supplierOf(cause)
            .filter(supplier -> supplier != hit && (hit.basis != Basis.DECLARED || stands(cause)))
            .ifPresent(
                supplier -> {
                  waitsFor.put(hit, supplier);
                  if (needed.add(supplier)) {
                    open.add(supplier);
                  }
                });
      }
    }
  }

  /** Nothing for the bad version itself, and for what has been remade from good data. */
  private Optional<Hit> supplierOf(Stain cause) {
    Work standIn = standIns.get(cause);
    return standIn == null ? cause.origin() : spread.hitOf(standIn);
  }

  /** Two nights that pass through one staging table must not be rerun side by side. */
  private void keepWritersApart() {
    ListMultimap<DatasetId, Hit> users = ArrayListMultimap.create();
    for (Hit hit : spread.hits()) {
      if (needed.contains(hit)) {
        for (Work.Put put : hit.work.writes()) {
          if (put.mode() != WriteMode.APPEND || put.refill()) {
            waitForUsers(hit, put, users.get(put.dataset()));
          }
        }
        Stream.concat(
                hit.work.reads().stream().map(Work.Use::dataset),
                hit.work.writes().stream().map(Work.Put::dataset))
            .distinct()
            .forEach(dataset -> users.put(dataset, hit));
      }
    }
  }

  private void waitForUsers(Hit hit, Work.Put put, List<Hit> users) {
    for (Hit user : Lists.reverse(users)) {
      if (user.work
          .writesTo(put.dataset())
          .anyMatch(other -> other.slice().meets(put.slice()) != Overlap.NO)) {
        waitsFor.put(hit, user);
        return;
      }
      boolean readsWhatItReplaces =
          user.causes.stream()
              .anyMatch(
                  cause ->
                      cause.dataset().equals(put.dataset())
                          && !standIns.containsKey(cause)
                          && cause.slice().meets(put.slice()) == Overlap.YES);
      if (readsWhatItReplaces) {
        waitsFor.put(hit, user);
      }
    }
  }

  /**
   * A rerun reads what is there now, which may have gone bad after the first run. So it waits for
   * the step that mends that, unless that step comes after it.
   */
  private void waitForWhatIsBadNow() {
    List<Hit> chosen = spread.hits().stream().filter(needed::contains).toList();
    ListMultimap<DatasetId, Stain> standing =
        Multimaps.index(
            chosen.stream().flatMap(hit -> hit.stains.stream()).filter(this::stands).toList(),
            Stain::dataset);
    SetMultimap<Hit, Hit> followers = Multimaps.invertFrom(waitsFor, HashMultimap.create());
    for (Hit hit : chosen) {
      Set<Hit> menders = new LinkedHashSet<>();
      for (Work.Use use : hit.work.reads()) {
        standing.get(use.dataset()).stream()
            .filter(stain -> stain.leftAt(Times.FOREVER).meets(use.slice()) != Overlap.NO)
            .flatMap(stain -> stain.origin().stream())
            .filter(other -> other != hit && !waitsFor.containsEntry(hit, other))
            .filter(other -> !followers.containsEntry(hit, other))
            .forEach(menders::add);
      }
      if (!menders.isEmpty()) {
        Traverser.<Hit>forGraph(followers::get).breadthFirst(hit).forEach(menders::remove);
      }
      waitsFor.putAll(hit, menders);
      menders.forEach(mender -> followers.put(mender, hit));
    }
  }

  /** As they first ran, where that is allowed. */
  private void order() {
    Set<Hit> left =
        spread.hits().stream().filter(needed::contains).collect(toCollection(LinkedHashSet::new));
    while (!left.isEmpty()) {
      Hit next =
          left.stream()
              .filter(hit -> waitsFor.get(hit).stream().noneMatch(left::contains))
              .findFirst()
              .orElseGet(() -> breakLoop(left));
      left.remove(next);
      steps.add(next);
    }
  }

  private Hit breakLoop(Set<Hit> left) {
    Set<Hit> passed = new HashSet<>();
    Hit hit = left.iterator().next();
    while (passed.add(hit)) {
      hit = waitsFor.get(hit).stream().filter(left::contains).findFirst().orElseThrow();
    }
    inLoops.add(hit);
    waitsFor.get(hit).removeIf(left::contains);
    return hit;
  }

  List<Hit> steps() {
    return steps;
  }

  Set<Hit> before(Hit step) {
    return waitsFor.get(step);
  }

  boolean isInLoop(Hit step) {
    return inLoops.contains(step);
  }

  boolean includes(Work work) {
    return spread.hitOf(work).filter(needed::contains).isPresent();
  }

  /** Those that wrote bad data which is gone, and that no step needs. */
  List<Hit> leftOut() {
    return spread.hits().stream()
        .filter(hit -> !needed.contains(hit) && !hit.stains.isEmpty())
        .toList();
  }

  /**
   * How long the steps took, if each starts as soon as it may. One of unknown length takes none.
   */
  long longestChainMillis() {
    Map<Hit, Long> ends = new HashMap<>();
    for (Hit step : steps) {
      long start =
          before(step).stream().mapToLong(other -> ends.getOrDefault(other, 0L)).max().orElse(0);
      ends.put(step, start + millisOf(step).orElse(0L));
    }
    return ends.values().stream().max(Long::compare).orElse(0L);
  }

  static Optional<Long> millisOf(Hit step) {
    return step.basis == Basis.DECLARED || !step.work.succeeded()
        ? Optional.empty()
        : Optional.of(step.work.endedAt() - step.work.startedAt());
  }
}
