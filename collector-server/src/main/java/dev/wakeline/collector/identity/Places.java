package dev.wakeline.collector.identity;

import com.google.common.base.Ascii;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a rule can name: one table, a folder with all that is in it, or all names that begin alike,
 * as in mysql://db:3306/* and mysql://db:3306/shop.*. Each is kept in the form of a URN.
 */
final class Places {
  private Places() {}

  static Urn serverOf(Urn name) {
    String text = name.toString();
    String root = text.substring(0, text.length() - name.name().length());
    return Urn.stored(root + (name.isPath() ? "/" : "*"));
  }

  /** Whether it stands for all the tables of a server or a database. */
  static boolean isWide(Urn place) {
    return !place.isPath() && (place.name().equals("*") || place.name().endsWith(".*"));
  }

  static boolean isServer(Urn place) {
    return !place.isPath() && place.name().equals("*");
  }

  static Urn inLowerCase(Urn name) {
    return Urn.stored(Ascii.toLowerCase(name.toString()));
  }

  static boolean isOneTable(Urn place) {
    return !place.isPath() && !isWide(place);
  }

  /** The name itself and each place that holds it, the narrowest first. */
  static List<Urn> holding(Urn name) {
    if (name.isPath()) {
      return name.selfAndAncestors();
    }
    String text = name.toString();
    int start = text.length() - name.name().length();
    Set<Urn> places = new LinkedHashSet<>(List.of(name));
    for (int dot = text.lastIndexOf('.'); dot > start; dot = text.lastIndexOf('.', dot - 1)) {
      places.add(Urn.stored(text.substring(0, dot + 1) + "*"));
    }
    places.add(serverOf(name));
    return List.copyOf(places);
  }

  /** What every name inside a folder, a server or a database begins with. */
  static String stem(Urn place) {
    String text = place.toString();
    return place.isPath() ? place.prefix() + "/" : text.substring(0, text.length() - 1);
  }

  /** What a name at or inside one place is called at another of the same sort. */
  static Urn carried(Urn name, Urn from, Urn to) {
    if (name.equals(from)) {
      return to;
    }
    return Urn.stored(stem(to) + name.toString().substring(stem(from).length()));
  }

  /** What the map holds for the places strictly inside this one. */
  static <T> Stream<T> inside(Urn place, NavigableMap<String, List<T>> byPlace) {
    if (isOneTable(place)) {
      return Stream.empty();
    }
    String stem = stem(place);
    return byPlace.tailMap(stem, true).entrySet().stream()
        .takeWhile(entry -> entry.getKey().startsWith(stem))
        .filter(entry -> !entry.getKey().equals(place.toString()))
        .flatMap(entry -> entry.getValue().stream());
  }

  /** What the map holds for this place and those that hold it, the narrowest first. */
  static <T> Stream<T> around(Urn place, Map<String, List<T>> byPlace) {
    return holding(place).stream()
        .flatMap(holder -> byPlace.getOrDefault(holder.toString(), List.of()).stream());
  }
}
