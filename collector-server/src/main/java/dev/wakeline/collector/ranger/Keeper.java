package dev.wakeline.collector.ranger;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Ascii;
import com.google.common.collect.Sets;
import dev.wakeline.collector.ranger.PolicyState.Status;
import dev.wakeline.collector.ranger.RangerFailure.Kind;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes every write to one policy in Ranger, and only ever to the one that its claim covers. */
final class Keeper {
  private static final int MAX_DELAY_SECONDS = 100;
  private static final int MAX_DESCRIPTION_LENGTH = 1_000;

  /** How long a request that was given up on may still take effect. */
  private static final Duration IN_FLIGHT = Duration.ofMinutes(10);

  private final RangerClient ranger;
  private final Clock clock;
  private final Ledger.Entry entry;
  private final Set<String> unknownUsers;
  private final Consumer<Optional<Claim>> store;
  private Optional<Claim> stored;

  /**
   * Makes one for one pass.
   *
   * @param unknownUsers those whom Ranger has refused in this pass; it adds to them
   * @param store makes a claim durable
   */
  Keeper(
      RangerClient ranger,
      Clock clock,
      Ledger.Entry entry,
      Set<String> unknownUsers,
      Consumer<Optional<Claim>> store) {
    this.ranger = ranger;
    this.clock = clock;
    this.entry = entry;
    this.unknownUsers = unknownUsers;
    this.store = store;
    this.stored = Optional.ofNullable(entry.claim());
  }

  Outcome keep(WantedPolicy wanted, Listing listing) throws RangerFailure {
    Optional<String> misread = wanted.scope().misread();
    boolean moved = stored.filter(claim -> !claim.service().equals(listing.service())).isPresent();
    if ((misread.isPresent() || moved) && !withdraw()) {
      return new Outcome(Status.WAITING, null);
    }
    if (misread.isPresent()) {
      return Outcome.refused(
          "Ranger would read the name \"%s\" as more than itself.".formatted(misread.get()));
    }
    if (stored.isEmpty()) {
      return create(wanted, Claim.fresh(listing.service(), entry.key()), listing);
    }
    Claim claim = stored.get();
    // The list is enough to see that all is well, but too old to base a write on.
    Optional<HeldPolicy> held = listing.of(claim).filter(listed -> holds(listed, wanted, claim));
    if (held.isEmpty()) {
      held = lookUp(claim);
    }
    if (held.isPresent()) {
      return isOursToWrite(held.get(), wanted, claim)
          ? write(wanted, claim.holding(held.get()), held.get())
          : narrow(wanted, claim.found(held.get()), held.get());
    }
    if (claim.seen() == null) {
      return create(wanted, claim, listing);
    }
    return claim.deleting() || entry.again()
        ? create(wanted, Claim.fresh(listing.service(), entry.key()), listing)
        : Outcome.overruled("It was deleted in Ranger.");
  }

  private boolean isOursToWrite(HeldPolicy held, WantedPolicy wanted, Claim claim) {
    return entry.again() || claim.versions().contains(held.content()) || holds(held, wanted, claim);
  }

  private boolean holds(HeldPolicy held, WantedPolicy wanted, Claim claim) {
    boolean described =
        entry.outcome().status() != Status.WAITING
            || held.description().equals(description(wanted));
    return described && held.content().equals(draft(wanted, claim));
  }

  private Outcome create(WantedPolicy wanted, Claim claim, Listing listing) throws RangerFailure {
    Optional<HeldPolicy> rival = listing.otherMaskOn(wanted);
    return rival.isPresent()
        ? Outcome.refused(
            "Policy %d in Ranger already has a mask for this column.".formatted(rival.get().id()))
        : write(wanted, claim, null);
  }

  /** Each refusal that has a way round changes the draft, which is then tried again. */
  private Outcome write(WantedPolicy wanted, Claim first, @Nullable HeldPolicy held)
      throws RangerFailure {
    Claim claim = first;
    while (true) {
      PolicyContent draft = draft(wanted, claim);
      if (held == null ? draft.saysNothing() : holds(held, wanted, claim)) {
        save(claim);
        return outcome(wanted, draft);
      }
      save(claim.sending(draft, clock.instant()));
      HeldPolicy answer;
      try {
        answer =
            held == null
                ? ranger.create(claim.service(), claim.name(), description(wanted), draft)
                : ranger.update(held, description(wanted), draft);
      } catch (RangerFailure failure) {
        if (failure.kind() == Kind.REFUSED) {
          save(claim);
        }
        claim = wayRound(failure, claim, draft);
        continue;
      }
      Claim sent = claim.sending(draft, clock.instant()).found(answer);
      save(sent);
      HeldPolicy readBack = readBack(sent);
      if (!readBack.content().equals(draft)) {
        return edited(readBack);
      }
      save(sent.holding(readBack));
      return outcome(wanted, draft);
    }
  }

  private Claim wayRound(RangerFailure failure, Claim claim, PolicyContent draft)
      throws RangerFailure {
    Optional<String> stranger = failure.unknownUser().filter(usersOf(draft)::contains);
    if (stranger.isPresent()) {
      unknownUsers.add(stranger.get());
      return claim;
    }
    if (failure.isResourceTaken()
        && draft.policyType() == PolicyContent.ACCESS
        && claim.delaySeconds() < MAX_DELAY_SECONDS) {
      return claim.delayed();
    }
    throw failure;
  }

  /** Somebody's edit stands. But it must not shield what we gave and no longer want to give. */
  private Outcome narrow(WantedPolicy wanted, Claim claim, HeldPolicy held) throws RangerFailure {
    save(claim);
    takeOut(claim.usersBeyond(draft(wanted, claim)), claim, held);
    return edited(held);
  }

  /** Takes out the users whom we put in, but for these. It gives nothing. */
  void confineTo(List<String> entitled) throws RangerFailure {
    if (stored.isEmpty()) {
      return;
    }
    Set<String> gone = Sets.difference(stored.get().users(), Set.copyOf(entitled));
    Optional<HeldPolicy> held = gone.isEmpty() ? Optional.empty() : lookUp(stored.get());
    if (held.isPresent()) {
      Claim claim = stored.get().found(held.get());
      PolicyContent content = held.get().content();
      if (claim.versions().contains(content)) {
        save(claim.sending(content.without(gone), clock.instant()));
      }
      takeOut(gone, claim, held.get());
    }
  }

  private void takeOut(Set<String> users, Claim claim, HeldPolicy held) throws RangerFailure {
    PolicyContent rest = held.content().without(users);
    if (!rest.equals(held.content())) {
      ranger.update(held, held.description(), rest);
      if (!readBack(claim).content().equals(rest)) {
        throw new RangerFailure(Kind.FAULT, "Ranger does not hold what was just written.");
      }
    }
    save(claim.without(users));
  }

  /**
   * Takes out of Ranger all that we put into the policy. What others added to it stays, and is
   * theirs from then on. False if a write may still be on its way.
   */
  boolean withdraw() throws RangerFailure {
    if (stored.isEmpty()) {
      return true;
    }
    Claim claim = stored.get();
    Optional<HeldPolicy> held = lookUp(claim);
    if (held.isPresent()) {
      remove(claim.found(held.get()), held.get());
    } else if (claim.seen() == null
        && claim.sentAt() != null
        && claim.sentAt().plus(IN_FLIGHT).isAfter(clock.instant())) {
      return false;
    }
    stored = Optional.empty();
    store.accept(stored);
    return true;
  }

  private void remove(Claim claim, HeldPolicy held) throws RangerFailure {
    PolicyContent content = held.content();
    if (!claim.versions().contains(content.enabled())
        && !content.without(claim.users()).saysNothing()) {
      takeOut(claim.users(), claim, held);
      return;
    }
    save(claim.aboutToDelete());
    ranger.delete(held);
    if (lookUp(claim).isPresent()) {
      throw new RangerFailure(Kind.FAULT, "Ranger still holds what was just deleted.");
    }
  }

  private Optional<HeldPolicy> lookUp(Claim claim) throws RangerFailure {
    Claim.Seen seen = claim.seen();
    if (claim.versions().isEmpty()) {
      return Optional.empty();
    }
    return (seen == null ? ranger.byName(claim.service(), claim.name()) : ranger.byId(seen.id()))
        .filter(claim::covers);
  }

  private HeldPolicy readBack(Claim claim) throws RangerFailure {
    return lookUp(claim)
        .orElseThrow(
            () -> new RangerFailure(Kind.FAULT, "Ranger does not hold what was just written."));
  }

  private void save(Claim claim) {
    if (!stored.equals(Optional.of(claim))) {
      stored = Optional.of(claim);
      store.accept(stored);
    }
  }

  private PolicyContent draft(WantedPolicy wanted, Claim claim) {
    return Drafts.of(wanted, claim.delaySeconds()).without(unknownUsers);
  }

  private static String description(WantedPolicy wanted) {
    return Ascii.truncate(wanted.description(), MAX_DESCRIPTION_LENGTH, "…");
  }

  private static Outcome outcome(WantedPolicy wanted, PolicyContent written) {
    Set<String> named = usersOf(written);
    List<String> leftOut =
        wanted.terms().users().stream().filter(user -> !named.contains(user)).toList();
    return new Outcome(
        written.saysNothing() ? Status.REFUSED : Status.APPLIED,
        leftOut.isEmpty()
            ? null
            : "Ranger knows no user named " + String.join(", ", leftOut) + ".");
  }

  private static Outcome edited(HeldPolicy held) {
    return Outcome.overruled(
        held.content().isEnabled() ? "It was changed in Ranger." : "It was disabled in Ranger.");
  }

  private static Set<String> usersOf(PolicyContent content) {
    return content.favours().flatMap(item -> item.users().stream()).collect(toSet());
  }
}
