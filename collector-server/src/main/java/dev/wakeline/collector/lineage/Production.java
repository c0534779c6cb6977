package dev.wakeline.collector.lineage;

import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.runs.Partitions;
import dev.wakeline.collector.runs.Read;
import dev.wakeline.collector.runs.ReportedRun;
import dev.wakeline.collector.runs.ResolvedRun;
import dev.wakeline.collector.runs.Write;
import dev.wakeline.events.RunStatus;
import dev.wakeline.events.WriteMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One run's making of one target from its sources.
 *
 * @param time when the run ended
 * @param replaces whether it replaced what the target, or its listed partitions, held
 * @param partitions empty if it was not confined to partitions that are all known
 */
record Production(
    String runId,
    Outcome outcome,
    long startedAt,
    long time,
    String session,
    boolean replaces,
    boolean whole,
    List<String> partitions,
    Set<DatasetId> sources) {

  enum Outcome {
    COMPLETE,
    /** It succeeded, but some of its inputs may be unknown. */
    PARTIAL,
    FAILED
  }

  static Map<Producer, Production> allOf(ResolvedRun run) {
    Map<Producer, Production> productions = new HashMap<>();
    if (run.reported().facts().getStatus() == RunStatus.RUNNING) {
      return productions;
    }
    for (Write write : run.writes()) {
      if (!run.internalMove()
          && (Write.fills(write.mode()) || write.mode() == WriteMode.DEFINE_VIEW)) {
        productions.putIfAbsent(
            new Producer(write.target().dataset(), Job.of(run, write)), of(run, write));
      }
    }
    // A read through a view shows what the view is made of, even one that is older than the hook.
    if (run.reported().facts().getPartialReasons().isEmpty()) {
      run.viewSources()
          .forEach(
              (view, sources) ->
                  productions.putIfAbsent(
                      new Producer(view, Job.VIEW), ofView(run.reported(), view, sources)));
    }
    return productions;
  }

  private static Production of(ResolvedRun run, Write write) {
    ReportedRun reported = run.reported();
    Outcome succeeded = run.partialReasons().isEmpty() ? Outcome.COMPLETE : Outcome.PARTIAL;
    Partitions partitions = write.partitions();
    return new Production(
        reported.facts().getId(),
        reported.succeeded() ? succeeded : Outcome.FAILED,
        reported.startedAt(),
        reported.endedAt(),
        reported.facts().getSessionId().orElse(reported.facts().getId()),
        write.mode() == WriteMode.OVERWRITE || write.mode() == WriteMode.DEFINE_VIEW,
        write.whole() || write.mode() == WriteMode.DEFINE_VIEW,
        partitions.count() == partitions.names().size() ? partitions.names() : List.of(),
        others(
            write.target().dataset(),
            run.reads().stream().filter(Read::direct).map(read -> read.target().dataset())));
  }

  private static Production ofView(ReportedRun reader, DatasetId view, Set<DatasetId> sources) {
    long compiledAt = reader.startedAt();
    return new Production(
        reader.facts().getId(),
        Outcome.COMPLETE,
        compiledAt,
        compiledAt,
        "",
        true,
        true,
        List.of(),
        others(view, sources.stream()));
  }

  /** A table that reads itself is no source of itself. */
  private static Set<DatasetId> others(DatasetId target, Stream<DatasetId> datasets) {
    return datasets
        .filter(dataset -> !dataset.equals(target))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  boolean complete() {
    return outcome == Outcome.COMPLETE;
  }
}
