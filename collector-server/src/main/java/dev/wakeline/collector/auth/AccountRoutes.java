package dev.wakeline.collector.auth;

import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Role;
import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The API's routes for users and personal tokens. */
final class AccountRoutes {
  /** The origin is null for the holder of the admin token. */
  record Me(String name, Role role, User.@Nullable Origin origin, @Nullable PersonalToken token) {}

  private final Database database;
  private final Authenticator authenticator;
  private final UserBook users;
  private final TokenBook tokens;

  AccountRoutes(Database database, Authenticator authenticator, UserBook users, TokenBook tokens) {
    this.database = database;
    this.authenticator = authenticator;
    this.users = users;
    this.tokens = tokens;
  }

  void register(RoutesConfig routes) {
    routes.get("/api/v1/me", AccountRoutes::describeVisitor);
    routes.get("/api/v1/tokens", this::listTokens);
    routes.delete(
        "/api/v1/token",
        context -> context.json(tokens.revoke(context, TokenBook.idIn(new Parameters(context)))),
        Access.VIEW);

    // These two take a password for proof, and no token.
    routes.post("/api/v1/tokens", this::issueToken, Access.ANYONE);
    routes.post("/api/v1/password", this::changePassword, Access.ANYONE);

    routes.get("/api/v1/users", this::listUsers, Access.ADMINISTER);
    routes.post("/api/v1/users", this::addUser);
    routes.put("/api/v1/user/role", this::setRole);
    routes.put("/api/v1/user/password", this::resetPassword);
    routes.post(
        "/api/v1/user/disable", context -> context.json(users.disable(context, nameIn(context))));
    routes.post(
        "/api/v1/user/enable", context -> context.json(users.enable(context, nameIn(context))));
  }

  private static void describeVisitor(Context context) {
    Visitor visitor = Visitor.of(context);
    context.json(
        new Me(
            visitor.person().name(),
            visitor.person().role(),
            visitor.user() == null ? null : visitor.user().origin(),
            visitor.token()));
  }

  private void listTokens(Context context) {
    Visitor visitor = Visitor.of(context);
    Optional<UserName> other = new Parameters(context).optional("user", UserName::new);
    other.ifPresent(any -> visitor.person().require(Access.ADMINISTER));
    List<PersonalToken> list =
        database.read(
            sql ->
                other
                    .map(new Users(sql)::named)
                    .or(() -> Optional.ofNullable(visitor.user()))
                    .map(new PersonalTokens(sql)::of)
                    .orElse(List.of()));
    context.json(new Page<>(list, null));
  }

  private void issueToken(Context context) {
    Fields fields = fieldsIn(context, "user", "password", "name", "role", "days");
    PersonalToken.Issued issued =
        authenticator.asUser(
            context,
            new UserName(fields.text("user")),
            fields.exact("password"),
            (sql, user) -> tokens.issue(sql, context, fields));
    context.json(issued);
  }

  private void changePassword(Context context) {
    Fields fields = fieldsIn(context, "user", "password", "newPassword");
    context.json(
        users.changeOwnPassword(
            context,
            new UserName(fields.text("user")),
            fields.exact("password"),
            fields.exact("newPassword")));
  }

  private void listUsers(Context context) {
    Parameters asked = new Parameters(context);
    context.json(
        database.read(
            sql -> new Users(sql).list(asked.optional("q").orElse(""), Paging.from(asked))));
  }

  private void addUser(Context context) {
    Fields fields = fieldsIn(context, "name", "role", "password");
    Role role = fields.text("role").isEmpty() ? Role.VIEWER : fields.choice("role", Role.class);
    context.json(users.add(context, nameIn(fields), role, fields.exact("password")));
  }

  private void setRole(Context context) {
    Fields fields = fieldsIn(context, "name", "role");
    context.json(users.setRole(context, nameIn(fields), fields.choice("role", Role.class)));
  }

  private void resetPassword(Context context) {
    Fields fields = fieldsIn(context, "name", "password");
    context.json(users.resetPassword(context, nameIn(fields), fields.exact("password")));
  }

  private static Fields fieldsIn(Context context, String... names) {
    return Fields.ofJson(context.body(), List.of(names));
  }

  private static UserName nameIn(Fields fields) {
    return new UserName(fields.text("name"));
  }

  private static UserName nameIn(Context context) {
    return new Parameters(context).required("name", UserName::new);
  }
}
