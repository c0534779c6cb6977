package dev.wakeline.collector.models;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multiset;
import dev.wakeline.collector.columns.Join;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.runs.RunFacts;
import dev.wakeline.collector.runs.RunKey;
import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.store.Keys;
import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.Sql;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Reads the joins that runs have used, the most used first. One with a table or a column that is
 * gone could not be run again, and is left out.
 */
public final class Joins {
  /** Of one table's joins, only so many of the most used are looked at. */
  public static final int MAX_OF_A_TABLE = 100;

  private static final int MAX_OF_A_PAIR = 5;
  private static final Comparator<Counted> MOST_USED_FIRST =
      Comparator.comparingLong(Counted::runs).thenComparingLong(Counted::key).reversed();

  record Counted(long key, JoinShape shape, long runs, long partialRuns) {
    static Counted read(Row row) {
      return new Counted(
          row.number(),
          new JoinShape(
              DatasetId.read(row),
              DatasetId.read(row),
              List.of(Json.read(row.text(), Join.Key[].class))),
          row.number(),
          row.number());
    }

    Counted from(DatasetId dataset) {
      return new Counted(key, shape.from(dataset), runs, partialRuns);
    }
  }

  /** A dataset that has not been dropped. */
  record Present(Dataset dataset, Definition definition) {}

  private final Sql sql;
  private final Map<DatasetId, Optional<Present>> present = new HashMap<>();

  public Joins(Sql sql) {
    this.sql = sql;
  }

  /** Each has the dataset on its left. */
  public List<JoinView> of(DatasetId dataset, int limit) {
    return counted(dataset, MAX_OF_A_TABLE)
        .filter(this::canRun)
        .limit(limit)
        .map(this::view)
        .toList();
  }

  /**
   * Each has on its left the one of its two that is joined with more of them, as a fact table is.
   */
  List<JoinView> among(List<DatasetId> datasets, int limit) {
    List<Counted> found = new ArrayList<>();
    List<List<DatasetId>> pairs =
        sql.list(
            """
            SELECT l.value, r.value FROM json_each(?1) l, json_each(?1) r WHERE EXISTS
              (SELECT 1 FROM joins INDEXED BY joins_by_pair WHERE left_dataset = l.value AND right_dataset = r.value)""",
            row -> List.of(DatasetId.read(row), DatasetId.read(row)),
            datasets);
    Multiset<DatasetId> partners = HashMultiset.create(Iterables.concat(pairs));
    Comparator<DatasetId> hubsFirst =
        Comparator.<DatasetId>comparingInt(partners::count)
            .reversed()
            .thenComparingInt(datasets::indexOf);
    for (List<DatasetId> pair : pairs) {
      DatasetId first = Collections.min(pair, hubsFirst);
      sql.list(
              "SELECT * FROM joins WHERE left_dataset = ? AND right_dataset = ? ORDER BY runs DESC, key DESC LIMIT ?",
              Counted::read,
              pair.get(0),
              pair.get(1),
              MAX_OF_A_PAIR)
          .forEach(join -> found.add(join.from(first)));
    }
    return found.stream()
        .sorted(MOST_USED_FIRST)
        .filter(this::canRun)
        .limit(limit)
        .map(this::view)
        .toList();
  }

  /** Each has the dataset on its left. They may be unable to run. */
  Stream<Counted> counted(DatasetId dataset, int limit) {
    return Stream.of("left_dataset", "right_dataset")
        .flatMap(
            side ->
                sql
                    .list(
                        "SELECT * FROM joins WHERE "
                            + side
                            + " = ? ORDER BY runs DESC, key DESC LIMIT ?",
                        Counted::read,
                        dataset,
                        limit)
                    .stream())
        .distinct()
        .sorted(MOST_USED_FIRST)
        .limit(limit)
        .map(join -> join.from(dataset));
  }

  boolean canRun(Counted join) {
    JoinShape shape = join.shape;
    return has(shape.left(), shape.keys().stream().map(Join.Key::left))
        && has(shape.right(), shape.keys().stream().map(Join.Key::right));
  }

  private boolean has(DatasetId dataset, Stream<String> columns) {
    return find(dataset).filter(table -> columns.noneMatch(table.definition::lacks)).isPresent();
  }

  Optional<Present> find(DatasetId id) {
    return present.computeIfAbsent(
        id,
        first ->
            new Datasets(sql)
                .find(id)
                .filter(dataset -> !dataset.dropped())
                .map(
                    dataset ->
                        new Present(
                            dataset, new Definitions(sql).of(dataset).orElse(Definition.UNKNOWN))));
  }

  private JoinView view(Counted join) {
    Urn left = find(join.shape.left()).orElseThrow().dataset.urn();
    Urn right = find(join.shape.right()).orElseThrow().dataset.urn();
    return sql.first(
            "SELECT time, run FROM join_uses WHERE join_key = ? ORDER BY time DESC, run DESC LIMIT 1",
            row ->
                new JoinView(
                    Keys.hex(join.key),
                    left,
                    right,
                    join.shape.keys(),
                    join.runs,
                    join.partialRuns,
                    Instant.ofEpochMilli(row.number()),
                    new RunFacts(sql).get(new RunKey(row.number())).facts().getId(),
                    JoinClause.of(left, right, join.shape.keys()).orElse(null)),
            join.key)
        .orElseThrow();
  }
}
