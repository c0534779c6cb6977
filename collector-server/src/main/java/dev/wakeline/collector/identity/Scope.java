package dev.wakeline.collector.identity;

import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.store.Keys;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The names that a listing speaks for.
 *
 * @param excluded in lower case, like {@code unread}
 */
record Scope(
    String root,
    List<String> included,
    List<String> excluded,
    NavigableSet<String> unread,
    @Nullable Share share) {
  /** One of several databases that may share the root. It speaks only for the shelves it names. */
  record Share(String database, NavigableSet<String> shelves) {}

  /** Is the same for all the listings of one source, whatever each could not read. */
  long series() {
    return Keys.of(
        root, Json.write(included), Json.write(excluded), share == null ? "" : share.database());
  }

  /** A folder that a source is given may itself be a dataset. */
  static boolean holds(String root, Urn name) {
    return (name + "/").startsWith(root);
  }

  boolean covers(Urn name) {
    List<String> shelves = shelvesOf(name);
    return (share == null || shelves.stream().anyMatch(share.shelves()::contains))
        && anyMatches(included, shelves, Glob::mindingCase)
        && !anyMatches(
            excluded,
            shelves.stream().map(shelf -> shelf.toLowerCase(Locale.ROOT)).toList(),
            Glob::new)
        && Stream.concat(
                shelves.stream(), name.isPath() ? Stream.empty() : Stream.of(belowRoot(name)))
            .noneMatch(place -> unread.contains(place.toLowerCase(Locale.ROOT)));
  }

  /** A name may hold dots of its own, so all that stands before one may be its shelf. */
  private List<String> shelvesOf(Urn name) {
    if (name.isPath()) {
      return name.selfAndAncestors().stream().map(Urn::prefix).toList();
    }
    List<String> shelves = new ArrayList<>();
    String text = belowRoot(name);
    for (int dot = text.indexOf('.'); dot > 0; dot = text.indexOf('.', dot + 1)) {
      shelves.add(text.substring(0, dot));
    }
    return shelves.isEmpty() ? List.of("") : shelves;
  }

  /** As its source names it: a database in the root is no shelf, though a schema be called so. */
  private String belowRoot(Urn table) {
    return table.toString().substring(root.length());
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
