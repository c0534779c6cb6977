package dev.wakeline.collector.growth;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.Range;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.readiness.Rounds;
import dev.wakeline.collector.runs.RunFacts;
import dev.wakeline.collector.runs.RunKey;
import dev.wakeline.collector.runs.Side;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import dev.wakeline.collector.work.PartitionName;
import dev.wakeline.collector.work.Stamp;
import dev.wakeline.collector.work.Work;
import dev.wakeline.collector.work.Works;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Cuts a table's history into slots, and reads no more of it than those need. */
final class Slots {
  static final int MAX_RUNS = 1500;
  private static final int RUNS_THAT_SHOW_THE_BEAT = 40;

  /** How many slots are wanted, if one follows another after so many milliseconds. */
  interface Reach {
    int slots(long period);
  }

  private final DatasetId dataset;
  private final long now;
  private final long until;
  private final ZoneId zone;
  private final Works works;
  private final RunFacts facts;
  private final Findings findings;
  private List<Work> writers = List.of();
  private long readFrom = Times.BEGINNING;

  /** Shows the table without what happened after {@code until}. */
  Slots(DatasetId dataset, long now, long until, ZoneId zone, Works works, Sql sql) {
    this.dataset = dataset;
    this.now = now;
    this.until = until;
    this.zone = zone;
    this.works = works;
    this.facts = new RunFacts(sql);
    this.findings = new Findings(dataset, until, sql);
  }

  /** The newest first. */
  List<Slot> latest(Reach reach) {
    read(Times.BEGINNING, reach.slots(Slot.DAY) + RUNS_THAT_SHOW_THE_BEAT);
    Rounds.Made newest = newestMade();
    int count = reach.slots(newest.period());
    long since = Math.min(newest.anchor(), now) - (count + 1) * newest.period() - Slot.DAY;
    if (since < readFrom) {
      read(since, MAX_RUNS);
    }
    Rounds rounds = new Rounds(dataset, writers);
    if (rounds.newest().isPresent()) {
      Map<Long, Findings.Dated> found = findings.byDate(rounds.newest().get().keys(), count);
      return rounds
          .dated(found.values().stream().map(Findings.Dated::stamp).toList(), now, count)
          .stream()
          .map(made -> measured(Slot.dated(made), found))
          .toList();
    }
    return isWrittenUnseen(newest.period()) ? measuredOnly(reach) : turns(rounds, count);
  }

  private void read(long since, int limit) {
    List<RunKey> keys =
        facts.latestBegunIn(dataset, Side.OUTPUT, Range.closedOpen(since, until + 1), limit);
    List<Work> read = works.of(keys);
    boolean whole = keys.size() < limit && read.size() == keys.size();
    readFrom = whole ? since : read.stream().mapToLong(Work::startedAt).min().orElse(until);
    writers =
        read.stream()
            .filter(work -> work.writesTo(dataset).findAny().isPresent())
            .filter(work -> work.running() || work.endedAt() <= until)
            .toList();
  }

  private Rounds.Made newestMade() {
    Rounds rounds = new Rounds(dataset, writers);
    return rounds
        .newest()
        .map(stamp -> rounds.dated(List.of(), stamp.startMillis(), 1))
        .orElseGet(() -> rounds.turns(1))
        .stream()
        .findFirst()
        .orElseGet(
            () ->
                rounds.gathered(
                    writers.isEmpty() ? until : writers.get(writers.size() - 1).startedAt(),
                    List.of()));
  }

  private Slot measured(Slot slot, Map<Long, Findings.Dated> found) {
    Found size =
        Optional.ofNullable(found.get(slot.position()))
            .map(Findings.Dated::found)
            .filter(any -> isAfterItsWrites(any, slot))
            .orElse(null);
    boolean allRead = slot.start().atZone(zone).toInstant().toEpochMilli() >= readFrom;
    return (allRead ? slot : slot.withoutWorks()).with(size, null);
  }

  private static boolean isAfterItsWrites(Found found, Slot slot) {
    return slot.lastSuccess().stream().allMatch(last -> last.endedAt() <= found.at());
  }

  /** Files that changed two turns after the last captured write have another writer. */
  private boolean isWrittenUnseen(long period) {
    return writers.stream().noneMatch(work -> work.writesTo(dataset).anyMatch(Work.Put::fills))
        || findings.showsWriteAfter(
            writers.get(writers.size() - 1).endedAt() + 2 * Math.max(Slot.DAY, period));
  }

  private List<Slot> turns(Rounds rounds, int count) {
    List<Slot> turns = rounds.turns(count).stream().map(made -> Slot.turn(made, zone)).toList();
    List<Slot> slots = turns.isEmpty() ? daysWritten(rounds, count) : turns;
    Collection<Findings.Dated> partitions = findings.byDate(count).values();
    List<Slot> measured = new ArrayList<>();
    long next = until;
    for (Slot slot : slots) {
      if (slot.made().anchor() - slot.made().period() / 4 < readFrom) {
        break;
      }
      measured.add(
          partitions.isEmpty() ? withWholeTable(slot, next) : withItsPartition(slot, partitions));
      next = slot.successes().stream().mapToLong(Work::startedAt).min().orElse(next);
    }
    return measured;
  }

  private List<Slot> daysWritten(Rounds rounds, int count) {
    TreeMap<LocalDate, List<Work>> days =
        writers.stream()
            .collect(
                groupingBy(
                    work -> Slot.local(work.startedAt(), zone).toLocalDate(),
                    TreeMap::new,
                    toList()));
    return days.descendingMap().entrySet().stream()
        .limit(count)
        .map(day -> Slot.day(day.getKey(), rounds.gathered(startOf(day.getKey()), day.getValue())))
        .toList();
  }

  private Slot withWholeTable(Slot slot, long nextWrite) {
    return slot.with(
        slot.lastSuccess()
            .flatMap(last -> findings.whole(nextWrite))
            .filter(found -> isAfterItsWrites(found, slot))
            .orElse(null),
        null);
  }

  /** Spark does not name its dynamic partitions, but their files tell when they were written. */
  private static Slot withItsPartition(Slot slot, Collection<Findings.Dated> partitions) {
    List<Findings.Dated> own =
        partitions.stream()
            .filter(partition -> slot.lastSuccess().filter(partition::changedDuring).isPresent())
            .toList();
    return own.size() == 1 && isAfterItsWrites(own.get(0).found(), slot)
        ? slot.with(own.get(0).found(), own.get(0).stamp().name())
        : slot;
  }

  private List<Slot> measuredOnly(Reach reach) {
    Optional<Stamp> newest =
        findings.byDate(1).values().stream().map(Findings.Dated::stamp).findFirst();
    if (newest.isEmpty()) {
      return daysChanged(reach.slots(Slot.DAY));
    }
    long period = newest.get().endMillis() - newest.get().startMillis();
    return findings.byDate(reach.slots(period)).values().stream()
        .map(
            one ->
                Slot.dated(
                        new Rounds.Made(
                            one.stamp().name(),
                            one.stamp().endMillis(),
                            period,
                            List.of(),
                            List.of()))
                    .with(one.found(), null))
        .toList();
  }

  private List<Slot> daysChanged(int count) {
    List<Slot> slots = new ArrayList<>();
    Optional<Found> found = findings.whole(until);
    while (found.isPresent() && slots.size() < count) {
      LocalDate day = Slot.local(found.get().changedBy(), zone).toLocalDate();
      slots.add(
          Slot.day(
                  day,
                  new Rounds.Made(PartitionName.ALL, startOf(day), Slot.DAY, List.of(), List.of()))
              .with(found.get(), null));
      found = findings.whole(startOf(day) - 1);
    }
    return slots;
  }

  private long startOf(LocalDate day) {
    return day.atStartOfDay(zone).toInstant().toEpochMilli();
  }
}
