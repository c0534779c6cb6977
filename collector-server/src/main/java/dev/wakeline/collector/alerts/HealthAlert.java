package dev.wakeline.collector.alerts;

import com.google.common.base.Ascii;
import dev.wakeline.collector.changes.Actor;
import dev.wakeline.collector.delivery.Downstream;
import dev.wakeline.collector.delivery.Topic;
import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.lineage.Direction;
import dev.wakeline.collector.lineage.LineageGraph;
import dev.wakeline.collector.lineage.LineageQuery;
import dev.wakeline.collector.lineage.LineageWalk;
import dev.wakeline.collector.owners.Owners;
import dev.wakeline.collector.runs.ReportedRun;
import dev.wakeline.collector.runs.ResolvedRuns;
import dev.wakeline.collector.runs.RunKey;
import dev.wakeline.collector.schema.Risk;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A fault in a table's data.
 *
 * @param actor of the write that left it so
 * @param downstream the nearest first
 * @param impactTruncated whether there are more of those
 */
public record HealthAlert(
    Urn urn,
    long namedAt,
    Symptom.Kind symptom,
    Instant changedAt,
    Actor actor,
    @Nullable String owner,
    List<AlertView.Line> lines,
    List<Downstream> downstream,
    boolean impactTruncated)
    implements Alert {
  static final String KIND = "HEALTH";

  private static final int MAX_DOWNSTREAM = 500;
  private static final int MAX_DEPTH = 100;
  private static final Actor NO_RUN = new Actor(null, "a check", null, null, false, false, null);

  /** It only reads, so it can be made before the lock is taken for {@link Herald#raise}. */
  public static HealthAlert of(Dataset table, Symptom symptom, Sql sql, Clock clock) {
    LineageGraph graph =
        LineageWalk.from(
            table,
            new LineageQuery(Direction.DOWN, MAX_DEPTH, MAX_DOWNSTREAM + 1, null, false),
            sql);
    Datasets datasets = new Datasets(sql);
    List<Dataset> downstream =
        graph.nodes().stream().skip(1).map(node -> datasets.get(node.id())).toList();
    return of(table, symptom, downstream, graph.truncated(), sql, clock);
  }

  /** For a fault that reaches only these of the tables downstream, and perhaps more. */
  public static HealthAlert of(
      Dataset table,
      Symptom symptom,
      List<Dataset> downstream,
      boolean more,
      Sql sql,
      Clock clock) {
    String kind = Ascii.toLowerCase(symptom.kind().name());
    return new HealthAlert(
        table.urn(),
        new Bindings(sql).timeMeaning(table, clock.millis()),
        symptom.kind(),
        symptom.foundAt(),
        Optional.ofNullable(symptom.runId())
            .flatMap(id -> new ResolvedRuns(sql).find(RunKey.of(id)))
            .map(run -> actorOf(run.reported()))
            .orElse(NO_RUN),
        ownerOf(table, sql),
        symptom.lines().stream()
            .map(text -> new AlertView.Line(kind, null, null, null, Risk.SAFE, text))
            .toList(),
        downstream.stream().map(made -> new Downstream(made.urn(), ownerOf(made, sql))).toList(),
        more);
  }

  private static Actor actorOf(ReportedRun run) {
    return new Actor(
        run.facts().getUser().orElse(null),
        run.through(),
        null,
        run.facts().getId(),
        false,
        run.selfReported(),
        null);
  }

  private static @Nullable String ownerOf(Dataset table, Sql sql) {
    return new Owners(sql).of(table).map(Owners.Owner::name).orElse(null);
  }

  @Override
  public boolean high() {
    return symptom.isHigh();
  }

  @Override
  public String summary() {
    return lines.get(0).text();
  }

  @Override
  public Topic topic() {
    return Topic.HEALTH;
  }

  @Override
  public String kindInWords() {
    return Ascii.toLowerCase(symptom.name());
  }
}
