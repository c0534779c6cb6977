package dev.wakeline.collector.identity;

import com.google.common.base.Ascii;
import com.google.common.collect.Streams;
import dev.wakeline.collector.store.Sql;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Finds what exists by db.table, or by the table's name alone, in any letter case. */
public final class ShortNames {
  private static final String SHORT_NAME =
      "lower(substr(substr(urn, instr(urn, '://') + 3), instr(substr(urn, instr(urn, '://') + 3), '/') + 1))";

  /** What follows the last dot or slash. */
  private static final String BARE_NAME =
      "lower(substr(urn, length(rtrim(urn, replace(replace(urn, '.', ''), '/', ''))) + 1))";

  private static final String LAST_CHARACTER = Character.toString(Character.MAX_CODE_POINT);

  private final Sql sql;

  public ShortNames(Sql sql) {
    this.sql = sql;
  }

  public List<Urn> called(String name, int limit) {
    return between(name, name, limit);
  }

  public List<Urn> beginningWith(String prefix, int limit) {
    return between(prefix, prefix + LAST_CHARACTER, limit);
  }

  /** The warehouse's come first. */
  private List<Urn> between(String first, String last, int limit) {
    return Stream.of(SHORT_NAME, BARE_NAME)
        .flatMap(
            name ->
                between(name, Ascii.toLowerCase(first), Ascii.toLowerCase(last), limit).stream())
        .distinct()
        .sorted(Comparator.comparing((Urn urn) -> !urn.isTable()).thenComparing(urn -> urn))
        .limit(limit)
        .toList();
  }

  private List<Urn> between(String name, String first, String last, int limit) {
    ListedDatasets listed = new ListedDatasets(sql);
    return sql.scan(
        "SELECT * FROM datasets WHERE dropped_at IS NULL AND %s BETWEEN ? AND ?".formatted(name),
        Datasets::read,
        found ->
            Streams.stream(found)
                .filter(dataset -> !dataset.urn().isPath())
                .filter(listed::isListed)
                .map(Dataset::urn)
                .limit(limit)
                .toList(),
        first,
        last);
  }
}
