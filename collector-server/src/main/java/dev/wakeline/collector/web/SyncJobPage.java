package dev.wakeline.collector.web;

import static java.util.stream.Collectors.joining;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.sync.SeenJobs;
import dev.wakeline.collector.sync.SyncPlan;
import dev.wakeline.collector.sync.SyncPlans;
import dev.wakeline.collector.sync.SyncQuestion;
import dev.wakeline.collector.sync.SyncRoutes;
import dev.wakeline.collector.sync.TypedTables;
import io.javalin.http.Context;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The form for a DataX job, and the job.
 *
 * @param seen the jobs that the source is part of, while no target is named
 */
public record SyncJobPage(
    Status status,
    Href asked,
    @Nullable SyncPlan plan,
    Problem.@Nullable Body refusal,
    List<SeenJobs.Pair> seen) {
  static final String PATH = "/sync-job";

  /** Of a thousand shards, the first few say enough. */
  static final int SUBJECTS_SHOWN = 12;

  public static void register(Pages pages) {
    pages
        .routes()
        .get(
            PATH,
            context -> {
              SyncJobPage page = pages.database().read(sql -> read(context, sql, pages.clock()));
              if (page.refusal != null) {
                context.status(page.refusal.status());
              }
              Templates.render(context, "syncJob", page);
            });
  }

  private static SyncJobPage read(Context context, Sql sql, Clock clock) {
    Parameters parameters = new Parameters(context);
    Href asked = Href.keeping(PATH, parameters, SyncQuestion.PARAMETERS.toArray(String[]::new));
    Status status = Status.read(sql);
    try {
      if (parameters.optional("to").isPresent()) {
        SyncPlan plan = SyncPlans.answer(parameters, sql, clock);
        return new SyncJobPage(status, asked, plan, null, List.of());
      }
      List<SeenJobs.Pair> seen =
          parameters
              .optional("from", new TypedTables(sql, clock.instant())::source)
              .map(from -> new SeenJobs(sql).pairsWith(new DatasetQuery(from, null).get(sql)))
              .orElse(List.of());
      return new SyncJobPage(status, asked, null, null, seen);
    } catch (Problem refused) {
      return new SyncJobPage(status, asked, null, refused.body(), List.of());
    }
  }

  static Href href(Urn from, @Nullable Urn to) {
    return Href.to(PATH).with("from", from).with("to", to);
  }

  String typed(String name) {
    return asked.parameters().getOrDefault(name, "");
  }

  /** They are open if one is set, or may be what the refusal asks for. */
  boolean showsOptions() {
    return refusal != null || asked.with("from", null).with("to", null).parameters().size() > 0;
  }

  Href download() {
    return Href.to(SyncRoutes.JOB_FILE).withAllOf(asked);
  }

  static String fileNameOf(SyncPlan plan) {
    return (plan.from().name() + "-to-" + plan.to().name()).replaceAll("[^\\p{L}\\p{N}_.-]", "_")
        + ".json";
  }

  static String commandFor(SyncPlan plan) {
    return plan.variables().stream()
        .map(name -> "-D" + name + "=…")
        .collect(joining(" \\\n  ", "python datax.py -p \"", "\" \\\n  " + fileNameOf(plan)));
  }
}
