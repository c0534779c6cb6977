package dev.wakeline.collector.flows;

import com.google.common.base.Ascii;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.runs.Fate;
import dev.wakeline.collector.runs.Fates;
import dev.wakeline.collector.runs.ReportedRun;
import dev.wakeline.collector.runs.ResolvedRuns;
import dev.wakeline.collector.runs.Write;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run, in a line. */
public record RunLine(
    String id,
    String engine,
    String status,
    Instant startedAt,
    @Nullable Instant endedAt,
    List<Urn> outputs) {

  /** Makes them for one answer. */
  static final class Maker {
    private final ResolvedRuns resolved;
    private final Datasets datasets;
    private final Fates fates;

    Maker(Sql sql, Clock clock) {
      this.resolved = new ResolvedRuns(sql);
      this.datasets = new Datasets(sql);
      this.fates = new Fates(sql, clock);
    }

    RunLine of(ReportedRun run) {
      Fate fate = fates.of(run);
      return new RunLine(
          run.facts().getId(),
          run.facts().getEngine(),
          fate.lost()
              ? "lost"
              : fate.unconfirmed() ? "unconfirmed" : Ascii.toLowerCase(fate.status().name()),
          Instant.ofEpochMilli(run.startedAt()),
          Times.instantOrNull(fate.endedAt()),
          resolved.get(run.facts().getId()).writes().stream()
              .filter(Write::derives)
              .map(write -> datasets.get(write.target().dataset()).urn())
              .distinct()
              .toList());
    }
  }
}
