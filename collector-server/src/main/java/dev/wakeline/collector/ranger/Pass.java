package dev.wakeline.collector.ranger;

import dev.wakeline.collector.ranger.Ledger.Entry;
import dev.wakeline.collector.ranger.PolicyState.Status;
import dev.wakeline.collector.ranger.RangerFailure.Kind;
import dev.wakeline.collector.store.Database;
import java.time.Clock;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** One comparison of all that is wanted with what Ranger holds. */
final class Pass {
  private final RangerClient ranger;
  private final Database database;
  private final Clock clock;
  private final BooleanSupplier stopping;
  private final Set<String> unknownUsers = new HashSet<>();

  Pass(RangerClient ranger, Database database, Clock clock, BooleanSupplier stopping) {
    this.ranger = ranger;
    this.database = database;
    this.clock = clock;
    this.stopping = stopping;
  }

  /** False if Ranger is unavailable. */
  boolean run(Map<String, String> services, Map<PolicyKey, WantedPolicy> wanted) {
    List<Entry> entries = database.read(sql -> new Ledger(sql).entries());
    try {
      boolean admin = ranger.isAdmin();
      // Access is taken away before any is given.
      for (Entry entry : entries) {
        if (entry.outcome().status() == Status.REMOVING && !stopping.getAsBoolean()) {
          withdraw(entry);
        }
      }
      for (Map.Entry<String, String> service : services.entrySet()) {
        List<Entry> ofCluster =
            entries.stream().filter(entry -> entry.cluster().equals(service.getKey())).toList();
        keepAll(service.getKey(), service.getValue(), ofCluster, wanted, admin);
      }
      return true;
    } catch (RangerFailure failure) {
      database.change(sql -> new Links(sql).allFailed(failure.reason(), clock.instant()));
      return false;
    }
  }

  /** Only takes access away: the policies that are to go, and all but these users of the others. */
  void revoke(Map<PolicyKey, List<String>> entitled) {
    try {
      for (Entry entry : database.read(sql -> new Ledger(sql).entries())) {
        List<String> users = entitled.get(entry.key());
        if (stopping.getAsBoolean()) {
          return;
        } else if (entry.outcome().status() == Status.REMOVING) {
          withdraw(entry);
        } else if (users != null) {
          confine(entry, users);
        }
      }
    } catch (RangerFailure failure) {
      database.change(sql -> new Links(sql).allFailed(failure.reason(), clock.instant()));
    }
  }

  private void confine(Entry entry, List<String> users) throws RangerFailure {
    try {
      keeper(entry).confineTo(users);
    } catch (RangerFailure failure) {
      conclude(entry, new Outcome(Status.WAITING, reasonIfLocal(failure)));
    }
  }

  private void withdraw(Entry entry) throws RangerFailure {
    try {
      if (keeper(entry).withdraw()) {
        database.change(sql -> new Ledger(sql).forget(entry.key()));
      }
    } catch (RangerFailure failure) {
      conclude(entry, new Outcome(Status.REMOVING, reasonIfLocal(failure)));
    }
  }

  private void keepAll(
      String cluster,
      String service,
      List<Entry> entries,
      Map<PolicyKey, WantedPolicy> wanted,
      boolean admin)
      throws RangerFailure {
    List<HeldPolicy> held;
    Hindrances hindrances;
    try {
      held = ranger.policiesOf(service, PolicyContent.NO_ZONE);
      hindrances = new Hindrances(ranger.zonesOf(service).orElse(null), held);
    } catch (RangerFailure failure) {
      if (failure.kind() == Kind.UNAVAILABLE) {
        throw failure;
      }
      database.change(sql -> new Links(sql).failed(cluster, failure.reason(), clock.instant()));
      return;
    }
    Listing listing = new Listing(service, held);
    for (Entry entry : entries) {
      WantedPolicy policy = wanted.get(entry.key());
      if (policy != null && !stopping.getAsBoolean()) {
        keep(entry, policy, listing, hindrances);
      }
    }
    database.change(
        sql -> {
          Map<Claim.Seen, PolicyKey> ours = new Policies(sql).ownersOf(held);
          List<Long> strays =
              held.stream()
                  .filter(policy -> policy.hasOurLabel() && !ours.containsKey(policy.seen()))
                  .map(HeldPolicy::id)
                  .toList();
          new Links(sql).reached(cluster, admin, strays, clock.instant());
        });
  }

  private void keep(Entry entry, WantedPolicy policy, Listing listing, Hindrances hindrances)
      throws RangerFailure {
    Outcome outcome;
    try {
      outcome = hindrances.qualify(keeper(entry).keep(policy, listing), policy);
    } catch (RangerFailure failure) {
      Status status = failure.kind() == Kind.REFUSED ? Status.REFUSED : Status.WAITING;
      outcome = new Outcome(status, reasonIfLocal(failure));
    }
    conclude(entry, outcome);
    if (entry.again() && outcome.status() != Status.WAITING) {
      database.change(sql -> new Ledger(sql).clearAgain(entry.key()));
    }
  }

  /** A failure that is one policy's own holds up no other. */
  private static String reasonIfLocal(RangerFailure failure) throws RangerFailure {
    if (failure.kind() == Kind.UNAVAILABLE) {
      throw failure;
    }
    return failure.reason();
  }

  private Keeper keeper(Entry entry) {
    return new Keeper(
        ranger,
        clock,
        entry,
        unknownUsers,
        claim -> database.change(sql -> new Ledger(sql).save(entry.key(), claim.orElse(null))));
  }

  private void conclude(Entry entry, Outcome outcome) {
    if (!outcome.equals(entry.outcome())) {
      database.change(sql -> new Ledger(sql).conclude(entry.key(), outcome, clock.instant()));
    }
  }
}
