package dev.wakeline.collector.ranger;

import static java.util.stream.Collectors.toMap;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.ingest.EventLog;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Loop;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** One thread that makes Ranger hold exactly the wanted ones among the policies that we made. */
public final class Reconciler implements AutoCloseable {
  private static final Duration BETWEEN_PASSES = Duration.ofMinutes(1);
  private static final Duration WHILE_UNAVAILABLE = Duration.ofSeconds(15);
  private static final Duration WHILE_BEHIND = Duration.ofMillis(250);

  private final Map<String, String> services;
  private final @Nullable RangerClient ranger;
  private final List<PolicySource> sources;
  private final Database database;
  private final Clock clock;
  private final Loop loop =
      new Loop("wakeline-ranger", "Cannot bring Ranger's policies up to date.", this::catchUp);

  /** The end of the log when the present wait for the projector began. */
  private OptionalLong awaited = OptionalLong.empty();

  /** With no settings it does nothing, and every policy is "not connected". */
  public Reconciler(
      @Nullable RangerSettings settings,
      List<PolicySource> sources,
      Database database,
      Clock clock) {
    this.services = settings == null ? Map.of() : settings.services();
    this.ranger = settings == null ? null : new RangerClient(settings);
    this.sources = sources;
    this.database = database;
    this.clock = clock;
    database.change(sql -> new Links(sql).connect(services));
  }

  public void start() {
    if (ranger != null) {
      loop.start();
    }
  }

  /** To be called once a decision is committed. */
  public void wake() {
    loop.wake();
  }

  /** Makes one pass in the caller's thread, and returns when the next is due. */
  @CanIgnoreReturnValue
  public synchronized Duration catchUp() {
    if (ranger == null) {
      return BETWEEN_PASSES;
    }
    Optional<Map<String, List<WantedPolicy>>> byKind = database.read(this::wantedIfCaughtUp);
    if (byKind.isEmpty()) {
      return WHILE_BEHIND;
    }
    Map<PolicyKey, WantedPolicy> wanted = new HashMap<>();
    byKind
        .get()
        .forEach(
            (kind, policies) -> {
              database.change(sql -> new Ledger(sql).want(kind, policies, clock.instant()));
              policies.forEach(policy -> wanted.put(new PolicyKey(kind, policy.key()), policy));
            });
    boolean reached = new Pass(ranger, database, clock, loop::stopping).run(services, wanted);
    return reached ? BETWEEN_PASSES : WHILE_UNAVAILABLE;
  }

  /**
   * Halfway through a rebuild the catalog lacks tables, labels and renames, so what follows from it
   * is wrong. Events that came after the wait began are not waited for, or a busy site would
   * starve.
   */
  private Optional<Map<String, List<WantedPolicy>>> wantedIfCaughtUp(Sql sql) {
    EventLog log = new EventLog(sql);
    long end = awaited.orElseGet(log::end);
    if (!log.isAppliedUpTo(end)) {
      awaited = OptionalLong.of(end);
      return Optional.empty();
    }
    awaited = OptionalLong.empty();
    return Optional.of(
        sources.stream()
            .collect(toMap(PolicySource::kind, source -> source.wanted(sql, clock.instant()))));
  }

  @Override
  public void close() {
    loop.close();
  }
}
