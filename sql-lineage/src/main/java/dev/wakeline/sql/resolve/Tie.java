package dev.wakeline.sql.resolve;

import static java.util.stream.Collectors.toSet;

import dev.wakeline.sql.Original;
import dev.wakeline.sql.TableName;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A condition that every row must meet, over the members in these places. If it equates two columns
 * and no more, it has the originals of each.
 *
 * @param sides those that its columns are copied from
 */
record Tie(Set<Member.Place> places, Set<Side> sides, List<Original> left, List<Original> right) {
  /** One mention of a table. */
  record Side(int mention, TableName table) {
    static Side of(Original original) {
      return new Side(original.mention(), original.column().table());
    }
  }

  static Tie equating(Lookup.Found left, Lookup.Found right) {
    Tie both = among(List.of(left, right));
    return new Tie(both.places, both.sides, left.value().originals(), right.value().originals());
  }

  static Tie among(List<Lookup.Found> columns) {
    return new Tie(
        columns.stream().flatMap(column -> Stream.ofNullable(column.place())).collect(toSet()),
        columns.stream()
            .flatMap(column -> column.value().originals().stream())
            .map(Side::of)
            .collect(toSet()),
        List.of(),
        List.of());
  }

  boolean touches(Set<Member.Place> others) {
    return places.stream().anyMatch(others::contains);
  }
}
