package dev.wakeline.collector.access;

import dev.wakeline.collector.auth.UserName;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Person;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Who may decide on one person's request for one table, as things stand now.
 *
 * @param domain null if the table is in none
 * @param ofDomain whether they are the domain's admins, and not Wakeline's
 * @param names never the asker's
 * @param adminToken whether the admin token may decide too
 */
public record Approvers(
    @Nullable String domain, boolean ofDomain, List<String> names, boolean adminToken) {

  public boolean include(Person person) {
    if (person.equals(Person.TOKEN_HOLDER)) {
      return adminToken;
    }
    String key = new UserName(person.name()).key();
    // A personal token may have a lesser role than its admin has.
    return (ofDomain || person.may(Access.ADMINISTER))
        && names.stream().anyMatch(name -> new UserName(name).key().equals(key));
  }

  /** Whether nobody at all can decide. */
  public boolean lacking() {
    return names.isEmpty() && !adminToken;
  }
}
