package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.reruns.RerunPlan;
import dev.wakeline.collector.reruns.RerunPlans;
import dev.wakeline.collector.reruns.RerunQuestion;
import dev.wakeline.collector.store.Kept;
import dev.wakeline.collector.store.ReportThread;
import dev.wakeline.collector.store.Sql;
import org.jspecify.annotations.Nullable;

/** What to run again after bad data. */
record RerunPage(
    Status status,
    Kept<RerunPlan> plan,
    Portion<RerunPlan.Step> steps,
    Portion<RerunPlan.LeftOut> leftOut,
    Href href) {
  static final String PATH = "/rerun-plan";

  static void register(Pages pages, ReportThread reports) {
    KeptAnswers<RerunQuestion, RerunPlan> plans = new KeptAnswers<>(reports, pages.clock());
    pages.getKept(
        PATH,
        "rerunPlan",
        (parameters, sql, clock) -> {
          RerunQuestion question = RerunQuestion.from(parameters, sql, clock);
          return plans
              .get(
                  question,
                  question.bad().dataset().id(),
                  sql,
                  snapshot -> RerunPlans.answer(question, snapshot, clock))
              .map(plan -> of(plan, parameters, sql));
        });
  }

  private static RerunPage of(Kept<RerunPlan> plan, Parameters parameters, Sql sql) {
    Href href = Href.keeping(PATH, parameters, "urn", "incarnation", "partition");
    Href firstPage = href.with("badRun", parameters.optional("badRun").orElse(null));
    return new RerunPage(
        Status.read(sql),
        plan,
        Portion.of(plan.value().steps(), firstPage, "steps", parameters),
        Portion.of(plan.value().leftOut(), firstPage, "leftOut", parameters),
        href);
  }

  static Href href(Urn urn, @Nullable String partition) {
    return Href.to(PATH).with("urn", urn).with("partition", partition);
  }
}
