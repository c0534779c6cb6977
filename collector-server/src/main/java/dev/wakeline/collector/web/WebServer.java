package dev.wakeline.collector.web;

import dev.wakeline.collector.auth.Accounts;
import dev.wakeline.collector.auth.Gate;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Json;
import io.javalin.Javalin;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.json.JavalinJackson;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The HTTP server: the gate before every route, and every refusal as a problem or a page. */
public final class WebServer {
  private static final Logger LOG = LoggerFactory.getLogger(WebServer.class);
  private static final String CONTENT_POLICY =
      "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

  private WebServer() {}

  public static Javalin create(Accounts accounts, Consumer<RoutesConfig> features) {
    return Javalin.create(
        config -> {
          config.startup.showJavalinBanner = false;
          config.startup.showOldJavalinVersionWarning = false;
          config.startup.startupWatcherEnabled = false;
          config.http.prefer405over404 = true;
          config.jsonMapper(new JavalinJackson(Json.MAPPER, /* useVirtualThreads= */ false));
          config.routes.before(WebServer::addSafetyHeaders);
          Visit.register(config.routes);
          Assets.register(config.routes);
          accounts.register(config.routes);
          features.accept(config.routes);
          config.routes.exception(Problem.class, WebServer::refuse);
          config.routes.exception(
              HttpResponseException.class,
              (refusal, context) -> refuse(unrouted(accounts.gate(), refusal, context), context));
          config.routes.exception(
              Exception.class, (failure, context) -> refuse(unexpected(failure, context), context));
        });
  }

  private static void addSafetyHeaders(Context context) {
    context.header("Content-Security-Policy", CONTENT_POLICY);
    context.header("X-Content-Type-Options", "nosniff");
    context.header("Referrer-Policy", "same-origin");
  }

  /** Which routes exist is told only to those who may use them. */
  private static Problem unrouted(Gate gate, HttpResponseException refusal, Context context) {
    try {
      gate.demand(context, Access.VIEW);
      return new Problem(
          HttpStatus.forStatus(refusal.getStatus()), String.valueOf(refusal.getMessage()));
    } catch (Problem notAllowed) {
      return notAllowed;
    }
  }

  private static Problem unexpected(Exception failure, Context context) {
    LOG.error("{} {} failed", context.method(), context.path(), failure);
    return Database.isOutage(failure)
        ? new Problem(
            HttpStatus.SERVICE_UNAVAILABLE, "The store cannot be used just now. Try again.")
        : new Problem(HttpStatus.INTERNAL_SERVER_ERROR, "The collector failed. Its log says why.");
  }

  private static void refuse(Problem problem, Context context) {
    Problem.Body body = problem.body();
    if (body.status() == HttpStatus.UNAUTHORIZED.getCode()) {
      context.header("WWW-Authenticate", "Bearer");
    }
    context.status(body.status());
    if (context.path().startsWith("/api/")) {
      problem.answer(context);
    } else if (body.status() == HttpStatus.UNAUTHORIZED.getCode()) {
      Templates.render(context, "signIn", SignInPage.after(body, context));
    } else {
      Templates.render(context, "refusal", body);
    }
  }
}
