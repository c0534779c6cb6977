package dev.wakeline.collector.ranger;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.ranger.WantedPolicy.Scope;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** A service's security zones. On what lies in one, only that zone's own policies act. */
final class Zones {
  static final Zones NONE = new Zones(List.of());

  private static final Set<String> LEVELS =
      Set.of(PolicyContent.DATABASE, PolicyContent.TABLE, PolicyContent.COLUMN);

  /** One of a zone's sets of resources, as patterns. */
  private record Area(
      String zone, List<String> databases, List<String> tables, List<String> columns) {}

  private final List<Area> areas;

  private Zones(List<Area> areas) {
    this.areas = areas;
  }

  /** From Ranger's list of all zones. */
  static Zones of(String service, JsonNode zones) {
    return new Zones(zones.valueStream().flatMap(zone -> areasOf(zone, service)).toList());
  }

  /** Those of URLs and functions hold no table. */
  private static Stream<Area> areasOf(JsonNode zone, String service) {
    return zone.path("services")
        .path(service)
        .path("resources")
        .valueStream()
        .filter(area -> area.propertyStream().allMatch(level -> LEVELS.contains(level.getKey())))
        .filter(area -> area.has(PolicyContent.DATABASE))
        .map(
            area ->
                new Area(
                    zone.path("name").asText(),
                    patterns(area.path(PolicyContent.DATABASE)),
                    patterns(area.path(PolicyContent.TABLE)),
                    patterns(area.path(PolicyContent.COLUMN))));
  }

  private static List<String> patterns(JsonNode level) {
    return level.isEmpty()
        ? List.of(Patterns.ANY)
        : level.valueStream().map(JsonNode::asText).toList();
  }

  List<String> names() {
    return areas.stream().map(Area::zone).distinct().toList();
  }

  /** The zone that has all of it. Ranger lets no two zones overlap. */
  Optional<String> holding(Scope scope) {
    return where(scope, Names::lieWithin).findFirst();
  }

  /** Those that may have some of it. */
  List<String> meeting(Scope scope) {
    return where(scope, Names::mayMeet).distinct().toList();
  }

  private Stream<String> where(Scope scope, BiPredicate<Names, List<String>> test) {
    return areas.stream()
        .filter(
            area ->
                test.test(scope.databases(), area.databases())
                    && test.test(scope.tables(), area.tables())
                    && test.test(scope.columns(), area.columns()))
        .map(Area::zone);
  }
}
