package dev.wakeline.collector.sources;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.Range;
import com.google.common.collect.Streams;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Answers questions about sources. Silence is worked out on reading, from the clock. */
public final class Sources {
  private static final int MISSED_HEARTBEATS = 3;
  private static final long USUAL_INTERVAL_MILLIS = Duration.ofMinutes(1).toMillis();
  private static final long BETWEEN_BATCHES_MILLIS = Duration.ofSeconds(10).toMillis();
  private static final int MAX_GAPS_LISTED = 100;
  private static final int MAX_SIFTED_FOR_SILENCE = 5_000;

  private static final String SELECT =
      """
      SELECT id, type, host, cluster, version, engine, last_time, last_received_at,
        coalesce(state, 'LISTENING'), coalesce(interval_millis, %d)
      FROM sources LEFT JOIN source_heartbeats ON source = id\s"""
          .formatted(USUAL_INTERVAL_MILLIS);

  private record Heard(
      String id,
      String type,
      String host,
      String cluster,
      String version,
      @Nullable String engine,
      long lastTime,
      long lastReceivedAt,
      SourceView.State declared,
      long intervalMillis) {

    static Heard read(Row row) {
      return new Heard(
          row.text(),
          row.text(),
          row.text(),
          row.text(),
          row.text(),
          row.optionalText(),
          row.number(),
          row.number(),
          SourceView.State.valueOf(row.text()),
          row.number());
    }
  }

  private final Sql sql;
  private final Clock clock;

  public Sources(Sql sql, Clock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  /** The most recently heard first. */
  public Page<SourceView> list(Paging paging) {
    Map.Entry<Long, String> after =
        paging.position(Sources::parseCursor, Map.entry(Times.FOREVER, ""));
    List<Heard> sources =
        sql.list(
            SELECT + "WHERE (last_time, id) < (?, ?) ORDER BY last_time DESC, id DESC LIMIT ?",
            Heard::read,
            after.getKey(),
            after.getValue(),
            paging.rowsToFetch());
    return Page.of(sources, paging, last -> last.lastTime() + "." + last.id()).map(this::view);
  }

  private static Map.Entry<Long, String> parseCursor(String cursor) {
    List<String> parts = Splitter.on('.').limit(2).splitToList(cursor);
    checkArgument(parts.size() == 2);
    return Map.entry(Long.parseLong(parts.get(0)), parts.get(1));
  }

  public SourceView get(String id) {
    return find(id)
        .map(this::view)
        .orElseThrow(() -> Problem.notFound("No source has the id " + id + "."));
  }

  /**
   * Those that fell silent since then, the latest first. One that a process of its kind on its host
   * has outlived is left out: it was restarted, or was one job among many.
   */
  public List<SourceView> silentSince(Instant since, int limit) {
    return sql
        .list(
            SELECT
                + """
                WHERE id IN (SELECT id FROM sources_without_goodbye WHERE last_time >= ? ORDER BY last_time DESC LIMIT ?)
                  AND last_received_at + ? * coalesce(interval_millis, ?) < ?
                  AND NOT EXISTS (SELECT 1 FROM sources later WHERE later.last_time > sources.last_time
                    AND (later.type, later.cluster, later.host) = (sources.type, sources.cluster, sources.host))
                ORDER BY last_time DESC LIMIT ?""",
            Heard::read,
            since.toEpochMilli(),
            MAX_SIFTED_FOR_SILENCE,
            MISSED_HEARTBEATS,
            USUAL_INTERVAL_MILLIS,
            clock.millis(),
            limit)
        .stream()
        .map(this::view)
        .toList();
  }

  /** Whether the source has stopped or fallen silent. */
  public boolean isGone(String id) {
    return find(id)
        .map(this::stateOf)
        .filter(state -> state == SourceView.State.STOPPED || state == SourceView.State.SILENT)
        .isPresent();
  }

  /** Whether it has stopped, or has been silent for longer than this. */
  public boolean isGoneFor(String id, Duration silence) {
    return find(id)
        .filter(
            source ->
                source.declared() == SourceView.State.STOPPED
                    || (stateOf(source) == SourceView.State.SILENT
                        && clock.millis() - source.lastReceivedAt() > silence.toMillis()))
        .isPresent();
  }

  /** Whether there is a gap in its events after the one with this number. */
  public boolean lacksEventsAfter(String id, long sequence) {
    return sql.exists(
        "SELECT 1 FROM source_stretches WHERE source = ? AND first_sequence > ? LIMIT 1",
        id,
        sequence);
  }

  /** Whether a source of one of these types is watching the cluster now. */
  public boolean isAnyListening(String cluster, Set<String> types) {
    return anyHeardWithin(
        MISSED_HEARTBEATS * USUAL_INTERVAL_MILLIS,
        source ->
            source.cluster().equalsIgnoreCase(cluster)
                && types.contains(source.type())
                && stateOf(source) == SourceView.State.LISTENING);
  }

  /** Whether a source is sending a backlog, and is still this far behind. */
  public boolean isAnyCatchingUp(Duration behind) {
    return anyHeardWithin(
        BETWEEN_BATCHES_MILLIS,
        source -> source.lastReceivedAt() - source.lastTime() > behind.toMillis());
  }

  private boolean anyHeardWithin(long millis, Predicate<Heard> wanted) {
    return sql.scan(
        SELECT + "WHERE last_received_at > ? ORDER BY last_received_at DESC",
        Heard::read,
        sources -> Streams.stream(sources).anyMatch(wanted),
        clock.millis() - millis);
  }

  private Optional<Heard> find(String id) {
    return sql.first(SELECT + "WHERE id = ?", Heard::read, id);
  }

  private SourceView.State stateOf(Heard source) {
    boolean overdue =
        clock.millis() - source.lastReceivedAt() > MISSED_HEARTBEATS * source.intervalMillis();
    return overdue && source.declared() != SourceView.State.STOPPED
        ? SourceView.State.SILENT
        : source.declared();
  }

  private SourceView view(Heard source) {
    List<Stretch> stretches =
        sql.list(
            """
            SELECT first_sequence, last_sequence, first_time, last_time FROM source_stretches
            WHERE source = ? ORDER BY first_sequence""",
            Stretch::read,
            source.id());
    SourceView.State state = stateOf(source);
    Instant lastEventAt = Instant.ofEpochMilli(source.lastTime());
    List<Gap> gaps = new ArrayList<>(SequenceGaps.between(stretches, lossesOf(source.id())));
    gaps.addAll(lossesOfUnheardSources(source.id()));
    gaps.addAll(pausesOf(source.id()));
    if (state == SourceView.State.SILENT) {
      gaps.add(
          new Gap(
              Gap.Kind.SILENT,
              lastEventAt,
              null,
              null,
              "Its heartbeats stopped without a goodbye."));
    }
    return new SourceView(
        source.id(),
        source.type(),
        source.host(),
        source.cluster(),
        source.version(),
        source.engine(),
        state,
        Instant.ofEpochMilli(stretches.get(0).firstTime()),
        lastEventAt,
        source.lastReceivedAt() - source.lastTime(),
        stretches.stream().mapToLong(got -> got.lastSequence() - got.firstSequence() + 1).sum(),
        eventsIn(gaps, Gap.Kind.LOST),
        eventsIn(gaps, Gap.Kind.MISSING),
        gaps.size(),
        gaps.stream()
            .sorted(
                Comparator.comparing(Gap::from, Comparator.nullsLast(Comparator.reverseOrder())))
            .limit(MAX_GAPS_LISTED)
            .toList());
  }

  private static long eventsIn(List<Gap> gaps, Gap.Kind kind) {
    return gaps.stream()
        .filter(gap -> gap.kind() == kind)
        .mapToLong(gap -> requireNonNull(gap.events()))
        .sum();
  }

  private List<SequenceGaps.Lost> lossesOf(String source) {
    return sql.list(
        "SELECT first_sequence, last_sequence, reason FROM source_losses WHERE source = ? ORDER BY 1, 2, 3",
        row -> new SequenceGaps.Lost(Range.closedOpen(row.number(), row.number() + 1), row.text()),
        source);
  }

  /**
   * A process that lost all its events has no row, so its loss shows under the one that told of it.
   */
  private List<Gap> lossesOfUnheardSources(String reporter) {
    return sql
        .list(
            """
            SELECT DISTINCT source FROM source_losses
            WHERE reporter = ? AND source NOT IN (SELECT id FROM sources) ORDER BY 1""",
            Row::text,
            reporter)
        .stream()
        .flatMap(unheard -> SequenceGaps.between(List.of(), lossesOf(unheard)).stream())
        .map(
            gap ->
                new Gap(
                    gap.kind(),
                    null,
                    null,
                    gap.events(),
                    "Of another process on this spool: " + gap.reason()))
        .toList();
  }

  private List<Gap> pausesOf(String source) {
    return sql.list(
        "SELECT since, resumed_at FROM source_pauses WHERE source = ?",
        row ->
            new Gap(
                Gap.Kind.PAUSED,
                Instant.ofEpochMilli(row.number()),
                Times.instantOrNull(row.optionalNumber()),
                null,
                "Capture was switched off."),
        source);
  }
}
