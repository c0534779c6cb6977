package dev.wakeline.collector.http;

import io.javalin.http.Context;
import java.util.Optional;

/** Who is behind a request that comes from a browser, the command line or a script. */
public record Person(String name, Role role) {
  /** Whoever holds the admin token. */
  public static final Person TOKEN_HOLDER = new Person("admin", Role.ADMIN);

  private static final String ATTRIBUTE = Person.class.getName();

  /** For a route that demands a role. */
  public static Person of(Context context) {
    return find(context).orElseThrow();
  }

  /** Empty for a source, and for a stranger on a route that is open to anyone. */
  public static Optional<Person> find(Context context) {
    return Optional.ofNullable(context.attribute(ATTRIBUTE));
  }

  public void attachTo(Context context) {
    context.attribute(ATTRIBUTE, this);
  }

  public boolean may(Access access) {
    return role.may(access);
  }

  /** For a route that demands more for some of its requests than for others. */
  public void require(Access access) {
    if (!may(access)) {
      throw Problem.forbidden(
          access == Access.EDIT
              ? "Only editors and admins may do this. An admin can change your role."
              : "Only admins may do this.");
    }
  }
}
