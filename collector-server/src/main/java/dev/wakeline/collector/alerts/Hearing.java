package dev.wakeline.collector.alerts;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.base.Stopwatch;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.changes.Actor;
import dev.wakeline.collector.changes.ChangeLog;
import dev.wakeline.collector.changes.Verdicts;
import dev.wakeline.collector.identity.Change;
import dev.wakeline.collector.identity.Trust;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One round of judging: rulings are made on a snapshot, and then carried out in one transaction.
 */
final class Hearing {
  private static final Logger LOG = LoggerFactory.getLogger(Hearing.class);
  private static final Duration AFTER_A_FAILURE = Duration.ofMinutes(1);

  /** Changes that share one ruling, the first of them standing for all. */
  private record Case(List<Docket.Entry> entries, List<Change> changes, Ruling ruling) {}

  private final List<Case> cases = new ArrayList<>();
  private final Clock clock;

  /**
   * What is left of a burst after {@code patience} stays on the docket, so that it holds up no
   * other change for longer, and a stop loses little.
   */
  Hearing(Sql sql, Clock clock, Duration patience) {
    this.clock = clock;
    ChangeLog log = new ChangeLog(sql);
    Map<Change, Docket.Entry> entries = new HashMap<>();
    for (Docket.Entry entry : new Docket(sql).ready(clock)) {
      log.find(entry.change())
          .ifPresentOrElse(
              change -> entries.put(change, entry),
              () -> cases.add(new Case(List.of(entry), List.of(), new Ruling.Forget())));
    }
    Judge judge = new Judge(sql, clock);
    Map<Object, List<Change>> alike =
        entries.keySet().stream()
            .sorted(Comparator.comparingLong(Change::time).thenComparing(Change::place))
            .collect(groupingBy(Hearing::caseOf, LinkedHashMap::new, toList()));
    Stopwatch taken = Stopwatch.createStarted();
    for (List<Change> changes : alike.values()) {
      Change first = changes.get(0);
      boolean hasTime = cases.isEmpty() || taken.elapsed().compareTo(patience) < 0;
      if (hasTime || Waits.burstOf(first).isEmpty()) {
        cases.add(
            new Case(changes.stream().map(entries::get).toList(), changes, rule(judge, first)));
      }
    }
  }

  /** A metastore may report each of 10,000 dropped or truncated partitions by itself. */
  private static Object caseOf(Change change) {
    return change.detail().partitionCount() > 0 && change.confirmed()
        ? Arrays.asList(
            change.name(),
            change.kind(),
            Actor.of(change),
            change.time() / Trust.MAX_SKEW.toMillis())
        : change;
  }

  private Ruling rule(Judge judge, Change change) {
    try {
      return judge.ruleOn(change);
    } catch (RuntimeException failure) {
      report(failure);
      return afterAFailure();
    }
  }

  private static void report(RuntimeException failure) {
    if (Database.isOutage(failure)) {
      throw failure;
    }
    LOG.error("A change could not be judged, and will be tried again.", failure);
  }

  private Ruling afterAFailure() {
    return new Ruling.Wait(clock.millis() + AFTER_A_FAILURE.toMillis());
  }

  boolean isEmpty() {
    return cases.isEmpty();
  }

  /**
   * All in one transaction, so that the round makes one digest. A case that fails holds up no
   * other.
   */
  void carryOut(Database database) {
    if (!attempt(database, cases)) {
      for (Case one : cases) {
        if (!attempt(database, List.of(one))) {
          attempt(database, List.of(new Case(one.entries(), one.changes(), afterAFailure())));
        }
      }
    }
  }

  @CanIgnoreReturnValue
  private boolean attempt(Database database, List<Case> some) {
    try {
      database.change(sql -> some.forEach(one -> carryOut(sql, one)));
      return true;
    } catch (RuntimeException failure) {
      report(failure);
      return false;
    }
  }

  /** Leaves alone a change that has become another since. */
  private void carryOut(Sql sql, Case one) {
    Docket docket = new Docket(sql);
    if (!one.entries().stream().allMatch(docket::holds)) {
      return;
    }
    if (one.ruling() instanceof Ruling.Wait wait) {
      one.entries().forEach(entry -> docket.postpone(entry, wait.until()));
    } else {
      one.entries().forEach(docket::remove);
      record(sql, one.changes(), one.ruling());
    }
  }

  private void record(Sql sql, List<Change> changes, Ruling ruling) {
    Verdicts verdicts = new Verdicts(sql);
    Alerts alerts = new Alerts(sql);
    if (ruling instanceof Ruling.Suppress suppress) {
      changes.forEach(change -> verdicts.suppress(change, suppress.rule()));
    } else if (ruling instanceof Ruling.Join join) {
      alerts.follow(join.alertId(), changes.get(0));
      new Rollouts(sql).join(join.alertId(), changes.get(0));
      verdicts.tell(changes, join.alertId());
    } else if (ruling instanceof Ruling.Raise raise) {
      Change change = changes.get(0);
      verdicts.tell(
          changes,
          alerts
              .ofSameOccasion(change)
              .orElseGet(
                  () -> new Rollouts(sql).tell(raise.alert(), change, new Herald(sql, clock))));
    }
  }
}
