package dev.wakeline.collector.unused;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.wakeline.collector.columns.ColumnOf;
import dev.wakeline.collector.declarations.Declaration;
import dev.wakeline.collector.declarations.DeclaredColumns;
import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.identity.SchemaVersion;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.runs.RunKey;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Counts the reads of each column. Of the statements with one shape the last speaks for all. */
final class ColumnCount {
  private static final int MAX_SHAPES = 2000;
  private static final int MAX_VERSIONS = 500;

  private final Sql sql;
  private final Window window;
  private final Dataset table;
  private final List<Definition.Field> fields;
  private final Multiset<String> counts = HashMultiset.create();
  private final Map<String, Long> lastReads = new HashMap<>();
  private long reads;
  private long withoutDetail;

  ColumnCount(Sql sql, Window window, Dataset table, List<Definition.Field> fields) {
    this.sql = sql;
    this.window = window;
    this.table = table;
    this.fields = fields;
  }

  ColumnsUse of(TableReads all) {
    List<TableReads.Visit> others = all.ofOthers();
    count(others);
    all.declaredReaders().forEach(reader -> add(columnsTakenBy(reader), 1));
    if (reads > 0) {
      Set<RunKey> counted = others.stream().map(visit -> visit.reading().run()).collect(toSet());
      count(
          all.ofItsRewrites().stream()
              .filter(visit -> !counted.contains(visit.reading().run()))
              .toList());
    }
    Optional<String> doubt =
        withoutDetail > 0
            ? Optional.of(
                "%,d of %s had no column detail."
                    .formatted(withoutDetail, Window.count(reads, "read")))
            : all.doubt();
    Predicate<String> isNew = addedInTheWindow();
    return new ColumnsUse(
        reads,
        withoutDetail,
        doubt.orElse(null),
        fields.stream()
            .map(
                field ->
                    describe(
                        field,
                        isNew.test(field.name())
                            ? Verdict.TOO_NEW
                            : doubt.map(any -> Verdict.UNKNOWN).orElse(Verdict.UNUSED)))
            .toList());
  }

  private void count(List<TableReads.Visit> visits) {
    Map<Long, List<Readings.One>> shapes = new LinkedHashMap<>();
    visits.stream()
        .sorted(
            Comparator.comparingLong((TableReads.Visit visit) -> visit.reading().time()).reversed())
        .forEach(
            visit -> {
              long shape = visit.reading().shape();
              if (visit.named() && (shapes.size() < MAX_SHAPES || shapes.containsKey(shape))) {
                shapes.computeIfAbsent(shape, none -> new ArrayList<>()).add(visit.reading());
              } else {
                add(Optional.empty(), 1);
              }
            });
    Function<Readings.One, TakenColumns> taken =
        new ColumnProjection(sql)
            .lookUp(shapes.values().stream().map(alike -> alike.get(0)).toList());
    Map<String, Definition.Field> byName =
        fields.stream()
            .collect(toMap(Definition.Field::name, field -> field, (first, same) -> first));
    for (List<Readings.One> alike : shapes.values()) {
      Optional<Set<String>> columns = taken.apply(alike.get(0)).among(byName);
      add(columns, alike.size());
      columns
          .orElse(Set.of())
          .forEach(column -> lastReads.merge(column, alike.get(0).time(), Math::max));
    }
  }

  private ColumnsUse.Column describe(Definition.Field field, Verdict ifUnread) {
    int count = counts.count(field.name());
    return new ColumnsUse.Column(
        field.name(),
        field.type(),
        field.partition(),
        count > 0 ? Verdict.USED : ifUnread,
        count,
        Times.instantOrNull(lastReads.get(field.name())));
  }

  private void add(Optional<Set<String>> columns, int times) {
    reads += times;
    withoutDetail += columns.isEmpty() ? times : 0;
    columns.orElse(Set.of()).forEach(column -> counts.add(column, times));
  }

  private Optional<Set<String>> columnsTakenBy(Declaration reader) {
    Bindings bindings = new Bindings(sql);
    Predicate<Urn> isTable = name -> bindings.meant(name, Times.FOREVER).equals(table.id());
    return Optional.of(new DeclaredColumns(sql).of(reader))
        .filter(made -> made.unknownBecause() == null && made.tables().stream().anyMatch(isTable))
        .map(
            made ->
                made.uses()
                    .filter(use -> isTable.test(use.table()))
                    .map(ColumnOf::column)
                    .collect(toSet()));
  }

  /** Against the schema at the window's start, or else the first that is known. */
  private Predicate<String> addedInTheWindow() {
    if (window.isTooShortFor(table.createdAt())) {
      return any -> true;
    }
    List<SchemaVersion> versions = new Datasets(sql).versions(table.id(), MAX_VERSIONS);
    if (versions.isEmpty() || window.sinceCaptureBegan()) {
      return any -> false;
    }
    SchemaVersion then =
        versions.stream()
            .filter(version -> version.time() <= window.start())
            .findFirst()
            .orElse(versions.get(versions.size() - 1));
    return new Definitions(sql).get(then.definition())::lacks;
  }
}
