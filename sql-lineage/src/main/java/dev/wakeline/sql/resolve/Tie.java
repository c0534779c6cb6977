package dev.wakeline.sql.resolve;

import static java.util.stream.Collectors.toSet;

import dev.wakeline.sql.Original;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A condition that every row must meet, over the members in these places. If it equates two columns
 * and no more, it has the originals of each.
 */
record Tie(Set<Member.Place> places, List<Original> left, List<Original> right) {
  static Tie equating(Lookup.Found left, Lookup.Found right) {
    return new Tie(
        placesOf(List.of(left, right)), left.value().originals(), right.value().originals());
  }

  static Tie among(List<Lookup.Found> columns) {
    return new Tie(placesOf(columns), List.of(), List.of());
  }

  private static Set<Member.Place> placesOf(List<Lookup.Found> columns) {
    return columns.stream().flatMap(column -> Stream.ofNullable(column.place())).collect(toSet());
  }
}
