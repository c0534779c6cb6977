package dev.wakeline.collector.people;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.wakeline.collector.auth.User;
import dev.wakeline.collector.auth.UserName;
import dev.wakeline.collector.auth.Users;
import dev.wakeline.collector.delivery.Subscription;
import dev.wakeline.collector.delivery.Subscriptions;
import dev.wakeline.collector.domains.Domain;
import dev.wakeline.collector.domains.DomainRules;
import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.domains.MemberNames;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.owners.Owners;
import dev.wakeline.collector.search.OwnedDatasets;
import dev.wakeline.collector.search.OwnedDatasets.Owned;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an order moves.
 *
 * @param toKnown whether the new owner has an account or answers for anything, as a check on typing
 * @param tablesLeft those past the most that one handover takes
 * @param domainsKept the places that the former owner still has, with their access
 * @param flows they stay, since the scheduler keeps their owners
 */
public record Handover(
    String from,
    String to,
    boolean toKnown,
    @Nullable String domain,
    @JsonIgnore List<Owned> owned,
    int tablesLeft,
    List<String> metrics,
    List<String> declarations,
    List<Subscription> subscriptions,
    List<Holdings.Seat> domains,
    List<Holdings.Seat> domainsKept,
    List<Holdings.Flow> flows) {
  /** Ingest waits while they move. */
  static final int MAX_TABLES = 5000;

  /** Refuses what the person may not move, and what could not be carried out. */
  public static Handover plan(HandoverOrder order, Person person, Sql sql) {
    Optional<Domain> domain = Optional.ofNullable(order.domain()).map(new Domains(sql)::get);
    requireRight(order, domain, person);
    Possessions theirs = new Possessions(sql, order.from());
    List<String> declarations = ifOrdered(order, Part.DECLARATIONS, theirs::declarations);
    List<Owned> tables =
        ifOrdered(order, Part.TABLES, () -> tablesOf(order.from(), domain, declarations, sql));
    List<Subscription> subscriptions = ifOrdered(order, Part.SUBSCRIPTIONS, theirs::subscriptions);
    if (order.address() != null && subscriptions.stream().anyMatch(it -> it.address() != null)) {
      Subscriptions.checkAddress(order.address());
    }
    List<Holdings.Seat> seats = ifOrdered(order, Part.DOMAINS, theirs::seats);
    if (seats.stream().anyMatch(seat -> seat.place() != Holdings.Place.CONTACT)) {
      MemberNames.check(order.to());
    }
    Optional<String> heir = knownSpelling(order.to(), sql);
    return new Handover(
        order.from(),
        heir.orElse(order.to()),
        heir.isPresent(),
        domain.map(Domain::name).orElse(null),
        tables.stream().limit(MAX_TABLES).toList(),
        Math.max(0, tables.size() - MAX_TABLES),
        ifOrdered(order, Part.METRICS, theirs::metrics),
        declarations,
        subscriptions,
        seats,
        seats.isEmpty() ? theirs.seats() : List.of(),
        theirs.flows());
  }

  /** Alerts find an owner's subscriptions by the name, so one owner must not get two spellings. */
  private static Optional<String> knownSpelling(String typed, Sql sql) {
    return Holder.spellingOf(typed, sql)
        .or(() -> new Users(sql).find(new UserName(typed)).map(User::name));
  }

  /** A domain's admin may hand over its tables, whatever their role. */
  private static void requireRight(HandoverOrder order, Optional<Domain> domain, Person person) {
    if (domain.filter(it -> it.isKeptBy(person)).isPresent()) {
      return;
    }
    if (!person.may(Access.EDIT)) {
      throw Problem.forbidden(
          "Only editors and admins may hand over. A domain's admin may do so within that domain.");
    }
    order.parts().forEach(part -> person.require(part.access()));
  }

  private static <T> List<T> ifOrdered(HandoverOrder order, Part part, Supplier<List<T>> things) {
    return order.parts().contains(part) ? things.get() : List.of();
  }

  /** A report whose declaration moves takes its owner from that, unless one was set. */
  private static List<Owned> tablesOf(
      String owner, Optional<Domain> domain, List<String> declarations, Sql sql) {
    DomainRules rules = new Domains(sql).rules();
    Set<String> declared = Set.copyOf(declarations);
    return new OwnedDatasets(sql)
        .of(owner).stream()
            .filter(
                it -> domain.isEmpty() || rules.domainOf(it.urn()).equals(domain.map(Domain::id)))
            .filter(it -> !declared.contains(it.urn().toString()) || hasSetOwner(it, sql))
            .toList();
  }

  private static boolean hasSetOwner(Owned dataset, Sql sql) {
    return new Owners(sql)
        .of(new Datasets(sql).get(dataset.id()))
        .filter(Owners.Owner::set)
        .isPresent();
  }

  @JsonProperty
  public List<Urn> tables() {
    return owned.stream().map(Owned::urn).toList();
  }

  @JsonProperty
  public boolean movesNothing() {
    return Stream.of(owned, metrics, declarations, subscriptions, domains).allMatch(List::isEmpty);
  }
}
