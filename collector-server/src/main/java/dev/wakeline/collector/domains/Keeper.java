package dev.wakeline.collector.domains;

import dev.wakeline.collector.auth.Visitor;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.http.Role;
import io.javalin.http.Context;

/** Who asks to act as a domain's admin, which even a viewer may be. */
public final class Keeper {
  private Keeper() {}

  /** A token that an editor or admin has cut down to a viewer's was meant only to read. */
  public static Person of(Context context) {
    Visitor visitor = Visitor.of(context);
    if (visitor.person().role() == Role.VIEWER && visitor.account().role() != Role.VIEWER) {
      throw Problem.forbidden("This token was made only to read. Use one of your own role.");
    }
    return visitor.person();
  }
}
