package dev.wakeline.collector.dictionary;

import static dev.wakeline.collector.http.Fields.check;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.ShortNames;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import java.util.Optional;

/**
 * Finds the tables that a spreadsheet names: by URN, as db.table, or by a name that only one has.
 */
final class TypedTables {
  private static final int MAX_CANDIDATES = 4;

  private final Sql sql;

  TypedTables(Sql sql) {
    this.sql = sql;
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
        new ShortNames(sql)
            .called(typed, MAX_CANDIDATES).stream()
                .flatMap(urn -> new DatasetQuery(urn, null).find(sql).stream())
                .distinct()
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
}
