package dev.wakeline.collector.readers;

import com.google.common.collect.Comparators;
import dev.wakeline.collector.changes.ChangeHistory;
import dev.wakeline.collector.changes.ChangeView;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Keys;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.unused.CaptureGap;
import dev.wakeline.collector.unused.UnheardTimes;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Who read or changed a table in a period: its runs, and the changes that no run explains. */
public final class History {
  private static final int MAX_CHANGES = 1000;

  /** An entry that is told in full only if it makes the page. */
  private record Line(Position position, Supplier<Entry> entry) {}

  private final Sql sql;
  private final Clock clock;
  private final HistoryQuery query;
  private final Subjects subjects;
  private final Touches touches;
  private final Map<String, String> changesByRun = new HashMap<>();
  private final Map<Position, Entry> changesWithoutRun = new HashMap<>();
  private final List<CaptureGap> ownGaps = new ArrayList<>();

  public History(HistoryQuery query, Sql sql, Clock clock) {
    this.sql = sql;
    this.clock = clock;
    this.query = query;
    this.subjects = Subjects.of(query.table(), sql);
    this.touches = new Touches(sql, subjects, query);
    subjects.tables().forEach(this::readChangesOf);
    AccessProjection.backlogUntil(sql)
        .map(Instant::ofEpochMilli)
        .filter(until -> until.isAfter(query.from()))
        .ifPresent(
            until -> incompleteUntil(until, "Runs from before an upgrade are still being read."));
  }

  private void readChangesOf(Dataset table) {
    List<ChangeView> changes =
        new ChangeHistory(sql).ofDefinitionOrData(table.id(), query.period(), MAX_CHANGES);
    for (ChangeView change : changes) {
      String run = change.runId();
      if (run != null && touches.include(run, table.id())) {
        changesByRun.putIfAbsent(run, change.summary());
      } else {
        changesWithoutRun.put(
            new Position(change.time().toEpochMilli(), Keys.of(change.id())),
            Entries.of(change, table));
      }
    }
    if (changes.size() == MAX_CHANGES) {
      incompleteUntil(
          changes.get(MAX_CHANGES - 1).time(),
          "The period has over 1,000 changes, so earlier ones that no run made are left out.");
    }
  }

  private void incompleteUntil(Instant until, String reason) {
    Instant end = Comparators.min(until, query.to());
    ownGaps.add(new CaptureGap(CaptureGap.Kind.INCOMPLETE, null, null, query.from(), end, reason));
  }

  public HistoryReport report(Paging paging) {
    Page<Entry> page = entries(paging);
    return new HistoryReport(
        query.from(),
        query.to(),
        subjects.tables().stream().map(HistoryReport.Table::of).toList(),
        Tally.byUser(
            Stream.concat(
                new Tallies(sql, query.period()).of(subjects),
                changesWithoutRun.values().stream().map(Tally::of))),
        gaps(),
        page.items(),
        page.next());
  }

  Page<Entry> entries(Paging paging) {
    Position start = paging.position(Position::parse, Position.TOP);
    Entries entries = new Entries(sql, clock, subjects);
    Stream<Line> runs =
        touches
            .after(start, paging.rowsToFetch())
            .map(touch -> new Line(touch.position(), () -> entries.of(touch, changesByRun::get)));
    Stream<Line> changes =
        changesWithoutRun.entrySet().stream()
            .filter(change -> change.getKey().compareTo(start) > 0 && isListed(change.getValue()))
            .map(change -> new Line(change.getKey(), change::getValue));
    List<Line> lines =
        Stream.concat(runs, changes)
            .sorted(Comparator.comparing(Line::position))
            .limit(paging.rowsToFetch())
            .toList();
    return Page.of(lines, paging, last -> last.position().cursor()).map(line -> line.entry().get());
  }

  private boolean isListed(Entry entry) {
    return query.only().actions().contains(entry.action())
        && query.only().outcomes().contains(entry.outcome())
        && query.user().map(user -> user.equals(entry.user())).orElse(true);
  }

  /** The earliest first. */
  List<CaptureGap> gaps() {
    Urn table = subjects.tables().get(0).urn();
    return Stream.concat(
            ownGaps.stream(), UnheardTimes.of(table, query.from(), query.to(), sql, clock).stream())
        .sorted(Comparator.comparing(CaptureGap::from).thenComparing(CaptureGap::inWords))
        .toList();
  }

  /** Whether more than so many entries are listed. */
  boolean exceeds(int entries) {
    return touches.after(Position.TOP, entries + 1).count() > entries;
  }
}
