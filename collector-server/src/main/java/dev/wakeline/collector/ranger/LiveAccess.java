package dev.wakeline.collector.ranger;

import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.ranger.PolicyContent.Resource;
import dev.wakeline.collector.ranger.WantedPolicy.Scope;
import dev.wakeline.collector.store.Database;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Asks Ranger now, and keeps nothing. It may take seconds, so call it outside any transaction. */
public final class LiveAccess {
  public static final String NO_ADMIN =
      "Wakeline's account is no admin of Ranger, so policies may be missing.";

  private static final Duration PATIENCE = Duration.ofSeconds(4);
  private static final int QUESTIONS_AT_ONCE = 8;

  private interface Question<T> {
    Answer<T> ask(RangerClient ranger, String service, Zones zones) throws RangerFailure;
  }

  private record Answer<T>(List<T> items, List<String> caveats) {}

  private final Map<String, String> services;
  private final @Nullable RangerClient ranger;
  private final Database database;
  private final Clock clock;

  /** So that a Ranger that hangs cannot take all of the server's threads. */
  private final Semaphore questions = new Semaphore(QUESTIONS_AT_ONCE);

  public LiveAccess(@Nullable RangerSettings settings, Database database, Clock clock) {
    this.services = settings == null ? Map.of() : settings.services();
    this.ranger = settings == null ? null : new RangerClient(settings);
    this.database = database;
    this.clock = clock;
  }

  /** Every access policy that covers the table, those that do not act now included. */
  public Live<TablePolicy> whoHas(Urn table) {
    if (!table.isInMetastore()) {
      return Live.unknown("Only the policies on Hive tables are read from Ranger.");
    }
    return ask(
        table.authority(), (client, service, zones) -> accessTo(table, client, service, zones));
  }

  private Answer<TablePolicy> accessTo(Urn table, RangerClient client, String service, Zones zones)
      throws RangerFailure {
    TableName name = TableName.of(table);
    Scope scope = Scope.of(table, List.of());
    List<String> counting = new ArrayList<>(zones.meeting(scope));
    List<String> caveats = new ArrayList<>();
    caveats.add("The members of groups and roles are not listed, and tag policies are not read.");
    if (zones.holding(scope).isPresent()) {
      caveats.add(
          "The table is in the security zone %s, so only that zone's policies count."
              .formatted(counting.get(0)));
    } else {
      counting.forEach(
          zone ->
              caveats.add(
                  "Some columns are in the security zone %s, and on those only that zone's policies count."
                      .formatted(zone)));
      counting.add(0, PolicyContent.NO_ZONE);
    }
    List<HeldPolicy> covering = new ArrayList<>();
    for (String zone : counting) {
      client.policiesOf(service, zone).stream()
          .filter(policy -> Reach.covering(policy.content(), name).findAny().isPresent())
          .forEach(covering::add);
    }
    if (covering.stream()
        .map(HeldPolicy::content)
        .anyMatch(
            content -> content.policyType() == PolicyContent.ROW_FILTER && content.isEnabled())) {
      caveats.add("A row filter may hide some rows of this table.");
    }
    covering.removeIf(policy -> policy.content().policyType() != PolicyContent.ACCESS);
    return new Answer<>(
        read(
            covering,
            (content, policy) ->
                Reach.covering(content, name)
                    .map(resources -> onColumns(policy, resources.get(PolicyContent.COLUMN)))),
        caveats);
  }

  private static TablePolicy onColumns(LivePolicy policy, @Nullable Resource columns) {
    return columns == null
        ? new TablePolicy(policy, List.of(), /* exceptColumns= */ false)
        : new TablePolicy(policy, columns.values(), columns.isExcludes());
  }

  /** Every masking policy of the cluster, once for each column that it names in its own zone. */
  public Live<ColumnMask> masks(String cluster) {
    return ask(cluster, (client, service, zones) -> masksIn(cluster, client, service, zones));
  }

  private Answer<ColumnMask> masksIn(
      String cluster, RangerClient client, String service, Zones zones) throws RangerFailure {
    List<HeldPolicy> held = new ArrayList<>(client.masksOf(service, PolicyContent.NO_ZONE));
    for (String zone : zones.names()) {
      held.addAll(client.masksOf(service, zone));
    }
    List<ColumnMask> masks =
        read(
            held,
            (content, policy) ->
                Listing.columnsMaskedBy(content)
                    .map(names -> maskOn(cluster, names, policy))
                    .filter(mask -> zoneOf(mask, zones).equals(content.zoneName())));
    return new Answer<>(masks, List.of("Masks that come from tag policies are not read."));
  }

  private static ColumnMask maskOn(String cluster, List<String> names, LivePolicy policy) {
    Urn table = Urn.stored("hive://%s/%s.%s".formatted(cluster, names.get(0), names.get(1)));
    return new ColumnMask(table, names.get(2), policy);
  }

  private static String zoneOf(ColumnMask mask, Zones zones) {
    return zones
        .holding(Scope.of(mask.table(), List.of(mask.column())))
        .orElse(PolicyContent.NO_ZONE);
  }

  private <T> Live<T> ask(String cluster, Question<T> question) {
    String service = services.get(cluster);
    if (ranger == null || service == null) {
      return Live.unknown(ranger == null ? Policies.NO_RANGER : Policies.NO_SERVICE);
    }
    if (!questions.tryAcquire()) {
      return Live.unknown("Too many questions to Ranger are open. Try again in a moment.");
    }
    try {
      RangerClient hurried = ranger.within(PATIENCE);
      boolean complete = hurried.isAdmin();
      Optional<Zones> zones = hurried.zonesOf(service);
      if (zones.isEmpty()) {
        return Live.unknown(RangerClient.ZONES_HIDDEN);
      }
      Answer<T> answer = question.ask(hurried, service, zones.get());
      List<String> caveats = new ArrayList<>(answer.caveats());
      if (!complete) {
        caveats.add(0, NO_ADMIN);
      }
      return new Live<>(answer.items(), null, complete, List.copyOf(caveats));
    } catch (RangerFailure failure) {
      return Live.unknown(failure.reason());
    } finally {
      questions.release();
    }
  }

  private <T> List<T> read(
      List<HeldPolicy> held, BiFunction<PolicyContent, LivePolicy, Stream<T>> reading) {
    Map<Claim.Seen, PolicyKey> ours = database.read(sql -> new Policies(sql).ownersOf(held));
    return held.stream()
        .flatMap(
            policy ->
                reading.apply(
                    policy.content(),
                    LivePolicy.of(policy, ours.get(policy.seen()), clock.instant())))
        .toList();
  }
}
