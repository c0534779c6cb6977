package dev.wakeline.collector.profiles;

import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.ingest.EventLog;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import dev.wakeline.events.inventory.Profile;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds stored profiles and samples. They follow what their name meant when they were taken. */
final class Probes {
  private static final int LATEST = 14;
  private static final int DAYS_BACK = 35;

  /** A time in which a name meant one dataset. */
  record Span(Urn name, long since, long until, DatasetId dataset) {}

  private final Sql sql;
  private final Bindings bindings;

  Probes(Sql sql) {
    this.sql = sql;
    this.bindings = new Bindings(sql);
  }

  List<Span> spansOf(Urn name) {
    List<Long> edges = new ArrayList<>(List.of(0L, Times.FOREVER));
    edges.addAll(bindings.changesOf(name, 0, Times.FOREVER));
    List<Long> times = edges.stream().distinct().sorted().toList();
    return IntStream.range(1, times.size())
        .mapToObj(
            end ->
                new Span(
                    name,
                    times.get(end - 1),
                    times.get(end),
                    bindings.table(name, times.get(end - 1)).dataset()))
        .toList();
  }

  /** None unless both its name of today and that of the span are covered. */
  private List<Span> spansOf(Dataset table, ProbeKind kind) {
    Consent consent = new Consent(sql);
    if (!consent.covers(kind, table)) {
      return List.of();
    }
    return Stream.concat(Stream.of(table.urn()), table.formerNames().stream())
        .distinct()
        .filter(name -> consent.covers(kind, name))
        .flatMap(name -> spansOf(name).stream())
        .filter(span -> span.dataset().equals(table.id()))
        .toList();
  }

  /** The newest first, of those before a time and a tiebreak. */
  List<Probe> before(Dataset table, ProbeKind kind, long time, String tiebreak, int limit) {
    return spansOf(table, kind).stream()
        .flatMap(
            span ->
                sql
                    .list(
                        Probe.SELECT
                            + "WHERE name = ? AND kind = ? AND started_at >= ? AND (started_at, tiebreak) < (?, ?) ORDER BY started_at DESC, tiebreak DESC LIMIT ?",
                        Probe::read,
                        span.name(),
                        kind,
                        span.since(),
                        Math.min(time, span.until()),
                        time < span.until() ? tiebreak : "",
                        limit)
                    .stream())
        .sorted(Probe.NEWEST_FIRST)
        .limit(limit)
        .toList();
  }

  /**
   * What a profile is held against: the latest of its series, and one for each day of five weeks.
   */
  List<Probe> pastOf(Probe profile, Dataset table) {
    List<Span> spans = spansOf(table, ProbeKind.PROFILES);
    Set<Probe> past = new HashSet<>(inSeries(spans, profile, profile.startedAt(), LATEST));
    for (int days = 1; days <= DAYS_BACK; days++) {
      past.addAll(
          inSeries(spans, profile, profile.startedAt() - Duration.ofDays(days).toMillis(), 1));
    }
    return past.stream().sorted(Probe.NEWEST_FIRST).toList();
  }

  private List<Probe> inSeries(List<Span> spans, Probe like, long before, int limit) {
    return spans.stream()
        .flatMap(
            span ->
                sql
                    .list(
                        Probe.SELECT
                            + "WHERE name = ? AND kind = ? AND series = ? AND started_at >= ? AND started_at < ? ORDER BY started_at DESC, tiebreak DESC LIMIT ?",
                        Probe::read,
                        span.name(),
                        ProbeKind.PROFILES,
                        like.series(),
                        span.since(),
                        Math.min(before, span.until()),
                        limit)
                    .stream())
        .sorted(Probe.NEWEST_FIRST)
        .limit(limit)
        .toList();
  }

  boolean anySince(Urn name, ProbeKind kind, String partition, long time) {
    return sql.exists(
        "SELECT 1 FROM probes WHERE name = ? AND kind = ? AND partition = ? AND started_at >= ? LIMIT 1",
        name,
        kind,
        partition,
        time);
  }

  /** It leaps from name to name, and so does not slow down as their histories grow. */
  List<Urn> names() {
    return sql.list(
        """
        WITH RECURSIVE names (name) AS (
          SELECT min(name) FROM probes
          UNION ALL
          SELECT (SELECT min(name) FROM probes WHERE probes.name > names.name) FROM names WHERE name IS NOT NULL)
        SELECT name FROM names WHERE name IS NOT NULL""",
        row -> Urn.stored(row.text()));
  }

  Profile profileAt(Probe probe) {
    return (Profile) new EventLog(sql).at(probe.event()).body();
  }
}
