package dev.wakeline.collector.runs;

import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.ingest.LoggedEvent;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.List;
import java.util.Optional;

/** Answers questions about runs. Lists go from the newest start to the oldest. */
public final class Runs {
  private final ReportedRuns reported;
  private final ResolvedRuns resolved;
  private final RunIndex index;
  private final Mentions mentions;
  private final RunViews views;

  public Runs(Sql sql, Clock clock) {
    this(sql, clock, RunViews.Detail.FULL);
  }

  /** For the rows of a list: its views hold no columns, clauses, or amounts read. */
  public static Runs inBrief(Sql sql, Clock clock) {
    return new Runs(sql, clock, RunViews.Detail.BRIEF);
  }

  private Runs(Sql sql, Clock clock, RunViews.Detail detail) {
    this.resolved = new ResolvedRuns(sql);
    this.reported = resolved.reported();
    this.index = new RunIndex(sql);
    this.mentions = new Mentions(sql);
    this.views = new RunViews(sql, clock, detail);
  }

  public RunView get(String id) {
    return view(reported.get(id));
  }

  /** All of them, or those of one application. */
  public Page<RunView> all(Optional<String> application, Paging paging) {
    RunPosition start = start(paging);
    return page(
        application
            .map(id -> mentions.inApplication(id, start, paging.rowsToFetch()))
            .orElseGet(() -> reported.before(start, paging.rowsToFetch())),
        paging);
  }

  public Page<RunView> of(DatasetId dataset, Side side, Paging paging) {
    return page(index.before(dataset, side, start(paging), paging.rowsToFetch()), paging);
  }

  public Optional<LastWrite> lastWrite(Dataset dataset) {
    return index
        .lastDataChange(dataset.id())
        .map(resolved::get)
        .map(run -> LastWrite.of(run, dataset));
  }

  private static RunPosition start(Paging paging) {
    return paging.position(RunPosition::parse, RunPosition.TOP);
  }

  /** A page of very large runs ends early. */
  private Page<RunView> page(List<RunPosition> positions, Paging paging) {
    int fitting = 0;
    long bytes = 0;
    while (fitting < Math.min(positions.size(), paging.limit())
        && bytes < LoggedEvent.MAX_BYTES_AT_ONCE) {
      bytes += reported.get(positions.get(fitting++).run()).event().bodyBytes();
    }
    return Page.of(positions, Paging.first(fitting), RunPosition::cursor)
        .map(at -> view(reported.get(at.run())));
  }

  private RunView view(ReportedRun run) {
    return views.of(resolved.get(run.key()));
  }
}
