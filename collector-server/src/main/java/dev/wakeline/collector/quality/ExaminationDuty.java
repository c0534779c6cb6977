package dev.wakeline.collector.quality;

import dev.wakeline.collector.alerts.Scratch;
import dev.wakeline.collector.alerts.Watch;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Examines the tables on the docket, and keeps the results. */
public final class ExaminationDuty implements Watch.Duty {
  private static final int TABLES_AT_ONCE = 200;
  private static final long LONG_REST = 10 * Phrases.MINUTE;

  /** A job may drop its table and make it again, and its checks then go on from where they were. */
  private static final long KEPT_AFTER_A_DROP = 2 * Phrases.DAY;

  private final Clock clock;

  public ExaminationDuty(Clock clock) {
    this.clock = clock;
  }

  @Override
  public List<Watch.Case> due(Sql sql) {
    long now = clock.millis();
    return new QualityDocket(sql)
        .due(now, TABLES_AT_ONCE).stream()
            .map(
                entry ->
                    new Watch.Case(
                        () -> examine(entry, sql, now),
                        writing -> new QualityDocket(writing).finish(entry, now + LONG_REST, now)))
            .toList();
  }

  private Consumer<Sql> examine(QualityDocket.Entry entry, Sql sql, long now) {
    Optional<Dataset> table = new Datasets(sql).find(entry.table());
    long keptUntil =
        table.map(Dataset::droppedAt).map(time -> time + KEPT_AFTER_A_DROP).orElse(now);
    if (keptUntil > now) {
      return writing -> new QualityDocket(writing).finish(entry, now + 1, keptUntil);
    }
    Examination examination =
        table
            .map(
                found ->
                    Examination.of(
                        found, sql, Clock.fixed(Instant.ofEpochMilli(now), ZoneOffset.UTC)))
            .orElse(new Examination(List.of(), false));
    boolean scratch = table.map(Dataset::urn).filter(Scratch::isNamedSo).isPresent();
    List<Examination.Check> checks =
        examination.checks().stream().filter(check -> !scratch || check.rule() != null).toList();
    List<Rule> rules = rulesOf(table, sql);
    return writing -> {
      // A rebuild may have begun since, or someone may have changed the rules.
      if (new QualityDocket(writing).has(entry.table()) && rules.equals(rulesOf(table, writing))) {
        new Results(writing).record(entry.table(), checks, now);
      }
      new QualityDocket(writing)
          .finish(
              entry,
              now + (examination.busy() ? LONG_REST : 1),
              checks.isEmpty() ? Times.FOREVER : examination.holdsUntil());
    };
  }

  private List<Rule> rulesOf(Optional<Dataset> table, Sql sql) {
    return table.map(new Rules(sql, clock)::of).orElse(List.of());
  }
}
