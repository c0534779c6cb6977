package dev.wakeline.collector.web;

import static java.util.Objects.requireNonNullElse;

import dev.wakeline.collector.auth.Gate;
import dev.wakeline.collector.http.Problem;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import org.jspecify.annotations.Nullable;

/**
 * The sign-in form.
 *
 * @param next where to go afterwards; the gate sees to it that this is a page of ours
 * @param mistake why the last try failed, or null if there was none
 */
record SignInPage(String next, @Nullable String mistake) {
  static SignInPage after(Problem.Body refusal, Context request) {
    boolean reads = request.method().equals(HandlerType.GET);
    if (request.path().equals(Gate.SIGN_IN)) {
      return reads
          ? new SignInPage("/", request.queryParam("pass") == null ? null : refusal.detail())
          : new SignInPage(requireNonNullElse(request.formParam("next"), "/"), refusal.detail());
    }
    String query = request.queryString();
    String wanted = query == null ? request.path() : request.path() + "?" + query;
    return new SignInPage(
        reads ? wanted : "/", request.header("Authorization") == null ? null : refusal.detail());
  }
}
