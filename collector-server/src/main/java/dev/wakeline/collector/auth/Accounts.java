package dev.wakeline.collector.auth;

import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import java.time.Clock;

/** Who may do what. The parts of this package are wired here. */
public final class Accounts {
  private final Gate gate;
  private final SignInRoutes signIn;

  public Accounts(Tokens tokens, Site site, Database database, Clock clock) {
    Signer signer = new Signer(tokens, clock);
    Browsers browsers = new Browsers(signer, site, clock);
    this.gate = new Gate(tokens, new Credentials(database, browsers, user -> user, clock), site);
    this.signIn = new SignInRoutes(tokens, signer, browsers, database);
  }

  public void register(RoutesConfig routes) {
    routes.beforeMatched(gate::check);
    signIn.register(routes);
  }

  public Gate gate() {
    return gate;
  }

  /** A path that signs a browser in as the holder of the admin token, for the next hour. */
  public String signInPath() {
    return signIn.linkPath();
  }
}
