package dev.wakeline.collector.auth;

import dev.wakeline.collector.http.Caller;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.store.Database;
import io.javalin.http.Context;
import java.time.Clock;
import java.time.Duration;

/** Signs browsers in and out. */
public final class SignIn {
  private static final String LINK = "LINK";
  private static final Duration LINK_LIFETIME = Duration.ofHours(1);

  /** Whose passwords can be used, besides the admin token. */
  public enum Offer {
    NOBODYS,
    LOCAL,
    DIRECTORY
  }

  private final Tokens tokens;
  private final Signer signer;
  private final Browsers browsers;
  private final Authenticator authenticator;
  private final Roster roster;
  private final Auditor auditor;
  private final Database database;
  private final Clock clock;

  SignIn(
      Tokens tokens,
      Browsers browsers,
      Authenticator authenticator,
      Roster roster,
      Auditor auditor,
      Database database,
      Clock clock) {
    this.tokens = tokens;
    this.signer = new Signer(tokens, clock);
    this.browsers = browsers;
    this.authenticator = authenticator;
    this.roster = roster;
    this.auditor = auditor;
    this.database = database;
    this.clock = clock;
  }

  public Offer offer() {
    if (roster.hasDirectory()) {
      return Offer.DIRECTORY;
    }
    return database.read(sql -> new Users(sql).isEmpty()) ? Offer.NOBODYS : Offer.LOCAL;
  }

  /** A path that signs a browser in as the holder of the admin token, for the next hour. */
  public String linkPath() {
    return Gate.SIGN_IN + "?pass=" + signer.issue(LINK, LINK_LIFETIME);
  }

  public void byLink(Context context, String pass) {
    if (!signer.admits(LINK, pass)) {
      throw Problem.unauthorized("This link has expired. Sign in with the admin token.");
    }
    asTokenHolder(context, "signed in by the printed link");
  }

  public void byAdminToken(Context context, String token) {
    if (!Secrets.same(tokens.of(Caller.ADMIN), token)) {
      throw Problem.unauthorized("That is not the admin token.");
    }
    asTokenHolder(context, "signed in");
  }

  public void byPassword(Context context, UserName name, String password) {
    authenticator.asUser(
        context,
        name,
        password,
        (sql, user) -> {
          new Users(sql).noteSignedIn(user, clock.instant());
          auditor.noteSignIn(sql, context, "signed in");
          browsers.signIn(context, sql, user);
          return user;
        });
  }

  public void signOut(Context context) {
    if (browsers.hasSessionCookie(context)) {
      database.change(
          sql -> {
            browsers.signOut(context, sql);
            Visitor.find(context).ifPresent(any -> auditor.noteSignIn(sql, context, "signed out"));
          });
    }
  }

  private void asTokenHolder(Context context, String summary) {
    Visitor.TOKEN_HOLDER.attachTo(context);
    database.change(
        sql -> {
          auditor.noteSignIn(sql, context, summary);
          browsers.signIn(context, sql, null);
        });
  }
}
