package dev.wakeline.collector.identity;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.Iterables;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;

/** A reading of all partitions puts each where it found it, unless that was just reported. */
final class FoundPartitions {
  private static final long SKEW_MILLIS = Trust.MAX_SKEW.toMillis();

  private final NavigableSet<TableFact> believed;

  /** Where each reading differs from the one before. */
  private final List<TableFact> steps;

  /** Has each partition that ever lay outside its table. */
  private final Map<String, NavigableSet<Long>> reportedAt = new HashMap<>();

  FoundPartitions(NavigableSet<TableFact> believed, List<TableFact> read) {
    this.believed = believed;
    this.steps =
        read.stream().filter(TableFact::isPlacingByAReading).sorted(TableFact.ORDER).toList();
    for (TableFact fact : Iterables.concat(believed, steps)) {
      if (!fact.partition().isEmpty()) {
        Set<Long> times = reportedAt.computeIfAbsent(fact.partition(), none -> new TreeSet<>());
        if (fact.trust() != Trust.INVENTORY && !fact.isSighting()) {
          times.add(fact.time());
        }
      }
    }
  }

  /** Takes the readings as they were dated. */
  List<TableFact> by(List<TableFact> readings) {
    List<TableFact> placings = new ArrayList<>();
    readings.stream()
        .filter(reading -> reading.finding().withPartitions())
        .sorted(TableFact.ORDER)
        .collect(groupingBy(TableFact::name))
        .forEach((name, own) -> play(name, own, placings));
    return placings;
  }

  /** Each speaks only of those that may have moved since the one before. */
  private void play(Urn name, List<TableFact> readings, List<TableFact> placings) {
    Deque<TableFact> toCome =
        steps.stream()
            .filter(step -> step.name().equals(name))
            .collect(toCollection(ArrayDeque::new));
    Map<String, TableFact> lastSteps = new HashMap<>();
    Set<String> unsure = new HashSet<>(reportedAt.keySet());
    TableFact previous = readings.get(0);
    for (TableFact reading : readings) {
      while (!toCome.isEmpty() && toCome.element().tiebreak().compareTo(reading.tiebreak()) <= 0) {
        TableFact step = toCome.remove();
        lastSteps.put(step.partition(), step);
        unsure.add(step.partition());
      }
      for (TableFact fact : believed.subSet(previous, false, reading, true)) {
        if (!fact.partition().isEmpty()) {
          unsure.add(fact.partition());
        } else if (fact.kind() != TableFact.Kind.SEEN && fact.kind() != TableFact.Kind.ALTERED) {
          unsure.addAll(reportedAt.keySet());
        }
      }
      for (String partition : List.copyOf(unsure)) {
        if (!wasJustReported(partition, reading)) {
          TableFact step = lastSteps.get(partition);
          placings.add(reading.placing(partition, step == null ? null : step.location()));
          unsure.remove(partition);
        }
      }
      previous = reading;
    }
  }

  private boolean wasJustReported(String partition, TableFact reading) {
    NavigableSet<Long> times = reportedAt.get(partition);
    return times != null
        && !times.subSet(reading.startedAt() - SKEW_MILLIS, reading.time() + SKEW_MILLIS).isEmpty();
  }
}
