package dev.wakeline.collector.ranger;

import com.google.common.base.Ascii;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Edit;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.ranger.PolicyState.Status;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What admins may see of the link to Ranger and do about it. The page shares it with the API. */
public final class RangerRoutes {
  private static final Duration PATIENCE = Duration.ofSeconds(5);

  private final @Nullable RangerSettings settings;
  private final Reconciler reconciler;
  private final Database database;
  private final Clock clock;

  public RangerRoutes(
      @Nullable RangerSettings settings, Reconciler reconciler, Database database, Clock clock) {
    this.settings = settings;
    this.reconciler = reconciler;
    this.database = database;
    this.clock = clock;
  }

  public void register(RoutesConfig routes) {
    routes.get(
        "/api/v1/ranger",
        context -> context.json(database.read(sql -> report(new Parameters(context), sql))),
        Access.ADMINISTER);
    routes.post("/api/v1/ranger/retry", context -> context.json(Map.of("finished", retry())));
    routes.post(
        "/api/v1/ranger/apply-again",
        context -> context.json(Map.of("finished", applyAgain(new Parameters(context), context))));
  }

  public RangerReport report(Parameters asked, Sql sql) {
    Status state = asked.optional("state").isEmpty() ? null : asked.choice("state", Status.APPLIED);
    Policies policies = new Policies(sql);
    Page<Policies.Kept> page =
        Page.counted(Paging.from(asked), (offset, limit) -> policies.list(state, offset, limit));
    return new RangerReport(
        settings == null ? null : settings.url(),
        settings == null ? null : settings.user(),
        new Links(sql).all(),
        policies.counts(),
        page.items(),
        page.next());
  }

  /** Starts a pass now, and tells whether it ended within a few seconds. */
  @CanIgnoreReturnValue
  public boolean retry() {
    requireRanger();
    return reconciler.passWithin(PATIENCE);
  }

  /** Undoes what was done in Ranger to one policy, and then does as {@link #retry}. */
  @CanIgnoreReturnValue
  public boolean applyAgain(Parameters asked, Context context) {
    requireRanger();
    PolicyKey key =
        new PolicyKey(asked.required("kind", kind -> kind), asked.required("key", text -> text));
    String subject = "policy " + key.kind() + " " + Ascii.truncate(key.key(), 200, "…");
    database.change(
        sql -> {
          if (new Policies(sql).find(key.kind(), key.key()).isEmpty()) {
            throw Problem.notFound("Wakeline keeps no such policy.");
          }
          if (!new Ledger(sql).askAgain(key, clock.instant())) {
            throw Problem.conflict(
                "This policy is not overruled in Ranger, so there is nothing to undo.");
          }
        });
    new Edit(subject, "applied it again over what was done in Ranger").attachTo(context);
    return reconciler.passWithin(PATIENCE);
  }

  private void requireRanger() {
    if (settings == null) {
      throw Problem.conflict(Policies.NO_RANGER);
    }
  }
}
