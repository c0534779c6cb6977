package dev.wakeline.collector.lineage;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.columns.ColumnOf;
import dev.wakeline.collector.columns.Derivation;
import dev.wakeline.collector.disclosure.Origin;
import dev.wakeline.collector.disclosure.StoredText;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.runs.RunView;
import dev.wakeline.collector.store.Sql;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Gathers what a walk from a column meets, within the query's limit. */
final class TraceBuilder {
  /** How many hops, clauses, indirect uses and gaps there may be for each column allowed. */
  private static final int DETAILS_PER_NODE = 10;

  private record Statement(Producer producer, String runId) {}

  private record HopKey(ColumnOf<DatasetId> target, Statement statement) {}

  private final LineageQuery query;
  private final int limit;
  private final Neighbours neighbours;
  private final Function<Recipe, Condition> conditions;
  private final Datasets datasets;
  private final Definitions definitions;
  private final Map<DatasetId, Dataset> loaded = new HashMap<>();
  private final Map<DatasetId, Optional<Definition>> schemas = new HashMap<>();
  private final Map<DatasetId, List<Urn>> fillers = new HashMap<>();
  private final Map<ColumnOf<DatasetId>, Integer> depths = new LinkedHashMap<>();
  private final Set<ColumnOf<DatasetId>> goingOn = new HashSet<>();
  private final Set<ColumnTrace.Link> links = new LinkedHashSet<>();
  private final Set<HopKey> hopKeys = new HashSet<>();
  private final List<ColumnTrace.Hop> hops = new ArrayList<>();
  private final List<ColumnTrace.IndirectUse> indirectUses = new ArrayList<>();
  private final List<ColumnTrace.Gap> gaps = new ArrayList<>();
  private final Set<Statement> withClauses = new HashSet<>();
  private final List<ColumnTrace.Restriction> clauses = new ArrayList<>();
  private boolean cut;

  TraceBuilder(Sql sql, LineageQuery query, Function<Recipe, Condition> conditions) {
    this.conditions = conditions;
    this.query = query;
    this.neighbours = new Neighbours(sql, query);
    this.limit = query.maxNodes();
    this.datasets = new Datasets(sql);
    this.definitions = new Definitions(sql);
  }

  Dataset dataset(DatasetId id) {
    return loaded.computeIfAbsent(id, datasets::get);
  }

  /** Returns whether the column is now a node. */
  @CanIgnoreReturnValue
  boolean admit(ColumnOf<DatasetId> column, int depth) {
    if (depths.size() < limit) {
      depths.putIfAbsent(column, depth);
    }
    boolean admitted = depths.containsKey(column);
    cut |= !admitted;
    return admitted;
  }

  /** A column that is made from itself has a hop that says so, and no edge. */
  void link(ColumnOf<DatasetId> from, ColumnOf<DatasetId> to) {
    if (!from.equals(to)) {
      links.add(
          new ColumnTrace.Link(
              dataset(from.table()).urn(),
              dataset(to.table()).urn(),
              from.column(),
              to.column(),
              idOf(from),
              idOf(to)));
    }
  }

  void addHop(ColumnOf<DatasetId> target, Direction direction, Recipe recipe) {
    if (hopKeys.add(new HopKey(target, new Statement(recipe.producer(), recipe.runId())))
        && hasRoom(hops)) {
      Derivation.Column<DatasetId> made = recipe.derivation().column(target.column());
      hops.add(
          new ColumnTrace.Hop(
              idOf(target),
              direction,
              StoredText.expressionOf(target, recipe.derivation()),
              view(requireNonNull(made.sources())),
              evidenceOf(recipe)));
      addClauses(recipe);
    }
  }

  private void addClauses(Recipe recipe) {
    if (withClauses.add(new Statement(recipe.producer(), recipe.runId()))) {
      Urn target = dataset(recipe.producer().target()).urn();
      for (Derivation.Clause<DatasetId> clause : recipe.derivation().clauses()) {
        if (hasRoom(clauses)) {
          clauses.add(
              new ColumnTrace.Restriction(
                  target,
                  evidenceOf(recipe).runId(),
                  clause.kind(),
                  view(clause.sources()),
                  StoredText.expressionOf(clause, recipe.derivation())));
        }
      }
    }
  }

  void addIndirectUse(
      ColumnOf<DatasetId> source, Derivation.Clause<DatasetId> clause, Recipe recipe) {
    if (hasRoom(indirectUses)) {
      Dataset target = dataset(recipe.producer().target());
      indirectUses.add(
          new ColumnTrace.IndirectUse(
              idOf(source),
              target.urn(),
              target.incarnation(),
              clause.kind(),
              StoredText.expressionOf(clause, recipe.derivation()),
              evidenceOf(recipe)));
    }
  }

  void addGap(ColumnOf<DatasetId> column, Direction direction, Recipe recipe) {
    if (hasRoom(gaps)) {
      Dataset target = dataset(recipe.producer().target());
      String reason =
          requireNonNullElse(
              recipe.derivation().unknownBecause(), "The run wrote no column of this name.");
      List<DatasetId> reads = direction == Direction.UP ? recipe.derivation().tables() : List.of();
      gaps.add(
          new ColumnTrace.Gap(
              idOf(column),
              direction,
              target.urn(),
              target.incarnation(),
              StoredText.sentence(reason, Origin.UNKNOWN),
              reads.stream().map(read -> dataset(read).urn()).toList(),
              reads.stream()
                  .filter(read -> dataset(read).urn().isPath())
                  .flatMap(path -> fillers.computeIfAbsent(path, this::fillersOf).stream())
                  .distinct()
                  .sorted()
                  .toList(),
              evidenceOf(recipe)));
    }
  }

  private List<Urn> fillersOf(DatasetId path) {
    List<DatasetId> sources = neighbours.of(path, Direction.UP);
    cut |= sources.size() > limit;
    return sources.stream()
        .limit(limit)
        .filter(source -> query.admits(neighbours.judge(path, Direction.UP, source).state()))
        .map(source -> dataset(source).urn())
        .toList();
  }

  void markAsGoingOn(ColumnOf<DatasetId> column) {
    goingOn.add(column);
  }

  void markAsCut() {
    cut = true;
  }

  private boolean hasRoom(List<?> details) {
    boolean room = details.size() < limit * DETAILS_PER_NODE;
    cut |= !room;
    return room;
  }

  ColumnTrace build() {
    return new ColumnTrace(
        depths.entrySet().stream().map(visit -> node(visit.getKey(), visit.getValue())).toList(),
        List.copyOf(links),
        hops,
        clauses,
        indirectUses,
        gaps,
        cut);
  }

  private ColumnTrace.Node node(ColumnOf<DatasetId> column, int depth) {
    Dataset dataset = dataset(column.table());
    Optional<Definition> definition =
        schemas.computeIfAbsent(dataset.id(), id -> definitions.of(dataset));
    return new ColumnTrace.Node(
        idOf(column),
        dataset.id(),
        dataset.urn(),
        dataset.incarnation(),
        dataset.urn().name(),
        column.column(),
        Definitions.typeOf(dataset, definition),
        dataset.dropped(),
        definition.filter(table -> table.lacks(column.column())).isPresent(),
        depth,
        goingOn.contains(column),
        "");
  }

  private List<RunView.ColumnSource> view(List<ColumnOf<DatasetId>> columns) {
    return columns.stream()
        .map(source -> RunView.ColumnSource.of(dataset(source.table()), source.column()))
        .toList();
  }

  private ColumnTrace.Evidence evidenceOf(Recipe recipe) {
    Condition condition = conditions.apply(recipe);
    return new ColumnTrace.Evidence(
        recipe.producer().job(),
        Strings.emptyToNull(recipe.runId()),
        Instant.ofEpochMilli(recipe.time()),
        condition.state(),
        condition.note());
  }

  private static String idOf(ColumnOf<DatasetId> column) {
    return column.table() + ":" + column.column();
  }
}
