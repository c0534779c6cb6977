package dev.wakeline.collector.lineage;

import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.runs.RunKey;
import dev.wakeline.collector.store.Delta;
import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import dev.wakeline.collector.workflow.Executions;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The history of lineage: every production, and the same again by source. */
final class Productions {

  private static final int MAX_ATTEMPTS = 100;

  private static final String NEWEST_FIRST =
      """
      SELECT json FROM productions WHERE target = ? AND job = ? AND complete = ? AND time <= ?
      ORDER BY time DESC, run DESC LIMIT ?""";

  /** When a producer first and last used a source. */
  private record Span(boolean complete, long first, long last, String lastRunId) {}

  private record Entry(Producer producer, Production production) {}

  /** Hears of each production that comes or goes. */
  interface Changes {
    void note(Producer producer, Production production, boolean gone);
  }

  private final Sql sql;
  private final Bindings bindings;
  private final UsualRuns usualRuns;
  private final Recurrences recurrences;

  Productions(Sql sql) {
    this.sql = sql;
    this.bindings = new Bindings(sql);
    this.usualRuns = new UsualRuns(sql);
    this.recurrences = new Recurrences(sql);
  }

  /** Stores what the run now comes to, and reports each production that came or went. */
  void replace(RunKey key, Map<Producer, Production> made, Changes changed) {
    Delta<Entry> delta =
        Delta.between(
            sql.list(
                "SELECT target, job, json FROM productions WHERE run = ?",
                Productions::readEntry,
                key),
            made.entrySet().stream()
                .map(entry -> new Entry(entry.getKey(), entry.getValue()))
                .toList());
    delta.removed().forEach(entry -> remove(entry.producer(), entry.production(), key));
    delta.added().forEach(entry -> add(entry.producer(), entry.production(), key));
    delta.removed().forEach(entry -> changed.note(entry.producer(), entry.production(), true));
    delta.added().forEach(entry -> changed.note(entry.producer(), entry.production(), false));
  }

  /** Gives the productions of an execution what the scheduler now says of it. */
  void retell(String execution, Executions executions, Changes changed) {
    for (Entry entry :
        sql.list(
            "SELECT target, job, json FROM productions WHERE execution = ?",
            Productions::readEntry,
            execution)) {
      Production told = entry.production().asToldBy(executions);
      if (!told.equals(entry.production())) {
        sql.update(
            "UPDATE productions SET json = ? WHERE (target, job, complete, time, run) = (?, ?, ?, ?, ?)",
            Json.write(told),
            entry.producer().target(),
            entry.producer().job(),
            told.complete(),
            told.time(),
            RunKey.of(told.runId()));
        changed.note(entry.producer(), told, false);
      }
    }
  }

  private void remove(Producer producer, Production production, RunKey run) {
    sql.update(
        "DELETE FROM productions WHERE (target, job, complete, time, run) = (?, ?, ?, ?, ?)",
        producer.target(),
        producer.job(),
        production.complete(),
        production.time(),
        run);
    changeFlows(
        "DELETE FROM flows WHERE (target, job, source, complete, time, run) = (?, ?, ?, ?, ?, ?)",
        producer,
        production,
        run);
  }

  private void add(Producer producer, Production production, RunKey run) {
    sql.update(
        "INSERT INTO productions VALUES (?, ?, ?, ?, ?, ?)",
        producer.target(),
        producer.job(),
        production.complete(),
        production.time(),
        run,
        Json.write(production));
    changeFlows("INSERT INTO flows VALUES (?, ?, ?, ?, ?, ?)", producer, production, run);
    production
        .viewNames()
        .forEach(
            name ->
                sql.update(
                    "INSERT INTO view_names VALUES (?, ?) ON CONFLICT DO NOTHING",
                    name,
                    producer.target()));
  }

  List<Producer> producersIn(RunKey run) {
    return sql.list("SELECT target, job FROM productions WHERE run = ?", Producer::read, run);
  }

  Optional<Production> lastIncomplete(Producer producer) {
    return newest(producer, /* complete= */ false, Times.FOREVER);
  }

  /** Whatever its outcome. */
  Optional<Production> latest(Producer producer, long at) {
    return Stream.of(true, false)
        .flatMap(complete -> newest(producer, complete, at).stream())
        .max(Comparator.comparingLong(Production::time));
  }

  private Optional<Production> newest(Producer producer, boolean complete, long at) {
    return sql.first(
        NEWEST_FIRST, Productions::read, producer.target(), producer.job(), complete, at, 1);
  }

  List<Producer> producersOf(DatasetId target) {
    return sql.list(
        "SELECT DISTINCT job FROM productions WHERE target = ?",
        row -> new Producer(target, Job.read(row)),
        target);
  }

  /** Those that were ever declared to make it. */
  List<Job> declaredInto(DatasetId target) {
    return sql.list(
        "SELECT DISTINCT job FROM productions WHERE target = ? AND job GLOB 'DECLARED:*'",
        Job::read,
        target);
  }

  /** The views whose query has, or once had, this name in it. */
  List<Producer> viewsNaming(Urn name) {
    return sql.list(
        "SELECT view FROM view_names WHERE name = ?",
        row -> new Producer(DatasetId.read(row), Job.VIEW),
        name);
  }

  private void changeFlows(String statement, Producer producer, Production production, RunKey run) {
    for (DatasetId source : production.sources()) {
      sql.update(
          statement,
          producer.target(),
          producer.job(),
          source,
          production.complete(),
          production.time(),
          run);
    }
  }

  Standing standing(Producer producer, long at) {
    DatasetId target = producer.target();
    Job job = producer.job();
    return Standing.of(
        usualRuns.last(producer, at).stream()
            // That is how a declaration is withdrawn.
            .filter(production -> !job.declared() || !production.sources().isEmpty())
            .map(production -> production.rebound(target, bindings, at))
            .toList(),
        sql.list(NEWEST_FIRST, Productions::read, target, job, false, at, MAX_ATTEMPTS));
  }

  /** The producer's edge from the source at that time, given its standing then. */
  Optional<Edge> edge(Producer producer, DatasetId source, Standing standing, long at) {
    // A table that took a name in a view's query has fed the view since, with no run to show for
    // it.
    Optional<Span> inherited =
        standing.basis().stream()
            .findFirst()
            .filter(last -> last.sources().contains(source))
            .map(last -> new Span(true, last.time(), last.time(), last.runId()));
    return span(producer, source, at, true)
        .or(() -> span(producer, source, at, false))
        .or(() -> inherited)
        .flatMap(
            span ->
                standing
                    .stateOf(source, span.complete())
                    .map(
                        state ->
                            state != EdgeState.CURRENT
                                    && span.first() < span.last()
                                    && recurrences.of(producer, source, at).isPresent()
                                ? EdgeState.PERIODIC
                                : state)
                    .map(
                        state ->
                            new Edge(
                                producer,
                                source,
                                state,
                                span.first(),
                                span.last(),
                                span.lastRunId(),
                                null)));
  }

  private Optional<Span> span(Producer producer, DatasetId source, long at, boolean complete) {
    return sql.first(
        """
        SELECT (SELECT min(time) FROM flows
                WHERE (target, job, source, complete) = (f.target, f.job, f.source, f.complete)),
          time, json ->> 'runId'
        FROM flows f CROSS JOIN productions USING (target, job, complete, time, run)
        WHERE (f.target, f.job, f.source, f.complete) = (?, ?, ?, ?) AND f.time <= ?
        ORDER BY f.time DESC, f.run DESC LIMIT 1""",
        row -> new Span(complete, row.number(), row.number(), row.text()),
        producer.target(),
        producer.job(),
        source,
        complete,
        at);
  }

  private static Entry readEntry(Row row) {
    return new Entry(Producer.read(row), read(row));
  }

  static Production read(Row row) {
    return Json.read(row.text(), Production.class);
  }
}
