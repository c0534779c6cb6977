package dev.wakeline.collector.impact;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import dev.wakeline.collector.columns.ColumnOf;
import dev.wakeline.collector.columns.Derivation;
import dev.wakeline.collector.columns.SqlText;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.lineage.Condition;
import dev.wakeline.collector.lineage.Conditions;
import dev.wakeline.collector.lineage.Dependants;
import dev.wakeline.collector.lineage.EdgeState;
import dev.wakeline.collector.lineage.Job;
import dev.wakeline.collector.lineage.Producer;
import dev.wakeline.collector.lineage.Rhythm;
import dev.wakeline.collector.lineage.StatementShape;
import dev.wakeline.collector.runs.ResolvedRun;
import dev.wakeline.collector.runs.ResolvedRuns;
import dev.wakeline.collector.runs.Sessions;
import dev.wakeline.collector.runs.Write;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import dev.wakeline.events.Run;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the jobs, views and queries around a dataset, within the limits of one analysis. */
final class Usages {
  private static final int MAX_JOBS = 1000;
  private static final int MAX_STATEMENTS = 5000;

  private static final int MAX_SCRATCH_TABLES = 200;

  private final ResolvedRuns runs;
  private final Dependants dependants;
  private final Conditions conditions;
  private final Tables tables;
  private final Steps steps;
  private final Queries queries;
  private final DeclaredUsages declared;
  private final Set<Urn> origins;
  private final Map<Producer, Optional<Usage>> loaded = new HashMap<>();
  private int statements;
  private boolean truncated;

  Usages(Sql sql, Clock clock, Tables tables, Set<Urn> origins) {
    this.runs = new ResolvedRuns(sql);
    this.dependants = new Dependants(sql, runs);
    this.conditions = new Conditions(sql, Times.FOREVER);
    this.tables = tables;
    this.origins = origins;
    Sessions sessions = new Sessions(sql, runs);
    this.steps = new Steps(sessions, tables, origins);
    this.declared = new DeclaredUsages(sql, tables);
    this.queries = new Queries(sessions, runs, steps, clock);
  }

  /** Gives the same objects each time that it meets them. */
  List<Usage> around(Effect effect, DatasetId dataset) {
    Set<Producer> producers = new LinkedHashSet<>(dependants.reading(dataset, MAX_JOBS + 1));
    if (effect.isOrigin()) {
      dependants.viewsNaming(effect.name()).stream()
          .filter(view -> tables.find(view.target()).filter(found -> !found.dropped()).isPresent())
          .forEach(producers::add);
    }
    if (!effect.shift().differences().isEmpty()) {
      for (Producer writer : dependants.writing(dataset, MAX_JOBS + 1)) {
        producers.add(writer);
        // A statement with several targets fails as a whole.
        load(writer).filter(usage -> !usage.only(Step.Kind.DEFINES_VIEW)).stream()
            .flatMap(usage -> Stream.ofNullable(usage.lastRunId()))
            .flatMap(runId -> dependants.servedBy(runId).stream())
            .filter(other -> !tables.get(other.target()).dropped())
            .forEach(producers::add);
      }
    }
    scratchTablesFrom(dataset)
        .forEach(scratch -> producers.addAll(dependants.reading(scratch, MAX_JOBS + 1)));
    return Stream.concat(
            producers.stream().flatMap(producer -> load(producer).stream()),
            queries.reading(dataset).stream().filter(query -> !wasRemoved(query)))
        .toList();
  }

  private boolean wasRemoved(Usage query) {
    return query.jobName() != null
        && conditions.wasRemoved(query.jobName(), requireNonNull(query.lastRunAt()).toEpochMilli());
  }

  boolean truncated() {
    return truncated || queries.truncated();
  }

  /** Dropped tables that were lately filled from it. A job may make one again each time it runs. */
  private Set<DatasetId> scratchTablesFrom(DatasetId dataset) {
    Set<DatasetId> found = new LinkedHashSet<>();
    Deque<DatasetId> unread = new ArrayDeque<>(List.of(dataset));
    while (!unread.isEmpty() && found.size() < MAX_SCRATCH_TABLES) {
      queries
          .latelyMadeFrom(unread.remove())
          .filter(made -> tables.get(made).dropped() && found.add(made))
          .forEach(unread::add);
    }
    truncated |= !unread.isEmpty();
    return found;
  }

  private Optional<Usage> load(Producer producer) {
    if (!loaded.containsKey(producer)
        && (loaded.size() >= MAX_JOBS || statements >= MAX_STATEMENTS)) {
      truncated = true;
      return Optional.empty();
    }
    return loaded.computeIfAbsent(producer, this::read);
  }

  private Optional<Usage> read(Producer producer) {
    if (producer.job().declared()) {
      statements++;
      return declared.of(producer);
    }
    Dependants.LastRun last = dependants.lastRunOf(producer);
    Job job = producer.job();
    boolean view = job.kind() == Job.Kind.VIEW;
    Dataset target = tables.get(producer.target());
    if (last.runIds().isEmpty()
        || (view && origins.contains(target.urn()))
        || !(last.everSucceeded() || job.kind() == Job.Kind.NAMED)) {
      return Optional.empty();
    }
    if (last.runIds().get(0).isEmpty()) {
      statements++;
      return Optional.of(foundView(producer, target));
    }
    ResolvedRun newest = runs.get(last.runIds().get(0));
    Condition condition = conditions.of(producer, newest.reported().endedAt());
    if (condition.state() == EdgeState.ENDED) {
      return Optional.empty();
    }
    statements += last.runIds().size();
    Usage usage =
        new Usage(
            target,
            job.label(),
            view || job.kind() == Job.Kind.NAMED,
            newest.reported().facts().getUser().orElse(null),
            last.runIds().get(0),
            Instant.ofEpochMilli(newest.reported().startedAt()),
            null,
            view
                ? List.of(List.of(viewStep(producer, target, last, newest)))
                : statementsOf(target, last),
            view ? new Rhythm(List.of()) : dependants.rhythmOf(producer),
            job.kind() == Job.Kind.NAMED ? job.name() : null,
            condition.note(),
            last.periodic());
    boolean byHand =
        !usage.scheduled()
            && (newest.reads().isEmpty()
                || newest.reported().facts().getOperation().equals(Optional.of("LOAD")));
    boolean renames =
        newest.movesTable()
            && newest.writes().stream().allMatch(write -> write.partitions().count() == 0);
    return !view && (byHand || renames) ? Optional.empty() : Optional.of(usage);
  }

  /** A job that runs one statement for each of 365 partitions is judged by the newest. */
  private List<List<Step>> statementsOf(Dataset target, Dependants.LastRun last) {
    Set<String> shapes = new HashSet<>();
    List<List<Step>> found = new ArrayList<>();
    for (String runId : last.runIds()) {
      ResolvedRun run = runs.get(runId);
      for (Write write : run.writes()) {
        Optional<String> text =
            run.reported().facts().getStatement().filter(any -> last.runIds().size() > 1);
        if (write.target().dataset().equals(target.id())
            && shapes.add(
                text.map(sql -> StatementShape.of(sql, write.reportedAs())).orElse(runId)
                    + write.output()
                    + run.partialReasons()
                    + run.columns().temporaryFills())) {
          found.add(steps.of(run, write));
        }
      }
    }
    // Of statements that fare alike the first speaks for the job, and that should be a usual one.
    return Lists.reverse(found).stream()
        .sorted(
            Comparator.comparing(
                made -> last.periodic().containsKey(made.get(made.size() - 1).runId())))
        .toList();
  }

  /** A view that is known by its text, and by no run. */
  private Usage foundView(Producer producer, Dataset view) {
    Definition definition = tables.definitionOf(view);
    Derivation<Urn> query = dependants.foundQueryOf(producer);
    String text = view.urn().isTable() ? definition.viewText() : null;
    Step step =
        new Step(
            null,
            Step.Kind.DEFINES_VIEW,
            text == null ? null : SqlText.hive(text, Tables.databaseOf(view.urn()), Map.of()),
            text != null && query.unknownBecause() == null,
            view.urn().authority(),
            query.tables().stream()
                .map(name -> new Step.Access(name, null, columnsUsed(query, name), null))
                .toList(),
            List.of(),
            view.urn(),
            definition,
            Map.of(),
            () -> Optional.of(query),
            List.of());
    return new Usage(
        view,
        producer.job().label(),
        true,
        null,
        null,
        null,
        null,
        List.of(List.of(step)),
        new Rhythm(List.of()),
        null,
        null,
        Map.of());
  }

  private static @Nullable List<String> columnsUsed(Derivation<Urn> query, Urn table) {
    return query.unknownBecause() == null
        ? query.uses().filter(use -> use.table().equals(table)).map(ColumnOf::column).toList()
        : null;
  }

  private Step viewStep(
      Producer producer, Dataset view, Dependants.LastRun last, ResolvedRun seenIn) {
    Definition definition = tables.definitionOf(view);
    Run facts = seenIn.reported().facts();
    Stream<Step.Access> others =
        last.sources().stream()
            .map(tables::get)
            .filter(source -> !source.urn().isTable())
            .map(source -> new Step.Access(source.urn(), source.id(), null, null));
    String text = definition.viewText();
    return new Step(
        facts.getId(),
        Step.Kind.DEFINES_VIEW,
        text == null ? null : SqlText.hive(text, Tables.databaseOf(view.urn()), Map.of()),
        facts.getEngine().equals("hive"),
        view.urn().authority(),
        Stream.concat(
                last.viewNames().stream().map(name -> new Step.Access(name, null, null, null)),
                others)
            .toList(),
        List.of(),
        view.urn(),
        definition,
        Map.of(),
        Suppliers.memoize(() -> Optional.of(dependants.derivationIn(facts.getId(), producer))),
        List.of());
  }
}
