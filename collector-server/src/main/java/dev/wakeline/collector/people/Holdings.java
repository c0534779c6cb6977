package dev.wakeline.collector.people;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import dev.wakeline.collector.auth.User;
import dev.wakeline.collector.auth.UserName;
import dev.wakeline.collector.auth.Users;
import dev.wakeline.collector.delivery.Subscription;
import dev.wakeline.collector.domains.Domain;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.search.Hit;
import dev.wakeline.collector.search.Search;
import dev.wakeline.collector.search.SearchQuery;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that one person or team answers for. Any name has holdings, if only empty ones.
 *
 * @param items one page of their tables, the most read first
 * @param disabled whether their account is; null with none. Only admins see it, and {@code
 *     subscriptions}
 */
public record Holdings(
    String name,
    @Nullable Boolean disabled,
    int tables,
    List<Hit> items,
    @Nullable String next,
    List<Seat> domains,
    List<Flow> flows,
    List<String> metrics,
    List<String> declarations,
    @Nullable List<Subscription> subscriptions) {

  /** Their highest place in a domain. */
  public record Seat(String domain, Place place) {
    static Seat of(String name, Domain domain) {
      if (!domain.hasMember(name)) {
        return new Seat(domain.name(), Place.CONTACT);
      }
      return new Seat(domain.name(), domain.hasAdmin(name) ? Place.ADMIN : Place.DEVELOPER);
    }
  }

  /** What one can be in a domain. */
  public enum Place {
    ADMIN,
    DEVELOPER,
    CONTACT;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  /** One that they own or have scheduled. */
  public record Flow(String name, String cluster) {}

  public static Holdings read(Parameters asked, Person reader, Sql sql, Clock clock) {
    String name = asked.required("name", OwnerName::check);
    Possessions theirs = new Possessions(sql, name);
    Search.Found tables =
        new Search(sql, clock).find(SearchQuery.ownedBy(name), Paging.from(asked));
    boolean admin = reader.may(Access.ADMINISTER);
    return new Holdings(
        name,
        admin ? new Users(sql).find(new UserName(name)).map(User::disabled).orElse(null) : null,
        theirs.tableCount(),
        tables.items(),
        tables.next(),
        theirs.seats(),
        theirs.flows(),
        theirs.metrics(),
        theirs.declarations(),
        admin ? theirs.subscriptions() : null);
  }
}
