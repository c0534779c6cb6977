package dev.wakeline.collector.profiles;

import dev.wakeline.collector.alerts.Watch;
import dev.wakeline.collector.findings.DataClasses;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.ingest.EventLog;
import dev.wakeline.collector.labels.Labels;
import dev.wakeline.collector.literals.TableColumns;
import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.avro.specific.SpecificRecord;

/**
 * Erases from stored profiles and samples what has become sensitive: at once after a decision, a
 * finding or a pattern, and every few minutes for labels that lineage has brought.
 */
public final class SiftingDuty implements Watch.Duty {
  private static final Duration BETWEEN_SWEEPS = Duration.ofMinutes(5);
  private static final int SPANS_AT_ONCE = 20;
  private static final int EVENTS_AT_ONCE = 100;

  private final Clock clock;
  private final Set<Probes.Span> waiting = new LinkedHashSet<>();
  private Instant lastSweep = Instant.EPOCH;
  private List<Object> lastCause = List.of();

  public SiftingDuty(Clock clock) {
    this.clock = clock;
  }

  @Override
  public List<Watch.Case> due(Sql sql) {
    if (waiting.isEmpty()) {
      sweepIfDue(sql);
    }
    return waiting.stream()
        .limit(SPANS_AT_ONCE)
        .map(span -> new Watch.Case(() -> sift(span, sql), untilTheNextSweep -> {}))
        .toList();
  }

  private void sweepIfDue(Sql sql) {
    Instant now = clock.instant();
    List<Object> cause = List.of(new Labels(sql).edition(), new DataClasses(sql).patterns());
    if (cause.equals(lastCause)
        && Duration.between(lastSweep, now).abs().compareTo(BETWEEN_SWEEPS) < 0) {
      return;
    }
    lastSweep = now;
    lastCause = cause;
    Probes probes = new Probes(sql);
    List<Probes.Span> spans =
        probes.names().stream().flatMap(name -> probes.spansOf(name).stream()).toList();
    Map<DatasetId, TableColumns> tables =
        TableColumns.ofEach(spans.stream().map(Probes.Span::dataset).distinct().toList(), sql);
    for (Probes.Span span : spans) {
      Sieve sieve = new Sieve(tables.getOrDefault(span.dataset(), TableColumns.NONE), sql);
      if (!unsifted(span, sieve, 1, sql).isEmpty()) {
        waiting.add(span);
      }
    }
  }

  private Consumer<Sql> sift(Probes.Span span, Sql sql) {
    waiting.remove(span);
    Sieve sieve = Sieve.of(span.dataset(), sql);
    List<Long> events = unsifted(span, sieve, EVENTS_AT_ONCE, sql);
    Map<Long, SpecificRecord> changed = new HashMap<>();
    for (long event : events) {
      Object body = new EventLog(sql).at(event).body();
      SpecificRecord rest = sieve.siftEither(body);
      if (!rest.equals(body)) {
        changed.put(event, rest);
      }
    }
    if (events.size() == EVENTS_AT_ONCE) {
      waiting.add(span);
    }
    long edition = sieve.edition();
    return writer -> events.forEach(event -> store(event, edition, changed, writer));
  }

  private static void store(long event, long edition, Map<Long, SpecificRecord> changed, Sql sql) {
    SpecificRecord rest = changed.get(event);
    // One that was erased whole meanwhile has no row, and must not come back.
    if (sql.update("UPDATE probes SET withheld_by = ? WHERE event = ?", edition, event) > 0
        && rest != null) {
      new EventLog(sql).overwrite(event, rest);
    }
  }

  /** Two ranges of the index, so that those already sifted are not read. */
  private static List<Long> unsifted(Probes.Span span, Sieve sieve, int limit, Sql sql) {
    String select =
        "SELECT event FROM probes INDEXED BY probes_by_withholding WHERE name = ?1 AND started_at >= ?2 AND started_at < ?3 AND withheld_by ";
    return sql.list(
        select + "< ?4 UNION ALL " + select + "> ?4 LIMIT ?5",
        Row::number,
        span.name(),
        span.since(),
        span.until(),
        sieve.edition(),
        limit);
  }
}
