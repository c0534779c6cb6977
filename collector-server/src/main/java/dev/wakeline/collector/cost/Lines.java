package dev.wakeline.collector.cost;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ContiguousSet;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.wakeline.collector.attribution.Measure;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes the lines of one ranking, so that they add up, and then describes the few to be shown. */
final class Lines {
  /** Beyond this many keys, reading all accounts is quicker than looking each up. */
  private static final int MAX_LOOKUPS = 1000;

  /** {@code storage} is null where none was measured, or the ranking shows none on its lines. */
  record Line(
      Breakdown breakdown, String key, Tally tally, Cost cost, @Nullable StorageCost storage) {
    static final Comparator<Line> LARGEST_FIRST =
        Comparator.comparing(Line::tally, Tally.SIZE)
            .thenComparingDouble(line -> line.storage == null ? 0 : line.storage.gibMonths())
            .reversed()
            .thenComparing(Line::key);
  }

  private final Period period;
  private final List<Measure> measures;
  private final Tariff tariff;
  private final Supplier<StorageCosts> storageCosts;

  Lines(RankingQuery query, Tariff tariff, Supplier<StorageCosts> storageCosts) {
    this.period = query.period();
    this.measures = query.measures();
    this.tariff = tariff;
    this.storageCosts = storageCosts;
  }

  /** A view: of 100,000 lines, only those of one page need to outlive their comparison. */
  List<Line> of(Breakdown breakdown, Cost whole, @Nullable StorageCost wholeStorage) {
    Map<String, Room> rooms = breakdown.storage();
    ImmutableSortedMap<String, Tally> byKey =
        withAll(rooms.keySet(), breakdown.tallies(period, measures, null));
    List<String> keys = byKey.keySet().asList();
    List<Tally> tallies = byKey.values().asList();
    List<Cost> costs = Tally.addingUpTo(whole, tallies);
    List<StorageCost> stored =
        wholeStorage == null
            ? List.of()
            : storageCosts
                .get()
                .addingUpTo(
                    wholeStorage, Lists.transform(keys, key -> rooms.getOrDefault(key, Room.NONE)));
    return Lists.transform(
        ContiguousSet.closedOpen(0, keys.size()).asList(),
        at ->
            new Line(
                breakdown,
                keys.get(at),
                tallies.get(at),
                costs.get(at),
                rooms.containsKey(keys.get(at)) ? stored.get(at) : null));
  }

  /** What only stored files has a line too. */
  private ImmutableSortedMap<String, Tally> withAll(Set<String> keys, Map<String, Tally> tallies) {
    return ImmutableSortedMap.copyOf(
        keys.isEmpty()
            ? tallies
            : Maps.asMap(
                Sets.union(keys, tallies.keySet()),
                key -> tallies.getOrDefault(key, tariff.tally())));
  }

  /** The line with that key, or else an empty one. */
  Line find(String key, Breakdown breakdown, List<Line> lines) {
    return lines.stream()
        .filter(line -> line.key().equals(key))
        .findFirst()
        .orElseGet(() -> new Line(breakdown, key, tariff.tally(), tariff.tally().cost(), null));
  }

  List<Ranking.Item> describe(List<Line> lines) {
    Function<Line, Cost> previous = costs(lines, period.previous(), measures);
    Function<Line, Cost> failed = costs(lines, period, List.of(Measure.FAILED));
    Function<Line, Cost> idle = costs(lines, period, List.of(Measure.IDLE));
    Function<Line, Cost> estimated = costs(lines, period, List.of(Measure.ESTIMATED));
    List<Ranking.Item> items = new ArrayList<>();
    for (Line line : lines) {
      Label label = line.breakdown().labelOf(line.key());
      TableNames.Name table = label.table();
      items.add(
          new Ranking.Item(
              label.key(),
              label.kind(),
              table == null ? null : table.urn(),
              table == null ? null : table.incarnation(),
              line.cost(),
              previous.apply(line),
              failed.apply(line).asPartOf(line.cost()),
              idle.apply(line).asPartOf(line.cost()),
              estimated.apply(line).asPartOf(line.cost()),
              line.storage()));
    }
    return items;
  }

  private Function<Line, Cost> costs(List<Line> lines, Period when, List<Measure> counted) {
    IdentityHashMap<Breakdown, List<String>> keysOf = new IdentityHashMap<>();
    lines.forEach(
        line ->
            keysOf.computeIfAbsent(line.breakdown(), none -> new ArrayList<>()).add(line.key()));
    IdentityHashMap<Breakdown, Map<String, Tally>> tallies = new IdentityHashMap<>();
    keysOf.forEach(
        (breakdown, keys) ->
            tallies.put(
                breakdown,
                breakdown.tallies(when, counted, keys.size() > MAX_LOOKUPS ? null : keys)));
    return line ->
        requireNonNull(tallies.get(line.breakdown()))
            .getOrDefault(line.key(), tariff.tally())
            .cost();
  }
}
