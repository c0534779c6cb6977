package dev.wakeline.collector.lineage;

import com.google.common.collect.Range;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** When a job has run, and so when it may run next. */
public final class Rhythm {
  /** A job is stale once it has missed so many of its runs. */
  static final int MISSES = 3;

  /** Statements closer than this belong to one run. */
  private static final long PAUSE = Duration.ofMinutes(4).toMillis();

  private static final long HOUR = Duration.ofHours(1).toMillis();
  private static final int MAX_RUNS = 15;
  private static final int LEAST_RUNS = 3;

  /** Statements of one execution are one run, however far apart. */
  record Statement(long start, long end, @Nullable String execution) {}

  /** A clear period, and the start of the last run that kept to it. */
  record Beat(long period, long last) {
    /** How far from its time a run is still on the beat. */
    long slack() {
      return slackOf(period);
    }
  }

  /** The newest first. */
  private final List<Long> starts = new ArrayList<>();

  /** Takes each statement's time from start to end, the newest first. */
  public Rhythm(List<Range<Long>> statements) {
    this(
        statements.stream()
            .map(time -> new Statement(time.lowerEndpoint(), time.upperEndpoint(), null))
            .iterator());
  }

  /** Reads only as far back as it must. */
  Rhythm(Iterator<Statement> statements) {
    Statement later = null;
    while (statements.hasNext()) {
      Statement statement = statements.next();
      if (later != null
          && (later.start() - statement.end() < PAUSE
              || (later.execution() != null && later.execution().equals(statement.execution())))) {
        starts.set(starts.size() - 1, statement.start());
      } else if (starts.size() < MAX_RUNS) {
        starts.add(statement.start());
      } else {
        break;
      }
      later = statement;
    }
  }

  public boolean recurs() {
    return starts.size() > 1;
  }

  /** Whether it has run often enough to have a beat, regularly or not. */
  boolean isHabit() {
    return starts.size() >= LEAST_RUNS;
  }

  /** Needs a beat, and fewer misses since than make it stale. */
  public Optional<Instant> nextAfter(Instant now) {
    return beat()
        .flatMap(
            beat -> {
              long missed = Math.max(0, now.toEpochMilli() - beat.last()) / beat.period();
              return missed >= MISSES
                  ? Optional.empty()
                  : Optional.of(Instant.ofEpochMilli(beat.last() + (missed + 1) * beat.period()));
            });
  }

  /** Needs three runs, two thirds of them a period after another. */
  Optional<Beat> beat() {
    if (!isHabit()) {
      return Optional.empty();
    }
    long period = period();
    List<Long> onTheBeat =
        starts.stream()
            .filter(
                start ->
                    starts.stream()
                        .anyMatch(earlier -> Math.abs(start - earlier - period) <= slackOf(period)))
            .toList();
    return period <= 0 || onTheBeat.size() < 2 || onTheBeat.size() * 3 < (starts.size() - 1) * 2
        ? Optional.empty()
        : Optional.of(new Beat(period, onTheBeat.get(0)));
  }

  /** Empty if it keeps no beat. */
  public Optional<Long> clearPeriod() {
    return beat().map(Beat::period);
  }

  public static long slackOf(long period) {
    return Math.min(period / 10, 72 * HOUR);
  }

  /** The middle one of the gaps, in whole hours if it is near to that. */
  private long period() {
    long[] gaps =
        IntStream.range(1, starts.size())
            .mapToLong(at -> starts.get(at - 1) - starts.get(at))
            .sorted()
            .toArray();
    long gap = gaps[gaps.length / 2];
    long hours = Math.round((double) gap / HOUR) * HOUR;
    return Math.abs(gap - hours) <= gap / 20 ? hours : gap;
  }
}
