package dev.wakeline.collector.web;

import dev.wakeline.collector.auth.Accounts;
import dev.wakeline.collector.auth.PersonalToken;
import dev.wakeline.collector.auth.PersonalTokens;
import dev.wakeline.collector.auth.TokenBook;
import dev.wakeline.collector.auth.User;
import dev.wakeline.collector.auth.UserName;
import dev.wakeline.collector.auth.Visitor;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.http.Problem;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A person's own page, with its forms for tokens and the password. */
public final class AccountPages {
  static final String PATH = "/account";
  static final String MAKE_TOKEN = PATH + "/token";
  static final String REVOKE_TOKEN = PATH + "/revoke";
  static final String PASSWORD = PATH + "/password";

  /**
   * What the page shows.
   *
   * @param user null for the holder of the admin token
   * @param issued the token that was made by this request
   */
  record View(
      Person person,
      @Nullable User user,
      List<PersonalToken> tokens,
      Instant now,
      Parameters typed,
      PersonalToken.@Nullable Issued issued,
      @Nullable String refusal) {}

  private final Pages pages;
  private final Accounts accounts;

  public AccountPages(Pages pages, Accounts accounts) {
    this.pages = pages;
    this.accounts = accounts;
  }

  public void register(RoutesConfig routes) {
    routes.get(PATH, context -> show(context, null, null));
    onPost(routes, MAKE_TOKEN, this::makeToken);
    onPost(routes, REVOKE_TOKEN, this::revokeToken);
    onPost(routes, PASSWORD, this::changePassword);
  }

  private void onPost(RoutesConfig routes, String path, Consumer<Context> action) {
    routes.post(
        path,
        context -> {
          try {
            action.accept(context);
          } catch (Problem refused) {
            // A mistyped password does not end the session.
            int status = refused.body().status();
            boolean mistyped = status == HttpStatus.UNAUTHORIZED.getCode();
            context.status(mistyped ? HttpStatus.BAD_REQUEST.getCode() : status);
            show(context, null, mistyped ? "That is not your password." : refused.body().detail());
          }
        },
        Access.VIEW);
  }

  private void makeToken(Context context) {
    show(context, accounts.personalTokens().issue(context, Fields.ofForm(context)), null);
  }

  private void revokeToken(Context context) {
    accounts.personalTokens().revoke(context, TokenBook.idIn(Parameters.withForm(context)));
    context.redirect(PATH, HttpStatus.SEE_OTHER);
  }

  private void changePassword(Context context) {
    Visitor visitor = Visitor.of(context);
    visitor.requireMoreThanAToken();
    Fields form = Fields.ofForm(context);
    Fields.check(
        form.exact("newPassword").equals(form.exact("again")), "The two new passwords differ.");
    accounts
        .users()
        .changeOwnPassword(
            context,
            new UserName(visitor.account().name()),
            form.exact("password"),
            form.exact("newPassword"));
    context.redirect(Href.to(PATH).with("done", "password").toString(), HttpStatus.SEE_OTHER);
  }

  private void show(
      Context context, PersonalToken.@Nullable Issued issued, @Nullable String refusal) {
    Visitor visitor = Visitor.of(context);
    User user = visitor.user();
    Parameters typed = refusal == null ? new Parameters(context) : Parameters.withForm(context);
    pages.show(
        context,
        "account",
        (asked, sql, clock) ->
            new View(
                visitor.person(),
                user,
                user == null ? List.of() : new PersonalTokens(sql).of(user),
                clock.instant(),
                typed,
                issued,
                refusal));
  }
}
