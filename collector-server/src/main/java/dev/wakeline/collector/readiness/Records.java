package dev.wakeline.collector.readiness;

import com.google.common.collect.Range;
import com.google.common.collect.Streams;
import dev.wakeline.collector.applications.Applications;
import dev.wakeline.collector.attribution.Metering;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.lineage.Direction;
import dev.wakeline.collector.lineage.Job;
import dev.wakeline.collector.lineage.LineageGraph;
import dev.wakeline.collector.lineage.LineageQuery;
import dev.wakeline.collector.lineage.LineageWalk;
import dev.wakeline.collector.runs.RunFacts;
import dev.wakeline.collector.runs.RunKey;
import dev.wakeline.collector.runs.Side;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import dev.wakeline.collector.work.Work;
import dev.wakeline.collector.work.Works;
import dev.wakeline.collector.workflow.Attempt;
import dev.wakeline.collector.workflow.Executions;
import dev.wakeline.collector.workflow.FlowRun;
import dev.wakeline.events.ExecutionState;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What the catalog has on datasets' rounds. Each dataset's history is read once, and up to a limit.
 */
final class Records {
  private static final int WRITES = 60;

  /** For a table that is written so often that those show too few days. */
  private static final int MANY_WRITES = 500;

  private static final long ENOUGH_HISTORY = Duration.ofDays(15).toMillis();
  private static final int MAX_APPLICATIONS = 100;
  private static final int MAX_SOURCES = 100;

  private final Sql sql;
  private final Works works;
  private final long horizon;
  private final Bookings bookings;
  private final Applications applications;
  private final Map<DatasetId, Calendar> calendars = new HashMap<>();
  private final Set<DatasetId> cut = new HashSet<>();

  /** History is read back and forward from the horizon, so that an old partition costs no more. */
  Records(Sql sql, Works works, long horizon) {
    this.sql = sql;
    this.works = works;
    this.horizon = horizon;
    this.bookings = new Bookings(sql);
    this.applications = new Applications(sql);
  }

  Calendar calendarOf(DatasetId dataset) {
    return calendars.computeIfAbsent(dataset, this::read);
  }

  private Calendar read(DatasetId dataset) {
    Range<Long> before = Range.closedOpen(Times.BEGINNING, horizon);
    List<Work> earlier = works.writers(dataset, before, WRITES);
    if (earlier.size() == WRITES
        && earlier.get(WRITES - 1).endedAt() - earlier.get(0).endedAt() < ENOUGH_HISTORY) {
      earlier = works.writers(dataset, before, MANY_WRITES);
    }
    List<Work> later =
        works.of(new RunFacts(sql).firstThatWroteSince(dataset, Side.OUTPUT, horizon, MANY_WRITES));
    if (later.size() == MANY_WRITES) {
      cut.add(dataset);
    }
    return new Calendar(
        dataset,
        Stream.concat(earlier.stream(), later.stream())
            .filter(work -> work.writesTo(dataset).findAny().isPresent())
            .sorted(Work.BY_END)
            .toList());
  }

  boolean lacksLaterWritesOf(DatasetId dataset) {
    return cut.contains(dataset);
  }

  Optional<Booking> bookingOf(Round round) {
    return bookings.of(round, calendarOf(round.dataset()));
  }

  Instant knownUntil(Booking booking) {
    return new Executions(sql).knownUntil(booking.execution());
  }

  boolean holdsNoData(Round round) {
    return round.kind() == Round.Kind.UNSEEN
        && new Definitions(sql).holdsNoData(new Datasets(sql).get(round.dataset()));
  }

  Standing standingOf(Round round) {
    if (holdsNoData(round)) {
      return new Standing(
          State.UNKNOWN, "It holds no data, and is as ready as what it reads.", null, null, null);
    }
    Optional<Booking> booking = bookingOf(round);
    List<Work> open = round.works().stream().filter(Work::running).toList();
    return Standing.of(round, booking, activityOf(booking, open).applications());
  }

  Activity activityOf(Optional<Booking> booking, List<Work> runs) {
    List<Attempt> attempts = booking.map(Booking::own).orElse(List.of());
    Metering metering = new Metering(sql);
    return new Activity(
        attempts,
        runs,
        Streams.concat(
                runs.stream()
                    .flatMap(work -> metering.applicationsOf(RunKey.of(work.id())).stream()),
                attempts.stream().flatMap(attempt -> attempt.applicationIds().stream()),
                booking.stream().flatMap(this::waitingFor))
            .distinct()
            .limit(MAX_APPLICATIONS)
            .flatMap(id -> applications.find(id).stream())
            .toList());
  }

  /** A Spark driver in the queue has sent nothing. Azkaban's tag names only its execution. */
  private Stream<String> waitingFor(Booking job) {
    FlowRun execution = job.execution();
    return job.state() == ExecutionState.RUNNING && job.runsAlone()
        ? applications
            .waitingWithTag(
                execution.cluster(),
                execution.flow().scheduler() + ".flow.execid:" + execution.execution(),
                MAX_APPLICATIONS)
            .stream()
        : Stream.empty();
  }

  /** For what no run writes: the sources of a view, a report or a declared script's output. */
  List<DatasetId> sourcesOf(Dataset dataset) {
    LineageGraph graph =
        LineageWalk.from(dataset, new LineageQuery(Direction.UP, 1, MAX_SOURCES, null, false), sql);
    if (graph.truncated()) {
      works.cut(
          "Only %s sources of %s were looked at.".formatted(MAX_SOURCES, dataset.urn().label()));
    }
    return graph.edges().stream()
        .filter(
            link ->
                link.declared()
                    || link.jobs().stream().anyMatch(job -> job.kind() == Job.Kind.VIEW))
        .map(LineageGraph.Link::fromId)
        .toList();
  }
}
