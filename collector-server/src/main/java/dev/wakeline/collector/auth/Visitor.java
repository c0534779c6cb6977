package dev.wakeline.collector.auth;

import static java.util.Objects.requireNonNull;

import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.http.Problem;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A person, with what proved who it is.
 *
 * @param user null for the holder of the admin token
 * @param token null unless the request carries a personal token
 */
public record Visitor(Person person, @Nullable User user, @Nullable PersonalToken token) {
  static final Visitor TOKEN_HOLDER = new Visitor(Person.TOKEN_HOLDER, null, null);

  private static final String ATTRIBUTE = Visitor.class.getName();

  /** For a route that demands a role. */
  public static Visitor of(Context context) {
    return find(context).orElseThrow();
  }

  static Optional<Visitor> find(Context context) {
    return Optional.ofNullable(context.attribute(ATTRIBUTE));
  }

  void attachTo(Context context) {
    context.attribute(ATTRIBUTE, this);
    person.attachTo(context);
  }

  public boolean is(User other) {
    return user != null && user.id() == other.id();
  }

  public User account() {
    if (user == null) {
      throw Problem.conflict(
          "The admin token belongs to no account. Add a user for yourself, and sign in with it.");
    }
    return user;
  }

  /** A token that leaks must not be able to outlive itself. */
  public void requireMoreThanAToken() {
    if (token != null) {
      throw new Problem(
          HttpStatus.FORBIDDEN,
          "A personal token cannot make tokens or set passwords. Do this in a browser.");
    }
  }

  static Visitor withPassword(User user) {
    return new Visitor(new Person(user.name(), requireNonNull(user.role())), user, null);
  }

  /** In the audit log's words. */
  String via() {
    if (token != null) {
      return "token " + token.name();
    }
    return user == null ? "admin token" : "password";
  }
}
