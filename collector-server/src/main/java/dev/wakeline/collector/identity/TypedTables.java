package dev.wakeline.collector.identity;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import java.util.Optional;

/** Finds the table that a person names: by URN, as db.table, or by a name that only one has. */
public final class TypedTables {
  private static final int MAX_CANDIDATES = 4;

  private final Sql sql;

  public TypedTables(Sql sql) {
    this.sql = sql;
  }

  /** The shortest spelling that is sure to be found at once. */
  public static String spelling(Urn urn) {
    return Urn.inFull(urn.name()).equals(urn.toString()) ? urn.name() : urn.toString();
  }

  /** Empty unless the text is a URN or db.table. The catalog need not have it. */
  public static Optional<Urn> inFull(String typed) {
    try {
      return Optional.of(Urn.parse(Urn.inFull(typed)));
    } catch (IllegalArgumentException noUrn) {
      return Optional.empty();
    }
  }

  /** It may be dropped. A name that several have is refused, with a Problem that names them. */
  public Optional<Dataset> find(String typed) {
    return inFull(typed).flatMap(this::named).or(() -> byShortName(typed));
  }

  private Optional<Dataset> named(Urn urn) {
    return new DatasetQuery(urn, null).find(sql);
  }

  private Optional<Dataset> byShortName(String typed) {
    List<Dataset> found =
        new ShortNames(sql)
            .called(typed, MAX_CANDIDATES).stream()
                .flatMap(urn -> named(urn).stream())
                .distinct()
                .toList();
    if (found.size() > 1) {
      throw Problem.badRequest(
          "Several tables are called “%s”. Write one in full: %s."
              .formatted(
                  Ascii.truncate(typed, 200, "…"),
                  found.stream().map(table -> spelling(table.urn())).collect(joining(", "))));
    }
    return found.stream().findFirst();
  }
}
