package dev.wakeline.collector.unused;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.wakeline.collector.columns.ColumnOf;
import dev.wakeline.collector.columns.Derivation;
import dev.wakeline.collector.columns.RunColumns;
import dev.wakeline.collector.declarations.Declaration;
import dev.wakeline.collector.declarations.DeclaredColumns;
import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.identity.SchemaVersion;
import dev.wakeline.collector.identity.Target;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.runs.ReportedRun;
import dev.wakeline.collector.runs.ResolvedRun;
import dev.wakeline.collector.runs.ResolvedRuns;
import dev.wakeline.collector.runs.RunFacts;
import dev.wakeline.collector.runs.RunKey;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import dev.wakeline.events.Input;
import dev.wakeline.events.ObjectType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Counts the reads of each column. Of the statements with one shape it resolves only the last. */
final class ColumnCount {
  private static final int MAX_SHAPES = 2000;
  private static final int MAX_VERSIONS = 500;

  private final Sql sql;
  private final Window window;
  private final Dataset table;
  private final List<Definition.Field> fields;
  private final ResolvedRuns runs;
  private final RunFacts facts;
  private final Multiset<String> counts = HashMultiset.create();
  private final Map<String, Long> lastReads = new HashMap<>();
  private long reads;
  private long withoutDetail;

  ColumnCount(Sql sql, Window window, Dataset table, List<Definition.Field> fields) {
    this.sql = sql;
    this.window = window;
    this.table = table;
    this.fields = fields;
    this.runs = new ResolvedRuns(sql);
    this.facts = new RunFacts(sql);
  }

  ColumnsUse of(TableReads all) {
    List<TableReads.Visit> others = all.ofOthers();
    count(others, this::columnsTakenBy);
    all.declaredReaders().forEach(reader -> add(columnsTakenBy(reader), 1));
    if (reads > 0) {
      Set<RunKey> counted = others.stream().map(visit -> visit.reading().run()).collect(toSet());
      count(
          all.ofItsRewrites().stream()
              .filter(visit -> !counted.contains(visit.reading().run()))
              .toList(),
          this::columnsWorkedWithBy);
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

  private void count(
      List<TableReads.Visit> visits, Function<ResolvedRun, Optional<Set<String>>> taken) {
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
    for (List<Readings.One> alike : shapes.values()) {
      Optional<Set<String>> columns = runs.find(alike.get(0).run()).flatMap(taken);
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

  /** What filled a temporary table was read on the run's behalf. */
  private Optional<Set<String>> columnsTakenBy(ResolvedRun run) {
    Set<Input> inputs =
        run.reads().stream()
            .filter(read -> read.target().dataset().equals(table.id()))
            .flatMap(read -> read.inputs().stream())
            .collect(toSet());
    Set<Input> unexplained = new HashSet<>(inputs);
    Set<String> columns = new HashSet<>();
    List<ReportedRun> statements = new ArrayList<>(List.of(run.reported()));
    run.columns().temporaryFills().forEach(fill -> statements.add(facts.get(fill)));
    for (ReportedRun statement : statements) {
      RunColumns known = statement.columns();
      for (int position = 0; position < known.inputs().size(); position++) {
        Input input = known.inputs().get(position);
        if (inputs.contains(input)) {
          List<String> used = known.usedColumns().get(position);
          if (used == null || input.getMoved() || !namesItsColumns(input, used)) {
            return Optional.empty();
          }
          columns.addAll(used);
          columns.addAll(keysInThePathOf(input));
          unexplained.remove(input);
        }
      }
    }
    return Optional.of(columns)
        .filter(any -> unexplained.isEmpty() && !Shortfall.mayHideReads(run));
  }

  /**
   * A rewrite needs the columns that choose its rows or feed others, and not those that it only
   * carries over.
   */
  private Optional<Set<String>> columnsWorkedWithBy(ResolvedRun run) {
    List<Derivation<Target>> made =
        run.writes().stream()
            .filter(write -> write.target().dataset().equals(table.id()))
            .map(run.columns()::of)
            .toList();
    Optional<Set<String>> taken = columnsTakenBy(run);
    if (!run.views().isEmpty() || made.stream().anyMatch(one -> one.unknownBecause() != null)) {
      return taken;
    }
    return taken.map(
        any ->
            made.stream()
                .flatMap(ColumnCount::usesBeyondCarryingOver)
                .filter(use -> use.table().dataset().equals(table.id()))
                .map(ColumnOf::column)
                .collect(toSet()));
  }

  private static Stream<ColumnOf<Target>> usesBeyondCarryingOver(Derivation<Target> made) {
    return Stream.concat(
        made.clauses().stream().flatMap(clause -> clause.sources().stream()),
        made.columns().entrySet().stream()
            .flatMap(
                column ->
                    Stream.ofNullable(column.getValue().sources())
                        .flatMap(List::stream)
                        .filter(source -> !source.column().equals(column.getKey()))));
  }

  /** To read the folder dt=1 is to filter on dt. */
  private List<String> keysInThePathOf(Input input) {
    String path = input.getObject().getName().toLowerCase(Locale.ROOT);
    return fields.stream()
        .filter(Definition.Field::partition)
        .map(Definition.Field::name)
        .filter(key -> path.contains("/" + key + "="))
        .toList();
  }

  /** A table's files may call its columns something else. */
  private boolean namesItsColumns(Input input, List<String> used) {
    return !input.getByPosition()
        && (input.getObject().getType() != ObjectType.PATH
            || Lists.transform(fields, Definition.Field::name).containsAll(used));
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
