package dev.wakeline.collector.profiles;

import static java.util.Objects.requireNonNullElse;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.ingest.EventLog;
import dev.wakeline.collector.ingest.LoggedEvent;
import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import dev.wakeline.events.EventKind;
import dev.wakeline.events.inventory.Profile;
import dev.wakeline.events.inventory.Sample;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.avro.specific.SpecificRecord;

/**
 * Takes values out of the log, and leaves in each event's place a blank one that a rebuild skips.
 */
public final class Eraser {
  private static final Map<String, SpecificRecord> BLANKS =
      Map.of(
          EventKind.PROFILE.wireName(), new Profile("", "", 0L, 0L, List.of(), false, null),
          EventKind.SAMPLE.wireName(), new Sample("", "", 0L, List.of(), List.of(), null));

  /** Values of one kind that may be kept no longer. */
  record Stray(ProbeKind kind, Probes.Span span) {}

  private final Sql sql;
  private final EventLog log;

  public Eraser(Sql sql) {
    this.sql = sql;
    this.log = new EventLog(sql);
  }

  /** Leaves an event of any other kind alone. */
  public void erase(LoggedEvent event) {
    SpecificRecord blank = BLANKS.get(event.kind());
    if (blank != null) {
      log.overwrite(event.position(), blank);
      sql.update("DELETE FROM probes WHERE event = ?", event.position());
    }
  }

  /**
   * Those whose table is no longer covered. While the catalog is half made, as in a rebuild, only
   * their own names can be judged. A table that was just renamed or dropped may yet be swapped
   * back.
   */
  List<Stray> strays(Instant now) {
    long settledAt = now.minus(Bindings.GRACE).toEpochMilli();
    Consent consent = new Consent(sql);
    Probes probes = new Probes(sql);
    return probes.names().stream()
        .flatMap(name -> probes.spansOf(name).stream())
        .flatMap(span -> Stream.of(ProbeKind.values()).map(kind -> new Stray(kind, span)))
        .filter(stray -> !eventsOf(stray, 1).isEmpty() && !mayStay(stray, consent, settledAt))
        .toList();
  }

  private boolean mayStay(Stray stray, Consent consent, long settledAt) {
    if (!consent.covers(stray.kind(), stray.span().name())) {
      return false;
    }
    return log.front().receivedAt() < settledAt
        || new Datasets(sql)
            .find(stray.span().dataset())
            .map(table -> consent.covers(stray.kind(), table) || hasMovedSince(table, settledAt))
            .orElse(false);
  }

  private static boolean hasMovedSince(Dataset table, long time) {
    return requireNonNullElse(table.droppedAt(), 0L) > time
        || table.contents().stream()
            .anyMatch(stay -> stay.until() > time && stay.until() != Times.FOREVER);
  }

  /** Returns how many it erased. */
  @CanIgnoreReturnValue
  int erase(List<Stray> strays) {
    List<Long> events =
        strays.stream().flatMap(stray -> eventsOf(stray, Integer.MAX_VALUE).stream()).toList();
    events.forEach(event -> erase(log.at(event)));
    return events.size();
  }

  private List<Long> eventsOf(Stray stray, int limit) {
    return sql.list(
        "SELECT event FROM probes WHERE name = ? AND kind = ? AND started_at >= ? AND started_at < ? LIMIT ?",
        Row::number,
        stray.span().name(),
        stray.kind(),
        stray.span().since(),
        stray.span().until(),
        limit);
  }

  /** Those that are yet to be applied, as all are at the start of a rebuild. */
  void erasePending() {
    ProfileProjection projection = new ProfileProjection(sql);
    for (long position : log.pendingOf(BLANKS.keySet(), Integer.MAX_VALUE)) {
      LoggedEvent event = log.at(position);
      if (!projection.isCovered(event)) {
        erase(event);
      }
    }
  }
}
