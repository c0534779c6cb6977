package dev.wakeline.collector.sync;

import com.google.common.collect.Range;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.runs.Read;
import dev.wakeline.collector.runs.ReportedRun;
import dev.wakeline.collector.runs.ResolvedRun;
import dev.wakeline.collector.runs.ResolvedRuns;
import dev.wakeline.collector.runs.RunFacts;
import dev.wakeline.collector.runs.RunKey;
import dev.wakeline.collector.runs.Side;
import dev.wakeline.collector.runs.Write;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import dev.wakeline.events.RunStatus;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the runs of DataX among a table's latest. */
public final class SeenJobs {
  private static final int RUNS_MATCHED = 5000;
  private static final int RUNS_OPENED = 30;
  private static final Range<Long> EVER = Range.closedOpen(Times.BEGINNING, Times.FOREVER);

  /** The two tables of a job. */
  public record Pair(Urn from, Urn to) {}

  private final Sql sql;
  private final RunFacts runs;

  public SeenJobs(Sql sql) {
    this.sql = sql;
    this.runs = new RunFacts(sql);
  }

  /** The last that succeeded, or else the last that failed. */
  Optional<SeenJob> between(Dataset source, Dataset target) {
    Set<RunKey> readers =
        new HashSet<>(runs.latestBegunIn(source.id(), Side.INPUT, EVER, RUNS_MATCHED));
    List<RunKey> both =
        runs.latestBegunIn(target.id(), Side.OUTPUT, EVER, RUNS_MATCHED).stream()
            .filter(readers::contains)
            .limit(RUNS_OPENED)
            .toList();
    return ofDatax(both)
        .filter(ReportedRun::succeeded)
        .findFirst()
        .or(() -> ofDatax(both).findFirst())
        .map(SeenJob::new);
  }

  /** Those that the table was lately copied in, as either end. */
  public List<Pair> pairsWith(Dataset table) {
    ResolvedRuns resolved = new ResolvedRuns(sql);
    Set<String> jobFiles = new HashSet<>();
    return Stream.of(Side.values())
        .flatMap(side -> ofDatax(runs.latestBegunIn(table.id(), side, EVER, RUNS_OPENED)))
        .filter(run -> jobFiles.add(run.facts().getApplicationName().orElse("")))
        .flatMap(run -> resolved.find(run.key()).stream())
        .flatMap(this::pairsIn)
        .filter(
            pair ->
                pair.from().isInMetastore() != pair.to().isInMetastore()
                    && TypedTables.canBeAnEnd(pair.from())
                    && TypedTables.canBeAnEnd(pair.to()))
        .distinct()
        .toList();
  }

  private Stream<Pair> pairsIn(ResolvedRun run) {
    Optional<Urn> target =
        run.writes().stream().map(Write::target).findFirst().map(it -> urnOf(it.dataset()));
    return run.reads().stream()
        .map(Read::target)
        .limit(1)
        .flatMap(source -> target.map(to -> new Pair(urnOf(source.dataset()), to)).stream());
  }

  private Urn urnOf(DatasetId dataset) {
    return new Datasets(sql).get(dataset).urn();
  }

  private Stream<ReportedRun> ofDatax(List<RunKey> keys) {
    return keys.stream()
        .map(runs::get)
        .filter(run -> run.facts().getEngine().equals("datax"))
        .filter(run -> run.facts().getStatus() != RunStatus.RUNNING);
  }
}
