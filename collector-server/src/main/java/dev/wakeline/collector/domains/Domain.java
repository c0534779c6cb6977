package dev.wakeline.collector.domains;

import dev.wakeline.collector.auth.UserName;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Person;
import java.util.List;
import java.util.stream.Stream;

/**
 * A part of the business, which has tables by its {@link DomainRule rules}.
 *
 * @param admins user names, as Wakeline and Ranger both know them, like {@code developers}
 * @param contacts whom to ask: a name, an address or a chat group. It gives them no access.
 */
public record Domain(
    long id,
    String name,
    String description,
    List<String> admins,
    List<String> developers,
    List<String> contacts) {

  /** Its admins and developers, each once. */
  public List<String> members() {
    return People.distinct(Stream.concat(admins.stream(), developers.stream()));
  }

  public boolean hasAdmin(String user) {
    return People.includes(admins, new UserName(user));
  }

  public boolean hasMember(String user) {
    return hasAdmin(user) || People.includes(developers, new UserName(user));
  }

  public boolean hasContact(String user) {
    return People.includes(contacts, new UserName(user));
  }

  /** Whether the person may change its description, developers and contacts. */
  public boolean isKeptBy(Person person) {
    return person.may(Access.ADMINISTER) || hasAdmin(person.name());
  }
}
