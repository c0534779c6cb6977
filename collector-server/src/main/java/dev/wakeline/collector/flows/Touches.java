package dev.wakeline.collector.flows;

import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.runs.ReportedRun;
import dev.wakeline.collector.runs.ResolvedRun;
import dev.wakeline.collector.runs.ResolvedRuns;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.events.WriteMode;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The datasets that some runs read and wrote, the most lately used first. */
public record Touches(List<Touch> reads, List<Touch> writes) {
  /**
   * A dataset, with the last run that used it.
   *
   * @param attempted whether no run that used it has succeeded
   */
  public record Touch(
      Urn urn, int incarnation, boolean dropped, Instant lastAt, String runId, boolean attempted) {}

  static Touches of(List<ReportedRun> newestFirst, Sql sql) {
    ResolvedRuns resolved = new ResolvedRuns(sql);
    Map<DatasetId, ReportedRun> reads = new LinkedHashMap<>();
    Map<DatasetId, ReportedRun> writes = new LinkedHashMap<>();
    for (ReportedRun reported : newestFirst) {
      ResolvedRun run = resolved.get(reported.facts().getId());
      if (!run.internalMove()) {
        run.reads()
            .forEach(read -> reads.merge(read.target().dataset(), reported, Touches::telling));
        run.writes().stream()
            .filter(write -> write.mode() != WriteMode.METADATA)
            .forEach(write -> writes.merge(write.target().dataset(), reported, Touches::telling));
      }
    }
    Datasets datasets = new Datasets(sql);
    return new Touches(listed(reads, datasets), listed(writes, datasets));
  }

  private static ReportedRun telling(ReportedRun newer, ReportedRun older) {
    return newer.succeeded() || !older.succeeded() ? newer : older;
  }

  private static List<Touch> listed(Map<DatasetId, ReportedRun> uses, Datasets datasets) {
    return uses.entrySet().stream()
        .map(
            use -> {
              Dataset dataset = datasets.get(use.getKey());
              ReportedRun run = use.getValue();
              return new Touch(
                  dataset.urn(),
                  dataset.incarnation(),
                  dataset.dropped(),
                  Instant.ofEpochMilli(run.startedAt()),
                  run.facts().getId(),
                  !run.succeeded());
            })
        .toList();
  }
}
