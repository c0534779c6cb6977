package dev.wakeline.collector.identity;

import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Finds the dataset that holds a path, or has taken over an address, which someone has pasted. */
public final class PathLookup {
  private static final int MAX_FILE_SYSTEMS = 100;

  private final Sql sql;
  private final Bindings bindings;
  private final Datasets datasets;

  public PathLookup(Sql sql) {
    this.sql = sql;
    this.bindings = new Bindings(sql);
    this.datasets = new Datasets(sql);
  }

  /** A path with no host is looked for on every file system. */
  public List<Dataset> holders(String text, long time) {
    String bare = text.replaceFirst("^hdfs:/(//)?(?!/)", "/");
    List<String> spellings =
        bare.startsWith("/") ? roots().stream().map(root -> root + bare).toList() : List.of(text);
    return spellings.stream()
        .flatMap(spelling -> parse(spelling).stream())
        .flatMap(name -> name.isPath() ? holders(name, time).stream() : merged(name).stream())
        .distinct()
        .toList();
  }

  /** A search cannot find a name that a rule leads to another. */
  private Optional<Dataset> merged(Urn name) {
    return bindings.rules().homesOf(name).isEmpty()
        ? Optional.empty()
        : new DatasetQuery(name, null).find(sql);
  }

  private List<Dataset> holders(Urn path, long time) {
    List<Target> tables = bindings.tablesHolding(path, time);
    return tables.isEmpty()
        ? Stream.of(time, Times.BEGINNING)
            .flatMap(at -> bindings.rules().route(path, at).home().selfAndAncestors().stream())
            .flatMap(folder -> datasets.incarnations(folder).stream())
            .limit(1)
            .toList()
        : tables.stream().map(table -> datasets.get(table.dataset())).toList();
  }

  /** Such as hdfs://ns1. Each costs one step in an index. */
  private Set<String> roots() {
    Set<String> roots = new TreeSet<>();
    for (String next :
        List.of(
            "SELECT urn FROM datasets WHERE urn >= ? ORDER BY 1 LIMIT 1",
            "SELECT location FROM location_claims WHERE location >= ? ORDER BY 1 LIMIT 1")) {
      Optional<String> found = sql.first(next, Row::text, "");
      for (int step = 0; found.isPresent() && step < MAX_FILE_SYSTEMS; step++) {
        String root = found.get().replaceFirst("(?s)(://[^/]*).*", "$1");
        roots.add(root);
        // The character after the slash is 0.
        found = sql.first(next, Row::text, root + "0");
      }
    }
    return roots;
  }

  private static Optional<Urn> parse(String text) {
    try {
      return Optional.of(Urn.parse(Urn.inFull(text)));
    } catch (IllegalArgumentException noPath) {
      return Optional.empty();
    }
  }
}
