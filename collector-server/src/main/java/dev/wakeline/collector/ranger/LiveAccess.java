package dev.wakeline.collector.ranger;

import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.ranger.PolicyContent.Resource;
import dev.wakeline.collector.store.Database;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Asks Ranger now, and keeps nothing. It may take seconds, so call it outside any transaction. */
public final class LiveAccess {
  public static final String NO_ADMIN =
      "Wakeline's account is no admin of Ranger, so policies may be missing.";

  private static final Duration PATIENCE = Duration.ofSeconds(4);
  private static final int QUESTIONS_AT_ONCE = 8;

  private interface Question {
    List<HeldPolicy> ask(RangerClient ranger, String service) throws RangerFailure;
  }

  private interface Reading<T> {
    Stream<T> of(PolicyContent content, LivePolicy policy);
  }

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

  /** Whether a policy on this dataset has a Ranger to go to. This asks nobody. */
  public boolean governs(Urn dataset) {
    return dataset.isInMetastore() && services.containsKey(dataset.authority());
  }

  /** Every access policy that covers the table, those that do not act now included. */
  public Live<TablePolicy> whoHas(Urn table) {
    if (!table.isInMetastore()) {
      return Live.unknown("Only the policies on Hive tables are read from Ranger.");
    }
    TableName name = TableName.of(table);
    return ask(
        table.authority(),
        RangerClient::policiesOf,
        (content, policy) ->
            Reach.covering(content, name)
                .filter(any -> content.policyType() == PolicyContent.ACCESS)
                .map(resources -> onColumns(policy, resources.get(PolicyContent.COLUMN))),
        held -> accessCaveats(held, name));
  }

  private static TablePolicy onColumns(LivePolicy policy, @Nullable Resource columns) {
    return columns == null
        ? new TablePolicy(policy, List.of(), /* exceptColumns= */ false)
        : new TablePolicy(policy, columns.values(), columns.isExcludes());
  }

  private static List<String> accessCaveats(List<HeldPolicy> held, TableName table) {
    List<String> caveats = new ArrayList<>();
    caveats.add("The members of groups and roles are not listed, and tag policies are not read.");
    if (held.stream().anyMatch(policy -> !policy.content().zoneName().isEmpty())) {
      caveats.add(
          "This service has security zones. If the table is in one, only that zone's policies count.");
    }
    if (held.stream()
        .map(HeldPolicy::content)
        .filter(content -> content.policyType() == PolicyContent.ROW_FILTER && content.isEnabled())
        .anyMatch(content -> Reach.covering(content, table).findAny().isPresent())) {
      caveats.add("A row filter may hide some rows of this table.");
    }
    return caveats;
  }

  /** Every masking policy of the cluster, once for each column that it names. */
  public Live<ColumnMask> masks(String cluster) {
    return ask(
        cluster,
        RangerClient::masksOf,
        (content, policy) ->
            Listing.columnsMaskedBy(content)
                .map(
                    names ->
                        new ColumnMask(
                            Urn.stored(
                                "hive://%s/%s.%s".formatted(cluster, names.get(0), names.get(1))),
                            names.get(2),
                            policy)),
        held -> List.of("Masks that come from tag policies are not read."));
  }

  private <T> Live<T> ask(
      String cluster,
      Question question,
      Reading<T> reading,
      Function<List<HeldPolicy>, List<String>> caveatsOf) {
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
      List<HeldPolicy> held = question.ask(hurried, service);
      List<String> caveats = new ArrayList<>(caveatsOf.apply(held));
      if (!complete) {
        caveats.add(0, NO_ADMIN);
      }
      return new Live<>(read(held, reading), null, complete, List.copyOf(caveats));
    } catch (RangerFailure failure) {
      return Live.unknown(failure.reason());
    } finally {
      questions.release();
    }
  }

  private <T> List<T> read(List<HeldPolicy> held, Reading<T> reading) {
    Map<Claim.Seen, PolicyKey> ours = database.read(sql -> new Policies(sql).ownersOf(held));
    return held.stream()
        .flatMap(
            policy ->
                reading.of(
                    policy.content(),
                    LivePolicy.of(policy, ours.get(policy.seen()), clock.instant())))
        .toList();
  }
}
