package dev.wakeline.collector.auth;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.http.Role;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import io.javalin.http.Context;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Makes and revokes personal tokens. */
public final class TokenBook {
  public static final int USUAL_DAYS = 90;
  public static final int MAX_DAYS = 366;
  public static final int MAX_NAME_LENGTH = 80;

  private static final int MAX_OF_A_USER = 50;

  /** Until then, whoever uses it is told that it has expired. */
  private static final Duration KEPT_AFTER_EXPIRY = Duration.ofDays(30);

  private final Database database;
  private final Auditor auditor;
  private final Clock clock;

  TokenBook(Database database, Auditor auditor, Clock clock) {
    this.database = database;
    this.auditor = auditor;
    this.clock = clock;
  }

  /** For the visitor. Reads name, role and days. */
  public PersonalToken.Issued issue(Context context, Fields fields) {
    return database.write(sql -> issue(sql, context, fields));
  }

  PersonalToken.Issued issue(Sql sql, Context context, Fields fields) {
    Visitor visitor = Visitor.of(context);
    visitor.requireMoreThanAToken();
    User owner = visitor.account();
    String name = fields.line("name", MAX_NAME_LENGTH);
    Fields.check(!name.isEmpty(), "Give the token a name, such as where it is used.");
    Role own = visitor.person().role();
    Role role = fields.text("role").isEmpty() ? own : fields.choice("role", Role.class);
    if (role.compareTo(own) > 0) {
      throw Problem.forbidden("A token cannot have a higher role than its owner.");
    }
    Instant now = clock.instant();
    PersonalTokens tokens = new PersonalTokens(sql);
    tokens.forgetExpired(owner, now.minus(KEPT_AFTER_EXPIRY));
    requireRoomFor(name, tokens.of(owner));
    PersonalToken.Issued issued = tokens.issue(owner, name, role, now, now.plus(lifetime(fields)));
    auditor.noteAccount(sql, context, owner, "made the token " + name);
    return issued;
  }

  /** An admin may revoke anyone's. A token may not revoke one that can do more than itself. */
  @CanIgnoreReturnValue
  public PersonalToken revoke(Context context, long id) {
    Visitor visitor = Visitor.of(context);
    return database.write(
        sql -> {
          PersonalTokens tokens = new PersonalTokens(sql);
          Users users = new Users(sql);
          PersonalToken token =
              tokens
                  .withId(id)
                  .filter(any -> mayRevoke(visitor, any, users.withId(any.userId())))
                  .orElseThrow(() -> Problem.notFound("No token that you may revoke has that id."));
          tokens.revoke(token);
          auditor.noteAccount(
              sql, context, users.withId(token.userId()), "revoked the token " + token.name());
          return token;
        });
  }

  public static long idIn(Parameters parameters) {
    return parameters
        .number("id", Integer.MAX_VALUE)
        .orElseThrow(() -> Problem.badRequest("The parameter id is needed."));
  }

  private static boolean mayRevoke(Visitor visitor, PersonalToken token, User owner) {
    PersonalToken used = visitor.token();
    return visitor.person().may(Access.ADMINISTER)
        || (visitor.is(owner) && (used == null || token.role().compareTo(used.role()) <= 0));
  }

  private static void requireRoomFor(String name, List<PersonalToken> present) {
    if (present.stream().anyMatch(token -> token.name().equals(name))) {
      throw Problem.conflict("You have a token of that name. Revoke it, or choose another name.");
    }
    if (present.size() >= MAX_OF_A_USER) {
      throw Problem.conflict("You have 50 tokens. Revoke one first.");
    }
  }

  private static Duration lifetime(Fields fields) {
    String typed = fields.text("days");
    if (typed.isEmpty()) {
      return Duration.ofDays(USUAL_DAYS);
    }
    Fields.check(
        typed.matches("[1-9][0-9]{0,2}") && Integer.parseInt(typed) <= MAX_DAYS,
        "A token lasts from 1 to 366 days.");
    return Duration.ofDays(Integer.parseInt(typed));
  }
}
