package dev.wakeline.collector.auth;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Caller;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.http.Problem;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import io.javalin.http.SameSite;
import io.javalin.security.RouteRole;
import java.time.Clock;
import java.util.Set;
import java.util.regex.Pattern;

/** Lets a request through to its route, or refuses it. It also signs browsers in and out. */
public final class Gate {
  public static final String SIGN_IN = "/sign-in";
  public static final String SIGN_OUT = "/sign-out";

  private static final String BEARER = "bearer ";

  /** A path on this site. Browsers read // and /\ as the start of another host. */
  private static final Pattern LOCAL_PATH = Pattern.compile("/(?![/\\\\])\\p{Graph}*");

  private final Tokens tokens;
  private final Passes passes;

  public Gate(Tokens tokens, Clock clock) {
    this.tokens = tokens;
    this.passes = new Passes(tokens, clock);
  }

  /** A path that signs a browser in, for the next hour. */
  public String signInPath() {
    return SIGN_IN + "?pass=" + passes.issue(Passes.Purpose.LINK);
  }

  public void register(RoutesConfig routes) {
    routes.beforeMatched(this::check);
    routes.get(SIGN_IN, this::signInByLink, Access.ANYONE);
    routes.post(SIGN_IN, this::signInByToken, Access.ANYONE);
    routes.post(SIGN_OUT, this::signOut);
  }

  /** Refuses a caller who may not use the route, which is an admin's unless it says otherwise. */
  public void check(Context context) {
    Set<RouteRole> demands = context.routeRoles();
    if (demands.contains(Access.ANYONE)) {
      return;
    }
    Caller caller = identify(context);
    if (caller == Caller.JOB && demands.contains(Access.RUN_ERRANDS)) {
      throw new Problem(
          HttpStatus.FORBIDDEN, "The job token gets no errands. Use the ingest token.");
    }
    if (caller != Caller.ADMIN
        && !demands.contains(Access.SEND_EVENTS)
        && !demands.contains(Access.RUN_ERRANDS)) {
      throw new Problem(
          HttpStatus.FORBIDDEN, "This token can only send events. Use the admin token to read.");
    }
    caller.attachTo(context);
    if (caller == Caller.ADMIN) {
      Person.TOKEN_HOLDER.attachTo(context);
    }
  }

  private Caller identify(Context context) {
    String authorization = context.header("Authorization");
    if (authorization != null && Ascii.toLowerCase(authorization).startsWith(BEARER)) {
      return tokens
          .holderOf(authorization.substring(BEARER.length()).strip())
          .orElseThrow(() -> unauthorized("This collector does not know that token."));
    }
    String session = context.cookie(cookieName(context));
    if (session == null || !passes.admits(Passes.Purpose.SESSION, session)) {
      throw unauthorized("Sign in, or send the header Authorization: Bearer <token>.");
    }
    boolean reads = context.method().equals(HandlerType.GET);
    if (!reads && !comesFromOwnPage(context)) {
      throw new Problem(HttpStatus.FORBIDDEN, "A change must come from Wakeline's own pages.");
    }
    return Caller.ADMIN;
  }

  // A cookie goes to every port of its host, so SameSite alone would let a neighbour's page in.
  private static boolean comesFromOwnPage(Context context) {
    return "same-origin".equals(context.header("Sec-Fetch-Site"))
        || String.valueOf(context.header("Origin")).endsWith("://" + context.host());
  }

  private void signInByLink(Context context) {
    String pass = requireNonNullElse(context.queryParam("pass"), "");
    if (!passes.admits(Passes.Purpose.LINK, pass)) {
      throw unauthorized("This link has expired. Sign in with the admin token.");
    }
    startSession(context, "/");
  }

  private void signInByToken(Context context) {
    String token = requireNonNullElse(context.formParam("token"), "").strip();
    if (!Tokens.same(tokens.of(Caller.ADMIN), token)) {
      throw unauthorized("That is not the admin token.");
    }
    String next = requireNonNullElse(context.formParam("next"), "");
    startSession(context, LOCAL_PATH.matcher(next).matches() ? next : "/");
  }

  private void startSession(Context context, String next) {
    Cookie cookie = new Cookie(cookieName(context), passes.issue(Passes.Purpose.SESSION));
    cookie.setHttpOnly(true);
    cookie.setSameSite(SameSite.LAX);
    cookie.setSecure("https".equals(context.header("X-Forwarded-Proto")));
    cookie.setMaxAge((int) Passes.Purpose.SESSION.lifetime().toSeconds());
    context.cookie(cookie).redirect(next, HttpStatus.SEE_OTHER);
  }

  private void signOut(Context context) {
    context.removeCookie(cookieName(context), "/").redirect("/", HttpStatus.SEE_OTHER);
  }

  // Browsers do not keep cookies apart by port, and a demo may run beside a real collector.
  private static String cookieName(Context context) {
    return "wakeline-" + context.req().getLocalPort();
  }

  private static Problem unauthorized(String detail) {
    return new Problem(HttpStatus.UNAUTHORIZED, detail);
  }
}
