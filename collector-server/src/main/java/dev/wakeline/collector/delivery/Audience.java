package dev.wakeline.collector.delivery;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import dev.wakeline.collector.delivery.Subscription.Kind;
import dev.wakeline.collector.domains.DomainRules;
import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Glob;
import dev.wakeline.collector.identity.IdentityRules;
import dev.wakeline.collector.identity.StoredRules;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.impact.Impact;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out who is to hear of an alert. */
final class Audience {
  static final String WHOLE_CHANNEL = "";

  /**
   * One reader of a channel.
   *
   * @param name a mail address, an owner on another channel, or {@link #WHOLE_CHANNEL}
   * @param reachable false for an owner whose name makes no address
   */
  record Recipient(String channel, String name, boolean reachable) {}

  private final Sql sql;
  private final Notice notice;
  private final Subscriptions subscriptions;
  private final Map<Recipient, Set<String>> recipients = new LinkedHashMap<>();

  private Audience(Sql sql, Notice notice) {
    this.sql = sql;
    this.notice = notice;
    this.subscriptions = new Subscriptions(sql);
  }

  /** Each recipient once, with the owners for whom it hears. */
  static Map<Recipient, Set<String>> of(Sql sql, Notice notice) {
    Audience audience = new Audience(sql, notice);
    audience.byName().forEach(wish -> audience.add(wish, Set.of()));
    audience.addOwners();
    return audience.recipients;
  }

  /** Owners are compared without regard to case. */
  static Stream<String> ownersOf(Impact.Job job) {
    return folded(job.owner(), job.user());
  }

  static Stream<String> ownersOf(Downstream table) {
    return folded(table.owner());
  }

  private static Stream<String> folded(@Nullable String... names) {
    return Arrays.stream(names)
        .filter(Objects::nonNull)
        .filter(name -> !name.isBlank())
        .map(name -> name.toLowerCase(Locale.ROOT));
  }

  private List<Subscription> byName() {
    Set<Urn> changed = namesAtTheChange();
    Set<Urn> affected =
        Stream.concat(
                notice.affected().stream().map(Impact.Job::urn).filter(Objects::nonNull),
                notice.downstream().stream().map(Downstream::urn))
            .collect(toSet());
    List<Subscription> matching = new ArrayList<>();
    if (subscriptions.followAnyTable()) {
      matching.addAll(subscriptions.following(notice.dataset(), changed));
      for (Urn urn : affected) {
        DatasetId dataset = new Bindings(sql).table(urn, Times.FOREVER).dataset();
        matching.addAll(subscriptions.following(dataset, Set.of(urn)));
      }
    }
    for (Subscription wish : subscriptions.of(Kind.PATTERN)) {
      Glob glob = new Glob(requireNonNull(wish.target()));
      if (Sets.union(changed, affected).stream().anyMatch(glob::matches)) {
        matching.add(wish);
      }
    }
    DomainRules rules = new Domains(sql).rules();
    matching.addAll(
        subscriptions.toDomains(
            Sets.union(changed, affected).stream()
                .flatMap(name -> rules.domainOf(name).stream())
                .collect(toSet())));
    return matching;
  }

  /** A rename concerns those who watch the old name as much as those who watch the new. */
  private Set<Urn> namesAtTheChange() {
    long time = notice.changedAt().toEpochMilli();
    Set<Urn> names = new HashSet<>(Set.of(notice.urn()));
    IdentityRules rules = new StoredRules(sql).inForce();
    rules.leadingInto(notice.urn()).stream().filter(rules::leadsAway).forEach(names::add);
    new Datasets(sql)
        .find(notice.dataset()).stream()
            .flatMap(dataset -> dataset.contents().stream())
            .filter(stay -> stay.since() <= time && time <= stay.until())
            .forEach(stay -> names.add(stay.name()));
    return names;
  }

  private void addOwners() {
    Set<String> owners =
        Streams.concat(
                folded(notice.owner()),
                notice.affected().stream().flatMap(Audience::ownersOf),
                notice.downstream().stream().flatMap(Audience::ownersOf))
            .collect(toCollection(TreeSet::new));
    for (Subscription wish : subscriptions.of(Kind.OWNER)) {
      folded(wish.target()).filter(owners::contains).forEach(owner -> add(wish, Set.of(owner)));
    }
    for (Subscription wish : subscriptions.of(Kind.EVERY_OWNER)) {
      owners.forEach(owner -> add(wish, Set.of(owner)));
    }
  }

  private void add(Subscription wish, Set<String> owner) {
    if (notice.high() || !wish.highOnly()) {
      recipients
          .computeIfAbsent(
              recipient(wish, owner.stream().findFirst().orElse(WHOLE_CHANNEL)),
              key -> new TreeSet<>())
          .addAll(owner);
    }
  }

  private Recipient recipient(Subscription wish, String owner) {
    if (wish.address() != null) {
      Optional<String> address = Addresses.fill(wish.address(), owner);
      return new Recipient(wish.channel(), address.orElse(owner), address.isPresent());
    }
    // An owner reads the channel too, so what goes to all of it needs no second message.
    Recipient all = new Recipient(wish.channel(), WHOLE_CHANNEL, true);
    return recipients.containsKey(all) ? all : new Recipient(wish.channel(), owner, true);
  }
}
