package dev.wakeline.collector.auth;

import com.google.common.collect.Comparators;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.http.Role;
import dev.wakeline.collector.store.Database;
import io.javalin.http.Context;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds whose session or personal token a request carries, with the role of this moment. */
final class Credentials {
  private static final Duration USE_NOTED_EVERY = Duration.ofHours(1);

  private record Owned(PersonalToken token, User owner) {}

  private final Database database;
  private final Browsers browsers;
  private final Roster roster;
  private final Clock clock;

  Credentials(Database database, Browsers browsers, Roster roster, Clock clock) {
    this.database = database;
    this.browsers = browsers;
    this.roster = roster;
    this.clock = clock;
  }

  Optional<Visitor> ofSession(Context context) {
    if (!browsers.hasSessionCookie(context)) {
      return Optional.empty();
    }
    return database
        .read(sql -> browsers.sessionOf(context, sql))
        .flatMap(
            session ->
                session.user() == null
                    ? Optional.of(Visitor.TOKEN_HOLDER)
                    : admit(session.user(), null));
  }

  Optional<Visitor> ofToken(String secret) {
    if (!secret.startsWith(PersonalTokens.PREFIX)) {
      return Optional.empty();
    }
    return database
        .read(
            sql ->
                new PersonalTokens(sql)
                    .withSecret(secret)
                    .map(token -> new Owned(token, new Users(sql).withId(token.userId()))))
        .flatMap(this::use);
  }

  private Optional<Visitor> use(Owned owned) {
    Instant now = clock.instant();
    PersonalToken token = owned.token();
    if (!now.isBefore(token.expiresAt())) {
      throw Problem.unauthorized("This token has expired. Make a new one.");
    }
    if (token.usedAt() == null || now.isAfter(token.usedAt().plus(USE_NOTED_EVERY))) {
      noteUsed(token, now);
    }
    return admit(owned.owner(), token);
  }

  private void noteUsed(PersonalToken token, Instant now) {
    try {
      database.change(sql -> new PersonalTokens(sql).noteUsed(token, now));
    } catch (RuntimeException failure) {
      // A catalog on a full disk can still be read.
      if (!Database.isOutage(failure)) {
        throw failure;
      }
    }
  }

  private Optional<Visitor> admit(User stored, @Nullable PersonalToken token) {
    User user = stored.disabled() ? null : roster.confirm(stored).orElse(null);
    Role role = user == null ? null : user.role();
    if (user == null || role == null) {
      return Optional.empty();
    }
    Role granted = token == null ? role : Comparators.min(role, token.role());
    return Optional.of(new Visitor(new Person(user.name(), granted), user, token));
  }
}
