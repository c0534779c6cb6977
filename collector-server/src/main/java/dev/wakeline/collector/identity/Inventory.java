package dev.wakeline.collector.identity;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The facts about a family of names, with what the inventory found woven in.
 *
 * @param believed in order, and without the raw readings
 * @param ofListings where listings or repeated readings have dropped a table or brought one back
 */
record Inventory(List<TableFact> believed, List<TableFact> ofListings) {

  /** Takes the reported facts in order, and the rolls of each name of the family. */
  static Inventory weave(
      List<TableFact> reported,
      List<TableFact> read,
      Map<Urn, List<Roll>> rolls,
      Discoveries.Repeats repeats) {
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
                new Discoveries(name, believed, own, repeats, ofListings::add)
                    .play(reports.get(name), readings.get(name))));
    placed.addAll(ofListings);
    believed.addAll(new FoundPartitions(believed, read).by(placed));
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
}
