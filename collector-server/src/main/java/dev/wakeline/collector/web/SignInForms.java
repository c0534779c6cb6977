package dev.wakeline.collector.web;

import dev.wakeline.collector.auth.Gate;
import dev.wakeline.collector.auth.SignIn;
import dev.wakeline.collector.auth.UserName;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.LocalPath;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import java.util.Optional;

/** The sign-in page, which also stands in for any page that a stranger asks for. */
final class SignInForms {

  private final SignIn signIn;

  SignInForms(SignIn signIn) {
    this.signIn = signIn;
  }

  void register(RoutesConfig routes) {
    routes.get(Gate.SIGN_IN, this::open, Access.ANYONE);
    routes.post(Gate.SIGN_IN, this::submit, Access.ANYONE);
    routes.post(Gate.SIGN_OUT, this::signOut, Access.ANYONE);
  }

  private void open(Context context) {
    Optional<String> pass = new Parameters(context).optional("pass");
    if (pass.isPresent()) {
      signIn.byLink(context, pass.get());
      context.redirect("/", HttpStatus.SEE_OTHER);
    } else {
      Templates.render(context, "signIn", new SignInPage(signIn.offer(), "/", "", false, null));
    }
  }

  private void submit(Context context) {
    Fields form = Fields.ofForm(context);
    if (hasToken(context)) {
      signIn.byAdminToken(context, form.text("token"));
    } else {
      signIn.byPassword(context, new UserName(form.text("name")), form.exact("password"));
    }

    context.redirect(LocalPath.orHome(form.text("next")), HttpStatus.SEE_OTHER);
  }

  private void signOut(Context context) {
    signIn.signOut(context);
    context.redirect(Gate.SIGN_IN, HttpStatus.SEE_OTHER);
  }

  void showAfter(Problem.Body refusal, Context request) {
    Templates.render(request, "signIn", pageAfter(refusal.detail(), request));
  }

  private SignInPage pageAfter(String refusal, Context request) {
    boolean reads = request.method().equals(HandlerType.GET);
    if (!request.path().equals(Gate.SIGN_IN)) {
      String query = request.queryString();
      String wanted = query == null ? request.path() : request.path() + "?" + query;
      boolean hadToken = request.header("Authorization") != null;
      return new SignInPage(
          signIn.offer(), reads ? wanted : "/", "", false, hadToken ? refusal : null);
    } else if (reads) {
      return new SignInPage(signIn.offer(), "/", "", true, refusal);
    }
    Fields form = Fields.ofForm(request);
    return new SignInPage(
        signIn.offer(), form.text("next"), form.text("name"), hasToken(request), refusal);
  }

  private static boolean hasToken(Context request) {
    return request.formParam("token") != null;
  }
}
