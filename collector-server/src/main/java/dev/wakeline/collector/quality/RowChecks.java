package dev.wakeline.collector.quality;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.primitives.Longs;
import dev.wakeline.collector.growth.Batch;
import dev.wakeline.collector.growth.Batches;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.runs.Fates;
import dev.wakeline.collector.runs.RunFacts;
import dev.wakeline.collector.sizes.Sizes;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.work.Work;
import dev.wakeline.collector.work.Works;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Picks the batch by which a table's rows are judged: the newest that is finished. */
final class RowChecks {
  /** Enough to get past those that are owed or unfinished. */
  private static final int NEWEST = 6;

  /** Data that nothing has touched for so long is not in the middle of a reload. */
  private static final long SETTLES = 30 * Phrases.MINUTE;

  private static final long LAPSES = 5 * Pulse.WEEK;

  /** Less than a day, so that yesterday's fault upstream explains nothing. */
  private static final long CAUSE_REACHES = 20 * Phrases.HOUR;

  record Both(Finding notEmpty, Finding usualCount) {
    static Both alike(Finding finding) {
      return new Both(finding, finding);
    }

    Both map(UnaryOperator<Finding> change) {
      return new Both(change.apply(notEmpty), change.apply(usualCount));
    }
  }

  private final Dataset table;
  private final Sql sql;
  private final Clock clock;
  private final Batches batches;
  private final Supplier<List<Batch>> history;
  private final Optional<Long> measuredAt;

  RowChecks(Dataset table, Sql sql, Clock clock) {
    this.table = table;
    this.sql = sql;
    this.clock = clock;
    this.batches = new Batches(sql, clock);
    this.history = Suppliers.memoize(() -> batches.latest(table, RowHistory.BATCHES));
    this.measuredAt = new Sizes(sql).measuredAt(table.id()).map(Instant::toEpochMilli);
  }

  Both judge() {
    List<Batch> written =
        batches.latest(table, NEWEST).stream().filter(batch -> !batch.missing()).toList();
    if (written.isEmpty()) {
      return Both.alike(Finding.unknown("No run has told its rows, and none were measured."));
    }
    Batch newest = written.get(0);
    long age = clock.millis() - writtenAt(newest);
    if (isFinished(newest) && age > LAPSES && newest.fallsShort()) {
      return Both.alike(
          Finding.unknown(
              newest.label()
                  + " has few rows or none, but nothing has written the table for weeks."));
    } else if (isFinished(newest)) {
      return judgeFirstOf(written)
          .map(
              found ->
                  found.state() == State.FAILED
                      ? found.until(
                          Math.max(clock.millis() + Pulse.WEEK, writtenAt(newest) + LAPSES + 1))
                      : found);
    }
    Both found = wasEmptied(newest) ? afterEmptying(newest) : whileFilling(written);
    long nextLook = clock.millis() + Longs.constrainToRange(age / 2, SETTLES, Phrases.DAY);
    return age > LAPSES ? found : found.map(one -> one.until(nextLook));
  }

  /** An earlier batch's rows do not vouch for one that has none yet. */
  private Both whileFilling(List<Batch> written) {
    Batch newest = written.get(0);
    List<Batch> finished = written.stream().filter(this::isFinished).toList();
    if (finished.isEmpty()) {
      return Both.alike(Finding.unknown(newest.label() + " may still be being filled."));
    }
    Finding noneYet =
        Finding.unknown(newest.label() + " has no rows so far, and may still be being filled.");
    return judgeFirstOf(finished)
        .map(
            found ->
                found.state() == State.PASSED && Objects.equals(newest.rows(), 0L)
                    ? noneYet
                    : found);
  }

  /** An empty partition also counts if a later one came before it could be judged. */
  private Both judgeFirstOf(List<Batch> newestFirst) {
    Batch first = newestFirst.get(0);
    Both found = judge(first);
    if (found.notEmpty().state() == State.FAILED) {
      return found;
    }
    return newestFirst.stream()
        .skip(1)
        .filter(one -> one.partition() != null && Objects.equals(one.rows(), 0L) && isFinished(one))
        .filter(
            one ->
                Math.abs(writtenAt(first) - writtenAt(one)) < SETTLES
                    || (one.runId() == null && one.equals(newestFirst.get(1))))
        .map(one -> judge(one).notEmpty())
        .filter(empty -> empty.state() == State.FAILED && !empty.quiet())
        .findFirst()
        .map(empty -> new Both(empty, found.usualCount()))
        .orElse(found);
  }

  /** With no run to say that it is done, too few rows count only once the files have been still. */
  private boolean isFinished(Batch batch) {
    return batch.complete()
        && (batch.runId() != null
            || !batch.fallsShort()
            || measuredAt.filter(time -> time - writtenAt(batch) >= SETTLES).isPresent());
  }

  private boolean wasEmptied(Batch batch) {
    return Objects.equals(batch.rows(), 0L)
        && Optional.ofNullable(batch.runId())
            .flatMap(new Works(sql, clock)::find)
            .filter(run -> run.succeeded() && run.writesTo(table.id()).noneMatch(Work.Put::fills))
            .isPresent();
  }

  /** A truncation that is not refilled has an alert of its own. */
  private Both afterEmptying(Batch batch) {
    boolean refilling =
        new RunFacts(sql)
            .latestFills(table.id(), 1).stream()
                .anyMatch(run -> new Fates(sql, clock).of(run).isOpen());
    Finding unknown =
        Finding.unknown(
            "It was created or emptied on "
                + Phrases.time(writtenAt(batch))
                + ", and has not been filled since.");
    return refilling || clock.millis() - writtenAt(batch) < SETTLES || batch.usual() == null
        ? Both.alike(unknown)
        : new Both(withHistory(batch).notEmpty().quietly().on(delivered(batch)), unknown);
  }

  private Both judge(Batch batch) {
    if (batch.rows() == null) {
      return Both.alike(
          Finding.unknown(
              "The rows of "
                  + batch.label()
                  + " were neither told by its runs nor measured since."));
    }
    boolean odd =
        batch.rows() == 0 || batch.level() == Batch.Level.LOW || batch.level() == Batch.Level.HIGH;
    RowHistory judged = odd ? withHistory(batch) : new RowHistory(batch, List.of());
    return new Both(judged.notEmpty(), judged.usualCount())
        .map(found -> found.on(delivered(batch)));
  }

  private RowHistory withHistory(Batch batch) {
    return new RowHistory(
        batch,
        history.get().stream()
            .dropWhile(one -> !one.label().equals(batch.label()))
            .skip(1)
            .toList());
  }

  private Finding.Delivered delivered(Batch batch) {
    long at = writtenAt(batch);
    return new Finding.Delivered(
        batch.label(),
        at,
        at - CAUSE_REACHES,
        batch.runId() == null ? measuredAt.orElse(at) : at,
        batch.runId());
  }

  private static long writtenAt(Batch batch) {
    return requireNonNull(batch.writtenAt()).toEpochMilli();
  }
}
