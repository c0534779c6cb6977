package dev.wakeline.collector.impact;

import com.google.common.collect.Range;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.lineage.Rhythm;
import dev.wakeline.collector.lineage.StatementShape;
import dev.wakeline.collector.lineage.Upkeep;
import dev.wakeline.collector.runs.ReportedRun;
import dev.wakeline.collector.runs.ResolvedRuns;
import dev.wakeline.collector.runs.RunKey;
import dev.wakeline.collector.runs.Sessions;
import dev.wakeline.events.Run;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The recent queries that only read: a named job's, or one user's of one shape. */
final class Queries {
  private static final Duration RECENT = Duration.ofDays(35);

  /** A job's queries may each have a session of their own. */
  private static final Duration ONE_RUN = Duration.ofHours(20);

  private static final int LATEST_READS = 5000;
  private static final int MAX_QUERIES = 200;
  private static final int MAX_RUNS = 1000;

  private final Sessions sessions;
  private final ResolvedRuns runs;
  private final Steps steps;
  private final long since;
  private final Map<DatasetId, List<Sessions.Reader>> readers = new HashMap<>();
  private final Map<DatasetId, List<Usage>> byDataset = new HashMap<>();
  private final Map<RunKey, Usage> byLastRun = new HashMap<>();
  private final Set<RunKey> decoded = new HashSet<>();
  private boolean truncated;

  Queries(Sessions sessions, ResolvedRuns runs, Steps steps, Clock clock) {
    this.sessions = sessions;
    this.runs = runs;
    this.steps = steps;
    // While nothing is captured, the last queries are the best that is known.
    this.since = Math.min(clock.millis(), sessions.latestStart().orElse(0L)) - RECENT.toMillis();
  }

  List<Usage> reading(DatasetId dataset) {
    return byDataset.computeIfAbsent(dataset, this::find);
  }

  Stream<DatasetId> latelyMadeFrom(DatasetId dataset) {
    return readersOf(dataset).stream()
        .flatMap(reader -> Stream.ofNullable(reader.wrote()))
        .distinct();
  }

  boolean truncated() {
    return truncated;
  }

  private List<Sessions.Reader> readersOf(DatasetId dataset) {
    List<Sessions.Reader> latest =
        readers.computeIfAbsent(dataset, id -> sessions.readersOf(id, since, LATEST_READS));
    truncated |= latest.size() == LATEST_READS;
    return latest;
  }

  private List<Usage> find(DatasetId dataset) {
    Map<String, List<ReportedRun>> groups = new LinkedHashMap<>();
    for (Sessions.Reader reader : readersOf(dataset)) {
      if (reader.wrote() == null && admits(decoded, MAX_RUNS, reader.run())) {
        decoded.add(reader.run());
        ReportedRun run = sessions.reported(reader.run());
        if (run.succeeded() && run.facts().getOutputs().isEmpty() && !Upkeep.isAllOf(run.facts())) {
          String key = run.jobName().orElseGet(() -> run.facts().getUser() + " " + shapeOf(run));
          groups.computeIfAbsent(key, none -> new ArrayList<>()).add(run);
        }
      }
    }
    List<Usage> usages = new ArrayList<>();
    for (List<ReportedRun> group : groups.values()) {
      RunKey newest = group.get(0).key();
      if (admits(byLastRun.keySet(), MAX_QUERIES, newest)) {
        usages.add(byLastRun.computeIfAbsent(newest, none -> usageOf(group)));
      }
    }
    return usages;
  }

  private boolean admits(Set<RunKey> taken, int limit, RunKey run) {
    boolean room = taken.size() < limit || taken.contains(run);
    truncated |= !room;
    return room;
  }

  private Usage usageOf(List<ReportedRun> newestFirst) {
    ReportedRun last = newestFirst.get(0);
    Optional<String> user = last.facts().getUser();
    Set<String> shapes = new HashSet<>();
    return new Usage(
        null,
        last.jobName()
            .map(name -> "job " + name)
            .orElseGet(() -> "query by " + user.orElse("an unknown user")),
        last.jobName().isPresent(),
        user.orElse(null),
        last.facts().getId(),
        Instant.ofEpochMilli(last.startedAt()),
        null,
        newestFirst.stream()
            .takeWhile(run -> last.startedAt() - run.startedAt() < ONE_RUN.toMillis())
            .filter(run -> shapes.add(shapeOf(run)))
            .map(run -> steps.of(runs.get(run.facts().getId()), null))
            .toList(),
        new Rhythm(
            newestFirst.stream()
                .map(run -> Range.closed(run.startedAt(), Math.max(run.startedAt(), run.endedAt())))
                .toList()),
        last.jobName().orElse(null),
        null,
        Map.of());
  }

  private static String shapeOf(ReportedRun run) {
    Run facts = run.facts();
    return facts.getStatement().map(StatementShape::of).orElse("")
        + facts.getInputs().stream()
            .map(input -> input.getObject().getName() + input.getUsedColumns())
            .toList();
  }
}
