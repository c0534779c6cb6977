package dev.wakeline.collector.identity;

import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.store.Keys;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The names that a listing speaks for.
 *
 * @param excluded in lower case, like {@code unread}
 */
record Scope(
    String root, List<String> included, List<String> excluded, NavigableSet<String> unread) {
  /** Is the same for all the listings of one source, whatever each could not read. */
  long series() {
    return Keys.of(root, Json.write(included), Json.write(excluded));
  }

  /** A folder that a source is given may itself be a dataset. */
  static boolean holds(String root, Urn name) {
    return (name + "/").startsWith(root);
  }

  boolean covers(Urn name) {
    List<String> shelves = shelvesOf(name);
    return anyMatches(included, shelves, Glob::mindingCase)
        && !anyMatches(
            excluded,
            shelves.stream().map(shelf -> shelf.toLowerCase(Locale.ROOT)).toList(),
            Glob::new)
        && Stream.concat(shelves.stream(), spellingsOf(name).stream())
            .noneMatch(place -> unread.contains(place.toLowerCase(Locale.ROOT)));
  }

  /** A name may hold dots of its own, so all that stands before one may be its shelf. */
  private List<String> shelvesOf(Urn name) {
    if (name.isPath()) {
      return name.selfAndAncestors().stream().map(Urn::prefix).toList();
    }
    List<String> shelves = new ArrayList<>();
    for (String text : spellingsOf(name)) {
      for (int dot = text.indexOf('.'); dot > 0; dot = text.indexOf('.', dot + 1)) {
        shelves.add(text.substring(0, dot));
      }
    }
    return shelves.isEmpty() ? List.of("") : shelves;
  }

  /** With and without the database that the site's address names. */
  private List<String> spellingsOf(Urn name) {
    return name.isPath()
        ? List.of()
        : List.of(name.name(), name.toString().substring(root.length()));
  }

  private static boolean anyMatches(
      List<String> patterns, List<String> shelves, Function<String, Glob> globs) {
    return shelves.stream().anyMatch(patterns::contains)
        || patterns.stream()
            .filter(pattern -> pattern.contains("*"))
            .map(globs)
            .anyMatch(glob -> shelves.stream().anyMatch(glob::matches));
  }
}
