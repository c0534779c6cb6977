package dev.wakeline.collector.identity;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The facts about a family of names, with what the inventory found woven in.
 *
 * @param believed in order, and without the raw readings
 * @param ofListings where listings have dropped a table or brought one back
 */
record Inventory(List<TableFact> believed, List<TableFact> ofListings) {
  private static final long SKEW_MILLIS = Trust.MAX_SKEW.toMillis();

  /** Takes the reported facts in order, and the rolls of each name of the family. */
  static Inventory weave(
      List<TableFact> reported, List<TableFact> read, Map<Urn, List<Roll>> rolls) {
    if (read.isEmpty() && rolls.values().stream().allMatch(List::isEmpty)) {
      return new Inventory(reported, List.of());
    }
    NavigableSet<TableFact> believed = new TreeSet<>(TableFact.ORDER);
    believed.addAll(reported);
    ListMultimap<Urn, TableFact> reports = byName(reported.stream());
    ListMultimap<Urn, TableFact> readings =
        byName(
            read.stream()
                .filter(fact -> fact.kind() != TableFact.Kind.LISTING)
                .sorted(TableFact.ORDER));
    List<TableFact> ofListings = new ArrayList<>();
    List<TableFact> placed = new ArrayList<>();
    rolls.forEach(
        (name, own) ->
            placed.addAll(
                new Discoveries(name, believed, own, ofListings::add)
                    .play(reports.get(name), readings.get(name))));
    believed.addAll(partitionsBy(placed, reported, read));
    return new Inventory(List.copyOf(believed), ofListings);
  }

  /** The facts about tables themselves, with a rename under both of its names. */
  private static ListMultimap<Urn, TableFact> byName(Stream<TableFact> facts) {
    ListMultimap<Urn, TableFact> byName = ArrayListMultimap.create();
    facts
        .filter(fact -> fact.partition().isEmpty())
        .forEachOrdered(
            fact -> {
              byName.put(fact.name(), fact);
              if (fact.otherName() != null) {
                byName.put(fact.otherName(), fact);
              }
            });
    return byName;
  }

  /** A reading of all partitions puts each where it found it, unless that was just reported. */
  private static List<TableFact> partitionsBy(
      List<TableFact> readings, List<TableFact> reported, List<TableFact> read) {
    Map<String, NavigableSet<Long>> reportedAt = new HashMap<>();
    Map<List<String>, Urn> locations = new HashMap<>();
    for (TableFact fact : Iterables.concat(reported, read)) {
      if (!fact.partition().isEmpty()) {
        Set<Long> times = reportedAt.computeIfAbsent(fact.partition(), none -> new TreeSet<>());
        if (fact.trust() == Trust.INVENTORY) {
          locations.put(
              List.of(fact.tiebreak(), fact.partition()), requireNonNull(fact.location()));
        } else if (!fact.isSighting()) {
          times.add(fact.time());
        }
      }
    }
    List<TableFact> facts = new ArrayList<>();
    for (TableFact reading : readings) {
      if (reading.finding().withPartitions()) {
        reportedAt.forEach(
            (partition, times) -> {
              if (times
                  .subSet(reading.startedAt() - SKEW_MILLIS, reading.time() + SKEW_MILLIS)
                  .isEmpty()) {
                facts.add(
                    reading.placing(
                        partition, locations.get(List.of(reading.tiebreak(), partition))));
              }
            });
      }
    }
    return facts;
  }
}
