package dev.wakeline.collector.runs;

import com.google.common.base.Ascii;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.ingest.LoggedEvent;
import dev.wakeline.collector.sources.Sources;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.events.Run;
import dev.wakeline.events.RunStatus;
import dev.wakeline.events.Source;
import dev.wakeline.events.TaskUsage;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Answers questions about runs. Lists go from the newest start to the oldest. */
public final class Runs {
  private final ReportedRuns reported;
  private final RunResolver resolver;
  private final RunIndex index;
  private final Datasets datasets;
  private final Sources sources;

  public Runs(Sql sql, Clock clock) {
    this.reported = new ReportedRuns(sql);
    this.resolver = new RunResolver(sql, reported);
    this.index = new RunIndex(sql);
    this.datasets = new Datasets(sql);
    this.sources = new Sources(sql, clock);
  }

  public RunView get(String id) {
    return reported
        .find(RunKey.of(id))
        .map(this::view)
        .orElseThrow(() -> Problem.notFound("No run has the id " + id + "."));
  }

  public Page<RunView> all(Paging paging) {
    return page(reported.before(start(paging), paging.rowsToFetch()), paging);
  }

  public Page<RunView> of(DatasetId dataset, Side side, Paging paging) {
    return page(index.before(dataset, side, start(paging), paging.rowsToFetch()), paging);
  }

  public Optional<LastWrite> lastWrite(Dataset dataset) {
    return index
        .lastDataChange(dataset.id())
        .map(reported::get)
        .map(resolver::resolve)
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
    ResolvedRun resolved = resolver.resolve(run);
    Run facts = run.facts();
    Source source = run.event().source();
    return new RunView(
        facts.getId(),
        facts.getEngine(),
        Ascii.toLowerCase(facts.getStatus().name()),
        facts.getStatus() == RunStatus.RUNNING && sources.isGone(source.getId()),
        facts.getOperation().orElse(null),
        facts.getRuntime().orElse(null),
        source.getCluster(),
        facts.getUser().orElse(null),
        facts.getServiceUser().orElse(null),
        facts.getClientAddress().orElse(null),
        facts.getQueue().orElse(null),
        facts.getJob().orElse(null),
        facts.getSessionId().orElse(null),
        facts.getCurrentDatabase().orElse(null),
        Instant.ofEpochMilli(run.startedAt()),
        facts.getEndedAt().map(Instant::ofEpochMilli).orElse(null),
        facts.getStatement().orElse(null),
        facts.getStatementOmitted().orElse(null),
        facts.getFailure().orElse(null),
        resolved.reads().stream().map(this::view).toList(),
        resolved.writes().stream().map(write -> view(resolved, write)).toList(),
        facts.getUsage().stream().map(TaskUsage::getTaskMillis).reduce(Long::sum).orElse(null),
        List.copyOf(facts.getJobIds()),
        List.copyOf(facts.getApplicationIds()),
        resolved.partialReasons(),
        run.event().selfReported(),
        source.getId(),
        source.getHost());
  }

  private RunView.InputView view(Read read) {
    Dataset dataset = datasets.get(read.target().dataset());
    return new RunView.InputView(
        dataset.urn(),
        dataset.incarnation(),
        read.reportedAs(),
        read.partitions().names(),
        read.partitions().count(),
        !read.direct(),
        read.throughTemporary());
  }

  private RunView.OutputView view(ResolvedRun run, Write write) {
    Dataset dataset = datasets.get(write.target().dataset());
    return new RunView.OutputView(
        dataset.urn(),
        dataset.incarnation(),
        write.reportedAs(),
        run.modeOf(write),
        write.rows(),
        write.partitions().names(),
        write.partitions().count(),
        write.sharedLocation(),
        write.columns().stream().map(name -> new RunView.ColumnView(name, null)).toList());
  }
}
