package dev.wakeline.collector.dictionary;

import static dev.wakeline.collector.http.Fields.check;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableSetMultimap;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.Existing;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Finds the tables that a spreadsheet names: by URN, as db.table, or by a name that only one has.
 */
final class TypedTables {
  private static final int MAX_CANDIDATES = 4;

  private final Sql sql;

  /** Read at most once for a file, and only if it has a name that is not found at once. */
  private final Supplier<ImmutableSetMultimap<String, Urn>> byShortName;

  TypedTables(Sql sql) {
    this.sql = sql;
    this.byShortName = Suppliers.memoize(this::readShortNames);
  }

  /** The shortest spelling that is sure to be found at once. */
  static String spelling(Urn urn) {
    return Urn.inFull(urn.name()).equals(urn.toString()) ? urn.name() : urn.toString();
  }

  /** Throws a Problem that says why there is none. */
  Dataset get(String typed) {
    check(!typed.isEmpty(), "It names no table. Where cells were merged, fill in each row.");
    return exactly(typed).orElseGet(() -> byShortName(typed));
  }

  private Optional<Dataset> exactly(String typed) {
    try {
      return new DatasetQuery(Urn.parse(Urn.inFull(typed)), null).find(sql);
    } catch (IllegalArgumentException noUrn) {
      return Optional.empty();
    }
  }

  private Dataset byShortName(String typed) {
    List<Dataset> found =
        byShortName.get().get(typed.toLowerCase(Locale.ROOT)).stream()
            .flatMap(urn -> new DatasetQuery(urn, null).find(sql).stream())
            .distinct()
            .limit(MAX_CANDIDATES)
            .toList();
    String shown = Ascii.truncate(typed, 200, "…");
    if (found.isEmpty()) {
      throw Problem.notFound("The catalog has no table “%s”.".formatted(shown));
    }
    check(
        found.size() == 1,
        "Several tables are called “%s”. Write one in full: %s."
            .formatted(
                shown, found.stream().map(table -> spelling(table.urn())).collect(joining(", "))));
    return found.get(0);
  }

  private ImmutableSetMultimap<String, Urn> readShortNames() {
    ImmutableSetMultimap.Builder<String, Urn> names = ImmutableSetMultimap.builder();
    for (Urn urn : new Existing(sql).namesStartingWith("")) {
      if (!urn.isPath()) {
        String name = urn.name().toLowerCase(Locale.ROOT);
        names.put(name, urn).put(name.substring(name.lastIndexOf('.') + 1), urn);
      }
    }
    return names.build();
  }
}
