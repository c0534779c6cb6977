package dev.wakeline.collector.quality;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import dev.wakeline.collector.alerts.HealthAlert;
import dev.wakeline.collector.alerts.Herald;
import dev.wakeline.collector.alerts.Symptom;
import dev.wakeline.collector.alerts.Watch;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Trust;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.lineage.Direction;
import dev.wakeline.collector.lineage.LineageGraph;
import dev.wakeline.collector.lineage.LineageQuery;
import dev.wakeline.collector.lineage.LineageWalk;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Raises an alert for each new failure, unless one on a table upstream stands for it. */
public final class AnnouncementDuty implements Watch.Duty {
  private static final int TABLES_AT_ONCE = 200;
  private static final LineageQuery UPSTREAM = new LineageQuery(Direction.UP, 30, 300, null, false);

  /**
   * For a verdict on a table upstream, which is allowed more slack or is further down the docket.
   */
  private static final long LONGEST_WAIT = Phrases.HOUR;

  private record Above(Dataset table, Result result) {}

  private final Clock clock;

  public AnnouncementDuty(Clock clock) {
    this.clock = clock;
  }

  @Override
  public List<Watch.Case> due(Sql sql) {
    long now = clock.millis();
    return new Results(sql)
        .toAnnounce(now, TABLES_AT_ONCE).stream()
            .map(
                id ->
                    new Watch.Case(
                        () -> ruleOn(id, sql, now),
                        writing -> hold(id, writing, now + LONGEST_WAIT)))
            .toList();
  }

  private static List<Result> unannounced(DatasetId table, Sql sql) {
    return new Results(sql).of(table).stream().filter(result -> result.alertDue() != null).toList();
  }

  private static void hold(DatasetId table, Sql sql, long until) {
    unannounced(table, sql).forEach(result -> new Results(sql).put(table, result.heldUntil(until)));
  }

  private Consumer<Sql> ruleOn(DatasetId id, Sql sql, long now) {
    Dataset table = new Datasets(sql).find(id).filter(found -> !found.dropped()).orElse(null);
    if (table == null) {
      return writing ->
          unannounced(id, writing)
              .forEach(result -> new Results(writing).forget(id, result.name()));
    }
    List<Result> failures = unannounced(id, sql);
    List<DatasetId> upstream =
        LineageWalk.from(table, UPSTREAM, sql).nodes().stream()
            .skip(1)
            .map(LineageGraph.Node::id)
            .toList();
    List<Above> above =
        Lists.reverse(upstream).stream()
            .flatMap(
                other ->
                    new Results(sql)
                        .of(other).stream()
                            .map(result -> new Above(new Datasets(sql).get(other), result)))
            .toList();
    List<Result> own = new ArrayList<>();
    Consumer<Sql> ruling = writing -> {};
    for (Result failure : failures) {
      Optional<Above> cause =
          above.stream()
              .filter(
                  other ->
                      other.result().fails()
                          && !other.result().finding().quiet()
                          && mayExplain(other.result(), failure))
              .min(Comparator.comparingLong(other -> other.result().about().at()));
      if (cause.isPresent()) {
        ruling = ruling.andThen(passOn(table, failure, cause.get(), sql));
      } else if (now - failure.since() < LONGEST_WAIT
          && awaitsUpstream(failure, upstream, above, sql, now)) {
        ruling =
            ruling.andThen(
                writing ->
                    new Results(writing)
                        .change(
                            id, failure.name(), result -> result.heldUntil(now + Phrases.MINUTE)));
      } else {
        own.add(failure);
      }
    }
    return own.isEmpty() ? ruling : ruling.andThen(raising(table, own, sql));
  }

  /** A rule that someone asked for is never another table's doing. Low rows do not explain none. */
  private static boolean mayExplain(Result above, Result failure) {
    Finding.Delivered theirs = above.finding().about();
    return failure.symptom() != Symptom.Kind.RULE_BROKEN
        && (above.symptom() == failure.symptom() || above.symptom() == Symptom.Kind.EMPTY)
        && theirs != null
        && theirs.at() > failure.about().causedSince()
        && theirs.at() <= failure.about().at() + Trust.MAX_SKEW.toMillis();
  }

  private static boolean awaitsUpstream(
      Result failure, List<DatasetId> upstream, List<Above> above, Sql sql, long now) {
    return failure.symptom() != Symptom.Kind.RULE_BROKEN
        && (upstream.stream().anyMatch(other -> new QualityDocket(sql).isDue(other, now))
            || above.stream()
                .map(Above::result)
                .anyMatch(
                    result ->
                        result.symptom() == Symptom.Kind.STALE && mayExplain(result, failure)));
  }

  /** The cause may have failed in silence, as one does that has never been seen to pass. */
  private Consumer<Sql> passOn(Dataset table, Result failure, Above cause, Sql sql) {
    Consumer<Sql> telling =
        cause.result().told() ? writing -> {} : raising(cause.table(), failuresOf(cause, sql), sql);
    Urn root = requireNonNullElse(cause.result().cause(), cause.table().urn());
    // In a cycle each is the other's cause, and the first to be named has the alert.
    return writing -> {
      if (isUntold(table.id(), failure, writing)) {
        telling.accept(writing);
        new Results(writing).change(table.id(), failure.name(), result -> result.toldOf(root));
      }
    };
  }

  private static List<Result> failuresOf(Above cause, Sql sql) {
    return Stream.concat(Stream.of(cause.result()), unannounced(cause.table().id(), sql).stream())
        .distinct()
        .toList();
  }

  private static boolean isUntold(DatasetId table, Result failure, Sql sql) {
    return new Results(sql)
        .of(table).stream()
            .anyMatch(result -> result.name().equals(failure.name()) && !result.told());
  }

  /** One alert holds all that has newly failed on a table, the gravest first. */
  private Consumer<Sql> raising(Dataset table, List<Result> failures, Sql sql) {
    List<Result> sorted =
        failures.stream()
            .sorted(
                Comparator.comparing((Result result) -> !result.symptom().isHigh())
                    .thenComparing(Result::symptom))
            .toList();
    Result first = sorted.get(0);
    Set<String> said = new HashSet<>();
    List<String> lines =
        sorted.stream()
            .filter(
                result ->
                    said.add(
                        result.symptom() == Symptom.Kind.RULE_BROKEN
                            ? result.name()
                            : result.finding().evidence()))
            .map(AnnouncementDuty::line)
            .toList();
    HealthAlert alert =
        HealthAlert.of(
            table,
            new Symptom(
                first.symptom(),
                lines,
                Instant.ofEpochMilli(first.about().seenAt()),
                first.about().runId()),
            sql,
            clock);
    return writing -> {
      if (failures.stream().anyMatch(failure -> isUntold(table.id(), failure, writing))) {
        new Herald(writing, clock).raise(alert, table.id());
        failures.forEach(
            failure ->
                new Results(writing)
                    .change(table.id(), failure.name(), result -> result.toldOf(null)));
      }
    };
  }

  private static String line(Result failure) {
    String fault =
        switch (failure.symptom()) {
          case STALE -> "It is stale.";
          case EMPTY -> "It is empty.";
          case ROW_COUNT -> "Its row count is unusual.";
          default -> "The rule \"" + failure.title() + "\" is broken.";
        };
    return fault + " " + failure.finding().evidence();
  }
}
