package dev.wakeline.collector.web;

import dev.wakeline.collector.auth.Accounts;
import dev.wakeline.collector.auth.PersonalToken;
import dev.wakeline.collector.auth.PersonalTokens;
import dev.wakeline.collector.auth.SignIn;
import dev.wakeline.collector.auth.TokenBook;
import dev.wakeline.collector.auth.User;
import dev.wakeline.collector.auth.UserBook;
import dev.wakeline.collector.auth.UserName;
import dev.wakeline.collector.auth.Users;
import dev.wakeline.collector.auth.Visitor;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.http.Role;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pages on which an admin keeps the accounts. A refused form comes back with the reason. */
public final class UserPages {
  static final String PATH = "/users";

  private static final String ONE = "/user";

  /** Everyone who has an account. */
  record All(
      List<User> users,
      Pager pager,
      boolean hasDirectory,
      Parameters typed,
      @Nullable String refusal) {}

  /** One account. {@code reset} is whether its password has just been reset. */
  record One(
      User user,
      boolean own,
      List<PersonalToken> tokens,
      Instant now,
      boolean reset,
      @Nullable String refusal) {}

  /** What a button on a user's page does. */
  private enum Action {
    ROLE,
    PASSWORD,
    DISABLE,
    ENABLE,
    REVOKE
  }

  private final Pages pages;
  private final Accounts accounts;

  public UserPages(Pages pages, Accounts accounts) {
    this.pages = pages;
    this.accounts = accounts;
  }

  static Href href(String name) {
    return Href.to(ONE).with("name", name);
  }

  public void register(RoutesConfig routes) {
    routes.get(PATH, context -> showAll(context, null), Access.ADMINISTER);
    routes.post(PATH, this::add);
    routes.get(ONE, context -> showOne(context, null), Access.ADMINISTER);
    routes.post(ONE, this::change);
    pages.get(AuditPage.PATH, "audit", AuditPage::read, Access.ADMINISTER);
  }

  private void add(Context context) {
    Fields form = Fields.ofForm(context);
    try {
      User user =
          accounts
              .users()
              .add(
                  context,
                  new UserName(form.text("name")),
                  form.choice("role", Role.class),
                  form.exact("password"));
      context.redirect(Href.to(PATH).with("added", user.name()).toString(), HttpStatus.SEE_OTHER);
    } catch (Problem refused) {
      showAll(context.status(refused.body().status()), refused.body().detail());
    }
  }

  private void change(Context context) {
    UserName name = nameIn(context);
    Fields form = Fields.ofForm(context);
    UserBook users = accounts.users();
    try {
      Action action = form.choice("action", Action.class);
      switch (action) {
        case ROLE -> users.setRole(context, name, form.choice("role", Role.class));
        case PASSWORD -> users.resetPassword(context, name, form.exact("password"));
        case DISABLE -> users.disable(context, name);
        case ENABLE -> users.enable(context, name);
        case REVOKE ->
            accounts.personalTokens().revoke(context, TokenBook.idIn(Parameters.withForm(context)));
      }
      context.redirect(
          href(name.text()).with("reset", action == Action.PASSWORD ? true : null).toString(),
          HttpStatus.SEE_OTHER);
    } catch (Problem refused) {
      showOne(context.status(refused.body().status()), refused.body().detail());
    }
  }

  private void showAll(Context context, @Nullable String refusal) {
    boolean hasDirectory = accounts.signIn().offer() == SignIn.Offer.DIRECTORY;
    Parameters typed = Parameters.withForm(context);
    pages.show(
        context,
        "users",
        (asked, sql, clock) -> {
          Paging paging = Paging.from(asked);
          Page<User> users = new Users(sql).list(asked.optional("q").orElse(""), paging);
          Pager pager = Pager.of(Href.keeping(PATH, asked, "q", "limit"), "cursor", paging, users);
          return new All(users.items(), pager, hasDirectory, typed, refusal);
        });
  }

  private void showOne(Context context, @Nullable String refusal) {
    pages.show(
        context,
        "user",
        (asked, sql, clock) -> {
          User user = new Users(sql).named(nameIn(context));
          return new One(
              user,
              Visitor.of(context).is(user),
              new PersonalTokens(sql).of(user),
              clock.instant(),
              asked.flag("reset"),
              refusal);
        });
  }

  private static UserName nameIn(Context context) {
    return new Parameters(context).required("name", UserName::new);
  }
}
