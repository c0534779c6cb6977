package dev.wakeline.collector.runs;

import static java.util.stream.Collectors.toSet;

import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Target;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.events.Input;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.Output;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Resolves each name in a run to the dataset that it meant when the run began. */
final class RunResolver {
  private final Bindings bindings;
  private final TemporaryTables temporaryTables;
  private final StagingFolders stagingFolders;
  private final Refills refills;

  RunResolver(Sql sql, ReportedRuns runs) {
    Mentions mentions = new Mentions(sql);
    this.bindings = new Bindings(sql);
    this.temporaryTables = new TemporaryTables(runs, mentions);
    this.stagingFolders = new StagingFolders(runs, mentions, bindings);
    this.refills = new Refills(runs, mentions);
  }

  Refills refills() {
    return refills;
  }

  TemporaryTables temporaryTables() {
    return temporaryTables;
  }

  StagingFolders stagingFolders() {
    return stagingFolders;
  }

  ResolvedRun resolve(ReportedRun run) {
    TemporaryTables.Trace trace = temporaryTables.trace(run);
    Map<DatasetId, Read> reads = new LinkedHashMap<>();
    for (TemporaryTables.Feed feed : trace.feeds()) {
      boolean own = feed.run().key().equals(run.key());
      for (Target target : targetsOf(feed.run(), feed.input())) {
        Input input = feed.input();
        Partitions partitions =
            Partitions.of(input.getPartitions(), input.getPartitionCount())
                .and(Partitions.of(target));
        Urn name = feed.run().urnOf(input.getObject());
        Read read =
            new Read(target, name, partitions, input.getDirect(), own && input.getMoved(), !own);
        reads.merge(target.dataset(), read, Read::and);
      }
    }
    List<Write> writes = writes(run);
    Set<DatasetId> written =
        writes.stream()
            .filter(write -> !write.sharedLocation())
            .map(write -> write.target().dataset())
            .collect(toSet());
    boolean internalMove =
        !reads.isEmpty()
            && written.equals(reads.keySet())
            && reads.values().stream().allMatch(Read::moved);
    return new ResolvedRun(
        run,
        internalMove ? List.of() : List.copyOf(reads.values()),
        writes,
        viewSources(run),
        internalMove,
        List.copyOf(trace.partialReasons()));
  }

  private List<Target> targetsOf(ReportedRun run, Input input) {
    Urn name = run.urnOf(input.getObject());
    if (name.isTable()) {
      return List.of(bindings.table(name, run.startedAt()));
    }
    List<Target> tables = bindings.tablesHolding(name, run.startedAt());
    if (!tables.isEmpty()) {
      return tables;
    }
    Optional<Target> staged =
        input.getMoved() ? stagingFolders.stagedFor(name, run) : Optional.empty();
    return List.of(staged.orElseGet(() -> Bindings.folder(name)));
  }

  private List<Write> writes(ReportedRun run) {
    List<Write> writes = new ArrayList<>();
    for (Output output : run.facts().getOutputs()) {
      switch (output.getObject().getType()) {
        case TABLE -> writes.addAll(tableWrites(run, output));
        case PATH, CATALOG_TABLE, JDBC_TABLE, JDBC_QUERY, TOPIC ->
            writes.addAll(pathWrites(run, output));
        case TEMPORARY_TABLE -> {
          // Its readers take over this run's inputs.
        }
      }
    }
    return writes;
  }

  private List<Write> tableWrites(ReportedRun run, Output output) {
    Target table = bindings.table(run.urnOf(output.getObject()), run.startedAt());
    Write write = Write.toTable(table, output, refills.emptiedBy(run, output).orElse(null));
    Stream<Write> onSameFiles =
        Write.filledLocation(output).stream()
            .flatMap(location -> bindings.tablesAt(location, run.startedAt()).stream())
            .filter(other -> !other.equals(table.dataset()))
            .map(write::sharedWith);
    return Stream.concat(Stream.of(write), onSameFiles).toList();
  }

  private List<Write> pathWrites(ReportedRun run, Output output) {
    Urn path = run.urnOf(output.getObject());
    List<Target> tables = bindings.tablesHolding(path, run.startedAt());
    if (!tables.isEmpty()) {
      return tables.stream().map(table -> Write.toPath(table, path, output)).toList();
    }
    return List.of(
        stagingFolders
            .loadFrom(path, run)
            .map(load -> load.stagedAt(path, output))
            .orElseGet(() -> Write.toPath(Bindings.folder(path), path, output)));
  }

  private Map<DatasetId, Set<Target>> viewSources(ReportedRun run) {
    Map<DatasetId, Set<Target>> sources = new HashMap<>();
    Set<Urn> inputs = new HashSet<>();
    List<Input> tables =
        run.facts().getInputs().stream()
            .filter(input -> input.getObject().getType() == ObjectType.TABLE)
            .toList();
    tables.forEach(input -> inputs.add(run.urnOf(input.getObject())));
    for (Input input : tables) {
      input.getViews().stream()
          .map(view -> run.urnOf(new ObjectName(ObjectType.TABLE, view, null)))
          .filter(inputs::contains)
          .map(view -> bindings.table(view, run.startedAt()).dataset())
          .forEach(
              view ->
                  sources
                      .computeIfAbsent(view, none -> new HashSet<>())
                      .add(bindings.table(run.urnOf(input.getObject()), run.startedAt())));
    }
    return sources;
  }
}
