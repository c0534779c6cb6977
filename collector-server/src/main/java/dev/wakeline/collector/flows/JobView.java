package dev.wakeline.collector.flows;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Range;
import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.attribution.Measure;
import dev.wakeline.collector.cost.Books;
import dev.wakeline.collector.cost.Cost;
import dev.wakeline.collector.cost.Period;
import dev.wakeline.collector.cost.Tariff;
import dev.wakeline.collector.declaring.DeclarationView;
import dev.wakeline.collector.declaring.DeclarationViews;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.readiness.Medians;
import dev.wakeline.collector.runs.JobRunIndex;
import dev.wakeline.collector.runs.ReportedRun;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import dev.wakeline.collector.workflow.Executions;
import dev.wakeline.collector.workflow.FlowRun;
import dev.wakeline.collector.workflow.JobRun;
import dev.wakeline.collector.workflow.ScheduledJob;
import dev.wakeline.collector.workflow.ScheduledJobs;
import dev.wakeline.events.ExecutionState;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One job: what it reads, writes and costs, with a page of its attempts.
 *
 * @param place null for a job that no scheduler has told of
 * @param runsLookedAt how many of its latest runs {@code touches} come from
 * @param runsCut whether it has older ones
 * @param cost null if YARN metered nothing for it in the period
 * @param usualMillis the median of its latest attempts that succeeded
 */
public record JobView(
    String name,
    @Nullable Place place,
    @JsonUnwrapped Touches touches,
    int runsLookedAt,
    boolean runsCut,
    @Nullable DeclarationView declaration,
    @JsonUnwrapped Period period,
    @JsonUnwrapped Billing billing,
    @Nullable Cost cost,
    @Nullable Cost failedCost,
    @Nullable Cost previousCost,
    @Nullable Long usualMillis,
    List<RunLine> latestRuns,
    List<Try> items,
    @Nullable String next) {
  private static final int MAX_RUNS = 200;
  private static final int MAX_RUNS_OF_A_PAGE = 5000;
  private static final int LATEST_RUNS = 20;
  private static final int USUAL_OF = 15;
  private static final Duration CLOCK_SLACK = Duration.ofHours(1);

  /** Where it stands in its flow. Other jobs go by their names. */
  public record Place(
      FlowSummary flow,
      String path,
      String type,
      @Nullable Instant removedAt,
      List<String> waitsFor,
      List<String> waitedForBy) {}

  public record Try(ExecutionSummary execution, @JsonUnwrapped AttemptView attempt) {}

  public static JobView read(Parameters asked, Sql sql, Clock clock) {
    ScheduledJobs jobs = new ScheduledJobs(sql);
    Executions executions = new Executions(sql);
    JobRunIndex index = new JobRunIndex(sql);
    Period period = Period.from(asked, sql, clock);
    Books books = Books.asBilled(sql, Tariff.read(sql));

    String name =
        new Names(sql, asked)
            .job(
                whole ->
                    jobs.find(whole).isPresent()
                        || !executions.ofJob(whole, Times.FOREVER, 0, 1).isEmpty()
                        || !index.ofJob(whole, Times.ALWAYS, 1).isEmpty()
                        || new JobCosts(books, period, Measure.ALL, List.of(whole)).total()
                            != null);
    List<ReportedRun> runs = index.ofJob(name, Times.ALWAYS, MAX_RUNS + 1);
    List<ReportedRun> lookedAt = runs.stream().limit(MAX_RUNS).toList();

    Page<JobRun> page =
        Page.counted(
            Paging.from(asked),
            (offset, rows) -> executions.ofJob(name, Times.FOREVER, offset, rows));
    return new JobView(
        name,
        jobs.find(name).map(job -> placeOf(job, executions, clock)).orElse(null),
        Touches.of(lookedAt, sql),
        lookedAt.size(),
        runs.size() > MAX_RUNS,
        new DeclarationViews(sql).find(name).orElse(null),
        period,
        books.tariff().billing(),
        new JobCosts(books, period, Measure.ALL, List.of(name)).total(),
        new JobCosts(books, period, Measure.FAILED, List.of(name)).total(),
        new JobCosts(books, period.previous(), Measure.ALL, List.of(name)).total(),
        usualOf(executions.ofJob(name, Times.FOREVER, 0, 4 * USUAL_OF)),
        runs.stream().limit(LATEST_RUNS).map(new RunLine.Maker(sql, clock)::of).toList(),
        triesOf(name, page.items(), sql, new AttemptViews(sql, clock, books.tariff())),
        page.next());
  }

  private static Place placeOf(ScheduledJob job, Executions executions, Clock clock) {
    return new Place(
        FlowSummary.of(job.flow(), executions, clock.instant()),
        job.node().path(),
        job.node().type(),
        job.removedAt(),
        job.waitsFor(),
        job.waitedForBy());
  }

  private static @Nullable Long usualOf(List<JobRun> newestFirst) {
    List<Duration> lengths =
        newestFirst.stream()
            .map(JobRun::attempt)
            .filter(attempt -> attempt.state() == ExecutionState.SUCCEEDED)
            .flatMap(attempt -> attempt.took().stream())
            .limit(USUAL_OF)
            .toList();
    return lengths.isEmpty() ? null : Medians.of(lengths, Duration::toMillis);
  }

  private static List<Try> triesOf(String name, List<JobRun> page, Sql sql, AttemptViews views) {
    if (page.isEmpty()) {
      return List.of();
    }
    Executions executions = new Executions(sql);
    JobRunIndex index = new JobRunIndex(sql);
    ListMultimap<Optional<FlowRun>, ReportedRun> runs =
        Multimaps.index(index.ofJob(name, timeOf(page), MAX_RUNS_OF_A_PAGE), index::executionOf);
    return page.stream()
        .map(
            it ->
                new Try(
                    ExecutionSummary.of(it.execution()),
                    views.of(
                        it.execution(),
                        it.attempt(),
                        executions.attemptsOf(it.execution(), it.attempt().path()),
                        runs.get(Optional.of(it.execution())))))
        .toList();
  }

  private static Range<Long> timeOf(List<JobRun> attempts) {
    return Range.encloseAll(
        attempts.stream()
            .flatMap(
                it ->
                    Stream.of(
                        it.execution().submittedAt().minus(CLOCK_SLACK).toEpochMilli(),
                        Optional.ofNullable(it.attempt().endedAt())
                            .or(() -> Optional.ofNullable(it.execution().endedAt()))
                            .map(end -> end.plus(CLOCK_SLACK).toEpochMilli())
                            .orElse(Times.FOREVER)))
            .toList());
  }
}
