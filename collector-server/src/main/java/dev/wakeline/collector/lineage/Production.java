package dev.wakeline.collector.lineage;

import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Target;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.runs.Partitions;
import dev.wakeline.collector.runs.Read;
import dev.wakeline.collector.runs.ReportedRun;
import dev.wakeline.collector.runs.ResolvedRun;
import dev.wakeline.collector.runs.Write;
import dev.wakeline.events.RunStatus;
import dev.wakeline.events.WriteMode;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One run's making of one target from its sources.
 *
 * @param time when the run ended
 * @param emptiedBy the run that emptied the target for this append; else null
 * @param viewNames for a view, the names in its query; else empty
 * @param replaces whether it replaced what the target, or its listed partitions, held
 * @param partitions empty if it was not confined to partitions that are all known
 */
record Production(
    String runId,
    Outcome outcome,
    long startedAt,
    long time,
    String session,
    @Nullable String emptiedBy,
    boolean replaces,
    boolean whole,
    List<String> partitions,
    Set<DatasetId> sources,
    List<Urn> viewNames) {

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
    List<Target> direct = run.reads().stream().filter(Read::direct).map(Read::target).toList();
    return new Production(
        reported.facts().getId(),
        reported.succeeded() ? succeeded : Outcome.FAILED,
        reported.startedAt(),
        reported.endedAt(),
        reported.facts().getSessionId().orElse(reported.facts().getId()),
        write.emptiedBy(),
        write.mode() == WriteMode.OVERWRITE || write.mode() == WriteMode.DEFINE_VIEW,
        write.whole() || write.mode() == WriteMode.DEFINE_VIEW,
        partitions.count() == partitions.names().size() ? partitions.names() : List.of(),
        others(write.target().dataset(), direct),
        write.mode() == WriteMode.DEFINE_VIEW ? namesOf(direct) : List.of());
  }

  private static Production ofView(ReportedRun reader, DatasetId view, Set<Target> sources) {
    long compiledAt = reader.startedAt();
    return new Production(
        reader.facts().getId(),
        Outcome.COMPLETE,
        compiledAt,
        compiledAt,
        "",
        null,
        true,
        true,
        List.of(),
        others(view, sources),
        namesOf(sources));
  }

  /** A table that reads itself is no source of itself. */
  private static Set<DatasetId> others(DatasetId target, Collection<Target> read) {
    return read.stream()
        .map(Target::dataset)
        .filter(dataset -> !dataset.equals(target))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private static List<Urn> namesOf(Collection<Target> read) {
    return read.stream().map(Target::name).filter(Urn::isTable).distinct().sorted().toList();
  }

  /** A view reads whichever tables bear its query's names at the time. */
  Production withSources(DatasetId view, Collection<Target> read) {
    return new Production(
        runId,
        outcome,
        startedAt,
        time,
        session,
        emptiedBy,
        replaces,
        whole,
        partitions,
        others(view, read),
        viewNames);
  }

  boolean complete() {
    return outcome == Outcome.COMPLETE;
  }
}
