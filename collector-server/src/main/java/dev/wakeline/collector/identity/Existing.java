package dev.wakeline.collector.identity;

import static java.util.function.Predicate.not;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Streams;
import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.store.Sql;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** The datasets that exist, read all at once for a report on the whole catalog. */
public final class Existing {
  private static final int FEW = 1000;

  private static final String PRESENT =
      """
      FROM datasets d INDEXED BY datasets_present %s
      WHERE dropped_at IS NULL AND (declared = 1 OR definition IS NOT NULL)""";

  /** A time in which a dataset had files in a folder. */
  public record Lodging(DatasetId dataset, Urn folder, long since, long until) {}

  private final Sql sql;
  private final Bindings bindings;

  public Existing(Sql sql) {
    this.sql = sql;
    this.bindings = new Bindings(sql);
  }

  /** Whether a look at all of them is quick enough for a page. */
  public boolean areFew() {
    return !sql.exists(
        "SELECT 1 FROM datasets INDEXED BY datasets_present WHERE dropped_at IS NULL LIMIT 1 OFFSET ?",
        FEW);
  }

  /** Without those that runs have only named, or that a rule has merged into another. */
  public List<Dataset> all() {
    return sql.list("SELECT * " + PRESENT.formatted(""), Datasets::read).stream()
        .filter(not(bindings::isMerged))
        .toList();
  }

  /** In order, with those that runs have only named or a rule has merged. Reads only an index. */
  public List<Urn> namesStartingWith(String prefix) {
    return sql.list(
        "SELECT urn FROM datasets INDEXED BY datasets_present WHERE dropped_at IS NULL AND urn >= ? AND urn < ? ORDER BY urn",
        row -> Urn.stored(row.text()),
        prefix,
        prefix + Character.toString(Character.MAX_CODE_POINT));
  }

  /** Holds only one definition in memory at a time. */
  public void forEachDefined(Predicate<Urn> wanted, BiConsumer<Dataset, Definition> action) {
    sql.scan(
        "SELECT d.*, json " + PRESENT.formatted("CROSS JOIN definitions f ON f.key = definition"),
        row -> Map.entry(Datasets.read(row), row.text()),
        rows -> {
          Streams.stream(rows)
              .filter(row -> wanted.test(row.getKey().urn()) && !bindings.isMerged(row.getKey()))
              .forEach(
                  row -> action.accept(row.getKey(), Json.read(row.getValue(), Definition.class)));
          return true;
        });
  }

  /** Whether or not they still exist. */
  public List<Dataset> withIds(Collection<DatasetId> ids) {
    return sql.list(
        "SELECT * FROM datasets WHERE key IN (SELECT value FROM json_each(?))",
        Datasets::read,
        ids);
  }

  /** Each view's query, which is empty if it is not known. */
  public Map<DatasetId, String> viewTexts() {
    return ImmutableMap.copyOf(
        sql.list(
            """
            SELECT d.key, coalesce(json ->> 'viewText', '')
            FROM definitions f INDEXED BY definitions_of_views CROSS JOIN datasets d ON definition = f.key
            WHERE json ->> 'type' = 'view' AND dropped_at IS NULL""",
            row -> Map.entry(DatasetId.read(row), row.text())));
  }

  /** Those of tables and of their partitions that had not ended by the time. */
  public List<Lodging> lodgingsSince(long time) {
    IdentityRules rules = bindings.rules();
    return sql.list(
        "SELECT dataset, location, since, until FROM location_claims WHERE until > ?",
        row ->
            new Lodging(
                DatasetId.read(row),
                rules.spelling(Urn.stored(row.text())),
                row.number(),
                row.number()),
        time);
  }
}
