package dev.wakeline.collector.home;

import com.google.common.collect.Streams;
import dev.wakeline.collector.alerts.OpenAlerts;
import dev.wakeline.collector.delivery.Topic;
import dev.wakeline.collector.home.Concern.Kind;
import dev.wakeline.collector.home.Concern.Why;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.owners.Belongings;
import dev.wakeline.collector.quality.FailingChecks;
import dev.wakeline.collector.runs.FailedWrites;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What is wrong with a person's tables and jobs. It starts from the newest troubles and not from
 * the person's tables, of which an ETL account owns nearly all.
 */
final class TableConcerns {
  private static final Duration RUNS_LOOKED_BACK = Duration.ofDays(3);
  private static final int RUNS_SIFTED = 2_000;

  /** Of each kind. Reading one takes several queries. */
  private static final int MAX_READ = 50;

  private final Datasets datasets;
  private final Belongings belongings;
  private final OpenAlerts alerts;
  private final FailingChecks checks;
  private final FailedWrites writes;
  private final List<OpenAlerts.Heading> open;
  private final List<FailingChecks.Table> failing;
  private final List<FailedWrites.Suspect> suspects;
  private final Set<DatasetId> alertedOnHealth = new HashSet<>();
  private boolean leftUnread;

  TableConcerns(Sql sql, Clock clock, String person) {
    this.datasets = new Datasets(sql);
    this.belongings = new Belongings(sql, person);
    this.alerts = new OpenAlerts(sql, person);
    this.checks = new FailingChecks(sql);
    this.writes = new FailedWrites(sql, clock);
    this.open = alerts.headings(Attention.SIFTED);
    this.failing = checks.tables(Attention.SIFTED);
    this.suspects = writes.suspectsSince(clock.instant().minus(RUNS_LOOKED_BACK), RUNS_SIFTED);
  }

  /** At most this many of each kind. */
  List<Concern> find(int limit) {
    List<FailedWrites.Suspect> unwritten =
        suspects.stream().filter(suspect -> !suspect.writtenSince()).toList();
    Set<Urn> own =
        belongings.likelyAmong(
            Streams.concat(
                    open.stream().map(OpenAlerts.Heading::urn),
                    failing.stream().map(FailingChecks.Table::urn),
                    unwritten.stream().map(FailedWrites.Suspect::urn))
                .distinct()
                .toList());
    List<Concern> found = new ArrayList<>();
    worthReading(open.stream().filter(alert -> alert.mentionsPerson() || own.contains(alert.urn())))
        .flatMap(alert -> ofAlert(alert).stream())
        .limit(limit)
        .forEach(found::add);
    worthReading(failing.stream().distinct().filter(table -> own.contains(table.urn())))
        .flatMap(this::ofChecks)
        .limit(limit)
        .forEach(found::add);
    found.addAll(
        ofRuns(unwritten.stream().filter(suspect -> own.contains(suspect.urn())).toList(), limit));
    return found;
  }

  /** One for each table. Its further failures are not read, or its retries would hide the rest. */
  private Collection<Concern> ofRuns(List<FailedWrites.Suspect> likely, int limit) {
    Map<DatasetId, Concern> byTable = new LinkedHashMap<>();
    int read = 0;
    for (FailedWrites.Suspect suspect : likely) {
      if (byTable.size() == limit || byTable.containsKey(suspect.dataset())) {
        continue;
      } else if (++read > MAX_READ) {
        leftUnread = true;
        break;
      }
      ofRun(suspect).ifPresent(concern -> byTable.put(suspect.dataset(), concern));
    }
    return byTable.values();
  }

  private <T> Stream<T> worthReading(Stream<T> likely) {
    List<T> all = likely.toList();
    leftUnread |= all.size() > MAX_READ;
    return all.stream().limit(MAX_READ);
  }

  private Optional<Concern> ofAlert(OpenAlerts.Heading heading) {
    OpenAlerts.Open alert = alerts.read(heading);
    Optional<Why> why = whyOf(alert);
    if (why.isPresent() && alert.topic() == Topic.HEALTH) {
      alertedOnHealth.add(alert.dataset());
    }
    return why.map(
        reason ->
            new Concern(
                Kind.ALERT,
                reason,
                alert.high(),
                heading.urn().label(),
                heading.urn(),
                Long.toString(heading.id()),
                alert.summary(),
                alert.raisedAt()));
  }

  private Optional<Why> whyOf(OpenAlerts.Open alert) {
    if (datasets.find(alert.dataset()).filter(belongings::has).isPresent()) {
      return Optional.of(Why.OWNS_TABLE);
    } else if (alert.threatensJob()) {
      return Optional.of(Why.OWNS_JOB);
    }
    return alert.feedsTable() ? Optional.of(Why.OWNS_DOWNSTREAM) : Optional.empty();
  }

  /** An alert that is listed tells of the table's failing checks already. */
  private Stream<Concern> ofChecks(FailingChecks.Table table) {
    if (alertedOnHealth.contains(table.id()) || !belongings.has(datasets.get(table.id()))) {
      return Stream.empty();
    }
    return checks.on(table).stream()
        .map(
            check ->
                new Concern(
                    Kind.FAILING_CHECK,
                    Why.OWNS_TABLE,
                    /* high= */ false,
                    table.urn().label(),
                    table.urn(),
                    null,
                    check.evidence(),
                    check.since()));
  }

  private Optional<Concern> ofRun(FailedWrites.Suspect suspect) {
    Dataset table = datasets.get(suspect.dataset());
    return writes
        .failureOf(suspect)
        .filter(failure -> !table.dropped() && belongings.has(table))
        .map(
            failure ->
                new Concern(
                    Kind.FAILED_RUN,
                    Why.OWNS_TABLE,
                    /* high= */ true,
                    table.urn().label(),
                    table.urn(),
                    failure.runId(),
                    "A run failed to write it, and none has written it since.",
                    failure.startedAt()));
  }

  boolean areTruncated() {
    return leftUnread
        || open.size() == Attention.SIFTED
        || failing.size() == Attention.SIFTED
        || suspects.size() == RUNS_SIFTED;
  }

  int openAlerts() {
    return open.size();
  }

  int failingChecks() {
    return failing.size();
  }
}
