package dev.wakeline.collector.growth;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Streams;
import dev.wakeline.collector.readiness.Rounds;
import dev.wakeline.collector.work.PartitionName;
import dev.wakeline.collector.work.Stamp;
import dev.wakeline.collector.work.Work;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The place of one batch in its table's series, with what wrote it and what was found there.
 *
 * @param start in the billing time zone, as a partition's name is taken to be
 * @param position its start on a scale where all days are equally long
 * @param origin what its ready time is counted from
 * @param found null if it has not been measured since its last write
 * @param foundIn the partition that a turn's files were found in, though its runs named none
 */
record Slot(
    Cadence cadence,
    Rounds.Made made,
    LocalDateTime start,
    long position,
    LocalDateTime origin,
    @Nullable Found found,
    @Nullable PartitionName foundIn) {
  private static final DateTimeFormatter MINUTE =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);
  static final long DAY = Duration.ofDays(1).toMillis();

  static Slot dated(Rounds.Made made) {
    Stamp stamp = Stamp.of(made.partition()).orElseThrow();
    LocalDateTime end = local(stamp.endMillis(), ZoneOffset.UTC);
    Cadence cadence = Cadence.of(stamp.unit());
    return new Slot(
        cadence,
        made,
        local(stamp.startMillis(), ZoneOffset.UTC),
        stamp.startMillis(),
        cadence.byTheClock() ? end.minusDays(1) : end,
        null,
        null);
  }

  static Slot turn(Rounds.Made made, ZoneId zone) {
    LocalDateTime start = local(made.anchor(), zone);
    return made.period() < DAY
        ? new Slot(Cadence.SHORT_TURNS, made, start, made.anchor(), start, null, null)
        : new Slot(
            Cadence.TURNS,
            made,
            start,
            made.anchor(),
            start.truncatedTo(ChronoUnit.DAYS),
            null,
            null);
  }

  static Slot day(LocalDate day, Rounds.Made made) {
    return new Slot(
        Cadence.TURNS,
        made,
        day.atStartOfDay(),
        day.toEpochDay() * DAY,
        day.atStartOfDay(),
        null,
        null);
  }

  static LocalDateTime local(long millis, ZoneId zone) {
    return LocalDateTime.ofInstant(Instant.ofEpochMilli(millis), zone);
  }

  Slot with(@Nullable Found size, @Nullable PartitionName in) {
    return new Slot(cadence, made, start, position, origin, size, in);
  }

  /** For one whose writes may not all have been read. */
  Slot withoutWorks() {
    return new Slot(
        cadence,
        new Rounds.Made(made.partition(), made.anchor(), made.period(), List.of(), List.of()),
        start,
        position,
        origin,
        null,
        null);
  }

  @Nullable String partition() {
    return requireNonNullElse(foundIn, made.partition()).orNull();
  }

  LocalDate lastDay() {
    return (cadence.byTheClock() ? origin : start).toLocalDate();
  }

  String label() {
    return requireNonNullElse(
        partition(),
        cadence == Cadence.SHORT_TURNS ? MINUTE.format(start) : start.toLocalDate().toString());
  }

  /** The first to end first. */
  List<Work> successes() {
    return made.works().stream().filter(Work::succeeded).toList();
  }

  Optional<Work> lastSuccess() {
    return Streams.findLast(successes().stream());
  }

  Optional<Work> maker() {
    return Streams.findLast(made.untilReady().stream());
  }

  /** By the clock on the wall, so that summer time does not move it. */
  @Nullable Long readyAfter(ZoneId zone) {
    return maker()
        .map(work -> Duration.between(origin, local(work.endedAt(), zone)).toMillis())
        .orElse(null);
  }
}
