package dev.wakeline.collector.auth;

import static java.util.Objects.requireNonNullElse;

import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Caller;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.regex.Pattern;

/** Signs browsers in and out. */
final class SignInRoutes {
  private static final String LINK = "LINK";
  private static final Pattern LOCAL_PATH = Pattern.compile("/(?![/\\\\])\\p{Graph}*");

  private final Tokens tokens;
  private final Signer signer;
  private final Browsers browsers;
  private final Database database;

  SignInRoutes(Tokens tokens, Signer signer, Browsers browsers, Database database) {
    this.tokens = tokens;
    this.signer = signer;
    this.browsers = browsers;
    this.database = database;
  }

  String linkPath() {
    return Gate.SIGN_IN + "?pass=" + signer.issue(LINK, Duration.ofHours(1));
  }

  void register(RoutesConfig routes) {
    routes.get(Gate.SIGN_IN, this::byLink, Access.ANYONE);
    routes.post(Gate.SIGN_IN, this::byToken, Access.ANYONE);
    routes.post(Gate.SIGN_OUT, this::signOut, Access.ANYONE);
  }

  private void byLink(Context context) {
    if (!signer.admits(LINK, requireNonNullElse(context.queryParam("pass"), ""))) {
      throw Problem.unauthorized("This link has expired. Sign in with the admin token.");
    }
    start(context, "/");
  }

  private void byToken(Context context) {
    Fields form = Fields.ofForm(context);
    if (!Secrets.same(tokens.of(Caller.ADMIN), form.text("token"))) {
      throw Problem.unauthorized("That is not the admin token.");
    }
    start(context, form.text("next"));
  }

  private void start(Context context, String next) {
    database.change(sql -> browsers.signIn(context, sql, null));
    context.redirect(LOCAL_PATH.matcher(next).matches() ? next : "/", HttpStatus.SEE_OTHER);
  }

  private void signOut(Context context) {
    database.change(sql -> browsers.signOut(context, sql));
    context.redirect("/", HttpStatus.SEE_OTHER);
  }
}
