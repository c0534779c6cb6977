package dev.wakeline.collector.auth;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import io.javalin.http.Context;
import java.util.Optional;
import java.util.function.BiFunction;

/** Checks a name and a password. A local account is never opened by the directory. */
final class Authenticator {
  private final Database database;
  private final Passwords passwords;
  private final Roster roster;
  private final Throttle throttle;
  private final Browsers browsers;
  private final Site site;
  private final Auditor auditor;

  Authenticator(
      Database database,
      Passwords passwords,
      Roster roster,
      Throttle throttle,
      Browsers browsers,
      Site site,
      Auditor auditor) {
    this.database = database;
    this.passwords = passwords;
    this.roster = roster;
    this.throttle = throttle;
    this.browsers = browsers;
    this.site = site;
    this.auditor = auditor;
  }

  /**
   * Does the work as that user, in a transaction in which the password is still the one that was
   * checked.
   */
  @CanIgnoreReturnValue
  <T> T asUser(Context context, UserName name, String password, BiFunction<Sql, User, T> work) {
    Optional<String> hash = database.read(sql -> hashOf(name, sql));
    User proven;
    try (Throttle.Try attempt =
        throttle.begin(name, site.clientOf(context), browsers.hasSignedInBefore(context, name))) {
      proven =
          (hash.isPresent() ? local(name, password, hash.get()) : remote(name, password))
              .orElse(null);
      if (proven == null) {
        auditor.noteFailedSignIn(context, name);
        throw wrong();
      }
      attempt.succeeded();
    }
    if (proven.disabled() || proven.role() == null) {
      auditor.noteFailedSignIn(context, name);
    }
    return database.write(
        sql -> {
          if (!hashOf(name, sql).equals(hash)) {
            throw wrong();
          }
          User user = requireAdmitted(new Users(sql).withId(proven.id()));
          Visitor.withPassword(user).attachTo(context);
          return work.apply(sql, user);
        });
  }

  private Optional<User> local(UserName name, String password, String hash) {
    if (passwords.matches(password, hash)) {
      return database.read(sql -> new Users(sql).find(name));
    }
    // Else an outage would tell the local names from all others.
    roster.requireReachable(name);
    return Optional.empty();
  }

  private Optional<User> remote(UserName name, String password) {
    passwords.spendTheTimeOfACheck(password);
    return roster.authenticate(name, password);
  }

  private static Optional<String> hashOf(UserName name, Sql sql) {
    Users users = new Users(sql);
    return users.find(name).flatMap(users::passwordHash);
  }

  private static User requireAdmitted(User user) {
    if (user.disabled()) {
      throw Problem.forbidden("This account is disabled. Ask an admin.");
    }
    if (user.role() == null) {
      throw Roster.noRole();
    }
    return user;
  }

  private static Problem wrong() {
    return Problem.unauthorized("The name or the password is wrong.");
  }
}
