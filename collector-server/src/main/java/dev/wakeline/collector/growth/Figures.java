package dev.wakeline.collector.growth;

import com.google.common.collect.Streams;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.readiness.Medians;
import dev.wakeline.collector.work.Work;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out the batches of one table's slots. */
final class Figures {
  private static final int SLOTS_COMPARED = 7;

  /** {@code ofWholeTable} tells a table's total from what a turn added to it. */
  private record Rows(
      WrittenRows written,
      @Nullable Long figure,
      Batch.@Nullable Basis basis,
      boolean ofWholeTable,
      int writes) {}

  private final DatasetId dataset;
  private final List<Slot> slots;
  private final List<Rows> rows;
  private final List<Boolean> complete;
  private final ZoneId zone;
  private final long now;

  /** Takes the newest first. */
  Figures(DatasetId dataset, List<Slot> slots, ZoneId zone, long now) {
    this.dataset = dataset;
    this.slots = slots;
    this.zone = zone;
    this.now = now;
    this.rows = slots.stream().map(this::rowsOf).toList();
    this.complete = IntStream.range(0, slots.size()).mapToObj(this::isComplete).toList();
  }

  private Rows rowsOf(Slot slot) {
    List<Work> successes = slot.successes();
    WrittenRows written = WrittenRows.in(dataset, slot.made().partition(), successes);
    // A rerun of the last week does not make two writes a night the usual.
    int writes =
        (int)
            successes.stream()
                .filter(work -> work.endedAt() - successes.get(0).endedAt() < routineOf(slot))
                .count();
    Long measured = slot.found() == null ? null : slot.found().rows();
    boolean sameThing = slot.partition() != null || written.replacedAll();
    if (measured != null && (sameThing || written.rows() == null)) {
      return new Rows(written, measured, Batch.Basis.MEASURED, slot.partition() == null, writes);
    }
    return new Rows(
        written,
        written.rows(),
        written.rows() == null ? null : Batch.Basis.WRITTEN,
        slot.partition() == null && written.replacedAll(),
        writes);
  }

  private boolean isComplete(int at) {
    Slot slot = slots.get(at);
    if (slot.made().works().isEmpty()) {
      // With no run to tell, only the end of its period does.
      return slot.found() != null
          && (!slot.cadence().isDated()
              || !Slot.local(slot.made().anchor(), ZoneOffset.UTC).isAfter(Slot.local(now, zone)));
    }
    return slot.maker().isPresent()
        && slot.made().works().stream().noneMatch(Work::running)
        && !awaitsMoreWrites(at)
        && !usuallyGoesOn(at);
  }

  private boolean awaitsMoreWrites(int at) {
    Slot slot = slots.get(at);
    List<Rows> before =
        rows.stream().skip(at + 1L).filter(one -> one.writes() > 0).limit(SLOTS_COMPARED).toList();
    return !before.isEmpty()
        && rows.get(at).writes() < Medians.of(before, Rows::writes)
        && rows.subList(0, at).stream().allMatch(later -> later.writes() == 0)
        && now - slot.lastSuccess().orElseThrow().endedAt() < slot.made().period();
  }

  /**
   * Earlier partitions show that one is filled through its day, even if their writes were fewer, or
   * came before capture began.
   */
  private boolean usuallyGoesOn(int at) {
    Slot slot = slots.get(at);
    long period = slot.made().period();
    long elapsed = sinceStart(slot, now);
    if (!slot.cadence().isDated() || elapsed >= routineOf(slot)) {
      return false;
    }
    List<Long> ends =
        slots.stream()
            .skip(at + 1L)
            .limit(SLOTS_COMPARED)
            .flatMap(one -> lastRoutineChange(one).stream())
            .toList();
    if (ends.isEmpty()) {
      return false;
    }
    long usual = Medians.of(ends, end -> end);
    return elapsed < usual + period / 8
        && lastRoutineChange(slot)
            .filter(own -> own < Math.min(period, usual - period / 8))
            .isPresent();
  }

  /** Counted from its start. */
  private Optional<Long> lastRoutineChange(Slot slot) {
    Stream<Long> changes =
        slot.made().works().isEmpty()
            ? Stream.ofNullable(slot.found())
                .flatMap(found -> Stream.ofNullable(found.modifiedAt()))
            : slot.successes().stream().map(Work::endedAt);
    return changes
        .map(time -> sinceStart(slot, time))
        .filter(time -> time < routineOf(slot))
        .max(Comparator.naturalOrder());
  }

  private long sinceStart(Slot slot, long time) {
    return Duration.between(slot.start(), Slot.local(time, zone)).toMillis();
  }

  /** Its next turn may finish a batch. What comes later is a repair. */
  private static long routineOf(Slot slot) {
    return slot.made().period() * 3 / 2;
  }

  Batch batchAt(int at) {
    Slot slot = slots.get(at);
    Rows own = rows.get(at);
    Long figure = own.figure();
    Found found = slot.found();
    Optional<UsualRows.Comparison> usual =
        UsualRows.among(precedentsOf(at), slot.start().getDayOfWeek());
    Optional<Work> last = slot.lastSuccess();
    Optional<Work> maker = slot.maker();
    return new Batch(
        slot.label(),
        slot.partition(),
        slot.start().toLocalDate(),
        slot.cadence().byTheClock()
            ? null
            : slot.start().toLocalTime().truncatedTo(ChronoUnit.MINUTES).toString(),
        figure,
        own.basis(),
        own.written().rows(),
        found == null ? null : found.rows(),
        usual.map(UsualRows.Comparison::usual).orElse(null),
        figure != null && complete.get(at) && usual.isPresent()
            ? usual.get().levelOf(figure)
            : null,
        complete.get(at),
        found == null ? null : found.bytes(),
        own.written().transfer(),
        last.map(Work::endedAt)
            .or(() -> Optional.ofNullable(found).map(Found::changedBy))
            .map(Instant::ofEpochMilli)
            .orElse(null),
        last.or(() -> Streams.findLast(slot.made().works().stream())).map(Work::id).orElse(null),
        maker.map(work -> Instant.ofEpochMilli(work.endedAt())).orElse(null),
        slot.readyAfter(zone),
        maker.isEmpty() ? null : lengthOf(slot, Work::succeeded),
        lengthOf(slot, Work::failed),
        maker.isPresent() && !maker.equals(last));
  }

  private List<UsualRows.Precedent> precedentsOf(int at) {
    Slot slot = slots.get(at);
    Rows own = rows.get(at);
    List<UsualRows.Precedent> precedents = new ArrayList<>();
    int end = Math.min(slots.size(), at + 1 + UsualRows.reach(slot.made().period()));
    for (int earlier = at + 1; earlier < end; earlier++) {
      Rows other = rows.get(earlier);
      if (other.figure() != null
          && complete.get(earlier)
          && (own.figure() == null || other.ofWholeTable() == own.ofWholeTable())) {
        precedents.add(
            new UsualRows.Precedent(
                other.figure(), slot.position() - slots.get(earlier).position()));
      }
    }
    return precedents;
  }

  private static long lengthOf(Slot slot, Predicate<Work> counts) {
    return slot.made().untilReady().stream()
        .filter(counts)
        .mapToLong(work -> work.endedAt() - work.startedAt())
        .sum();
  }
}
