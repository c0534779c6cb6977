package dev.wakeline.collector.timeline;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.Range;
import com.google.common.collect.Streams;
import dev.wakeline.collector.changes.ChangeHistory;
import dev.wakeline.collector.changes.Rule;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.lineage.WriteHistory;
import dev.wakeline.collector.lineage.Writing;
import dev.wakeline.collector.runs.Fates;
import dev.wakeline.collector.runs.RecentWriters;
import dev.wakeline.collector.runs.ResolvedRun;
import dev.wakeline.collector.runs.ResolvedRuns;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts one timeline together. */
public final class Timelines {
  private static final int MAX_DATASETS = 500;
  private static final int MAX_RUNS_OF_A_DATASET = 1_000;
  private static final int MAX_RUNS = 10_000;

  /** The steps of a job that drops or empties its table each night, and fills it again. */
  private static final Set<Rule> LEAVE_IT_AS_IT_WAS =
      EnumSet.of(Rule.SAME_SHAPE, Rule.CAME_BACK, Rule.REFILLED);

  private final Sql sql;
  private final Fates fates;
  private final Datasets datasets;
  private final WriteHistory writes;
  private final ResolvedRuns runs;
  private final Dataset root;
  private final @Nullable String lastGoodRun;
  private final Instant since;
  private final int limit;
  private final Set<BlindSpot> blindSpots = new LinkedHashSet<>();
  private int runsLeft = MAX_RUNS;

  private Timelines(TimelineQuery query, Sql sql, Fates fates) {
    this.fates = fates;
    this.sql = sql;
    this.datasets = new Datasets(sql);
    this.writes = new WriteHistory(sql);
    this.runs = new ResolvedRuns(sql);
    this.root = query.dataset().get(sql);
    this.limit = query.limit();
    Instant given = query.since();
    if (given == null) {
      this.lastGoodRun =
          writes
              .lastSuccess(root.id())
              .orElseThrow(
                  () ->
                      Problem.notFound(
                          "No successful write of "
                              + query.dataset().urn()
                              + " has been captured. Give since a date or a time."));
      this.since = Instant.ofEpochMilli(runs.get(lastGoodRun).reported().startedAt());
    } else {
      this.lastGoodRun = null;
      this.since = given;
    }
  }

  public static TimelineView read(TimelineQuery query, Sql sql, Clock clock) {
    if (query.since() != null && query.since().isAfter(clock.instant())) {
      throw Problem.badRequest(
          "since: that time is still to come. One without an offset is in UTC.");
    }
    return new Timelines(query, sql, new Fates(sql, clock)).assemble(clock);
  }

  private TimelineView assemble(Clock clock) {
    Collection<Dataset> upstream = walk();
    FlowChanges flows = new FlowChanges(sql, since);
    List<JobChanges.Found> newest = List.of();
    // The tables tmp_20260308 and tmp_20260309 are one step of a job on two nights.
    Dates dates = new Dates(since.toEpochMilli());
    for (List<Dataset> namesakes :
        upstream.stream()
            .collect(
                groupingBy(
                    dataset -> dates.hideIn(dataset.urn().toString()),
                    LinkedHashMap::new,
                    toList()))
            .values()) {
      newest =
          Streams.concat(
                  newest.stream(),
                  namesakes.stream().flatMap(this::ddlOf),
                  jobChangesOf(namesakes).stream(),
                  namesakes.stream().flatMap(flows::of))
              .sorted(Comparator.comparing(JobChanges.Found::time).reversed())
              .limit(limit + 1L)
              .toList();
    }
    Set<String> clusters =
        upstream.stream()
            .map(Dataset::urn)
            .filter(Urn::isTable)
            .map(Urn::authority)
            .collect(toCollection(TreeSet::new));
    for (Dataset dataset : upstream) {
      writes
          .declaredSince(dataset.id(), since.toEpochMilli())
          .forEach(
              job ->
                  blindSpots.add(
                      BlindSpot.of(
                          BlindSpot.Kind.DECLARED,
                          "Lineage into %s was followed by its %s, whose runs and code are not captured."
                              .formatted(dataset.urn().label(), job.label()))));
    }
    blindSpots.addAll(CaptureGaps.since(since, clusters, sql, clock));
    return new TimelineView(
        root.urn(),
        since,
        lastGoodRun,
        upstream.size(),
        newest.stream().limit(limit).map(found -> found.entry().get()).toList(),
        newest.size() > limit,
        blindSpots.size(),
        blindSpots.stream()
            .sorted(Comparator.comparing(BlindSpot::kind))
            .limit(BlindSpot.MAX_LISTED)
            .toList());
  }

  /** The nearest first, so that the limit cuts the far ones. */
  private Collection<Dataset> walk() {
    Map<DatasetId, Dataset> reached = new LinkedHashMap<>(Map.of(root.id(), root));
    Deque<DatasetId> rim = new ArrayDeque<>(reached.keySet());
    while (!rim.isEmpty()) {
      for (DatasetId source :
          writes.sourcesSince(rim.remove(), since.toEpochMilli(), MAX_RUNS_OF_A_DATASET)) {
        if (reached.containsKey(source)) {
          continue;
        }
        if (reached.size() == MAX_DATASETS) {
          cut(
              "Only the nearest "
                  + MAX_DATASETS
                  + " datasets were looked at. Ask about one further upstream for the rest.");
          return reached.values();
        }
        reached.put(source, datasets.get(source));
        rim.add(source);
      }
    }
    return reached.values();
  }

  private Stream<JobChanges.Found> ddlOf(Dataset dataset) {
    return within(
            MAX_RUNS_OF_A_DATASET,
            new ChangeHistory(sql).structuralSince(dataset.id(), since, MAX_RUNS_OF_A_DATASET + 1))
        .stream()
        .filter(change -> lastGoodRun == null || !lastGoodRun.equals(change.runId()))
        .filter(change -> !LEAVE_IT_AS_IT_WAS.contains(change.suppressedBy()))
        .map(change -> new JobChanges.Found(change.time(), () -> Entry.of(change, dataset)));
  }

  private List<JobChanges.Found> jobChangesOf(List<Dataset> namesakes) {
    int allowed = Math.min(runsLeft, MAX_RUNS_OF_A_DATASET);
    List<Writing> writings =
        writes.during(
            namesakes.stream().map(Dataset::id).toList(),
            Range.closedOpen(since.toEpochMilli(), Times.FOREVER),
            allowed + 1);
    JobChanges changes = new JobChanges(runs, datasets, blindSpots::add);
    List<JobChanges.Found> found =
        within(allowed, writings).stream()
            .filter(writing -> !writing.runId().equals(lastGoodRun))
            .flatMap(writing -> changes.in(writing).stream())
            .toList();
    int looked = 0;
    for (Dataset dataset : namesakes) {
      for (ResolvedRun run :
          within(
              allowed - looked,
              RecentWriters.of(
                  dataset.id(), since.toEpochMilli(), allowed - looked + 1, sql, runs))) {
        changes.noteIfNotWhole(run, dataset.urn(), fates);
        looked++;
      }
    }
    runsLeft -= Math.max(looked, Math.min(allowed, writings.size()));
    return found;
  }

  private <T> List<T> within(int allowed, List<T> newestFirst) {
    if (newestFirst.size() <= allowed) {
      return newestFirst;
    }
    cut("The period has too many runs or changes to look at them all. Ask about a shorter one.");
    return newestFirst.subList(0, allowed);
  }

  private void cut(String text) {
    blindSpots.add(BlindSpot.of(BlindSpot.Kind.CUT, text));
  }
}
