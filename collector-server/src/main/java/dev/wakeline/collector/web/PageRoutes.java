package dev.wakeline.collector.web;

import dev.wakeline.collector.growth.GrowthRoutes;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.ReadRoutes;
import dev.wakeline.collector.search.Shortcut;
import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Clock;

/** The routes of the pages. Each page is read in one transaction, and rendered after it. */
public final class PageRoutes {
  static final String RETRY = "/sources/retry";

  private final Database database;
  private final Clock clock;
  private final Runnable retryDeadLetters;

  public PageRoutes(Database database, Clock clock, Runnable retryDeadLetters) {
    this.database = database;
    this.clock = clock;
    this.retryDeadLetters = retryDeadLetters;
  }

  public void register(RoutesConfig routes) {
    routes.get("/", this::search);
    routes.get("/dataset", context -> show(context, "dataset", DatasetPage::read));
    routes.get("/alerts", context -> show(context, "alerts", AlertsPage::read));
    routes.get("/alert", context -> show(context, "alert", AlertPage::read));
    routes.get("/changes", context -> show(context, "changes", ChangesPage::read));
    routes.get("/change", context -> show(context, "change", ChangePage::read));
    new AlertForms(database, clock).register(routes);
    new QualityPages(database, clock).register(routes);
    routes.get(StoragePage.PATH, context -> show(context, "storage", StoragePage::read));
    routes.get(CostsPage.PATH, context -> show(context, "costs", CostsPage::read));
    routes.get("/impact", context -> show(context, "impact", ImpactPage::read));
    routes.get(CheckPage.PATH, this::check);
    routes.post(CheckPage.PATH, this::check);
    routes.get(TableCostPage.PATH, context -> show(context, "tableCost", TableCostPage::read));
    routes.get(WhyPage.PATH, context -> show(context, "why", WhyPage::read));
    routes.get(UnusedPage.PATH, context -> show(context, "unused", UnusedPage::read));
    routes.get(TableUsePage.PATH, context -> show(context, "tableUse", TableUsePage::read));
    routes.get(CommentsPage.PATH, context -> show(context, "comments", CommentsPage::read));
    CapturePage.register(routes, database, clock);
    routes.get("/runs", context -> show(context, "runs", RunsPage::read));
    routes.get(
        ApplicationsPage.PATH, context -> show(context, "applications", ApplicationsPage::read));
    routes.get("/application", context -> show(context, "application", ApplicationPage::read));
    routes.get(WorkflowsPage.PATH, context -> show(context, "workflows", WorkflowsPage::read));
    routes.get("/flow", context -> show(context, "flow", FlowPage::read));
    routes.get("/job", context -> show(context, "job", JobPage::read));
    routes.get("/execution", context -> show(context, "execution", ExecutionPage::read));
    routes.get("/coverage", context -> show(context, "coverage", CoveragePage::read));
    routes.get("/timeline", context -> show(context, "timeline", TimelinePage::read));
    routes.get(WhyLatePage.PATH, context -> show(context, "whyLate", WhyLatePage::read));
    routes.get(RerunPage.PATH, context -> show(context, "rerunPlan", RerunPage::read));
    routes.get(GrowthPage.PATH, context -> show(context, "growth", GrowthPage::read));
    routes.get(ReadyTimesPage.PATH, context -> show(context, "readyTimes", ReadyTimesPage::read));
    routes.post(ReadyTimesPage.PATH, this::keepTables);
    routes.get(SystemsPage.PATH, context -> show(context, "systems", SystemsPage::read));
    routes.get(SystemPage.PATH, context -> show(context, "system", SystemPage::read));
    routes.post(SystemPage.CONTACTS, context -> SystemPage.setContacts(context, database, clock));
    routes.get("/run", context -> show(context, "run", RunPage::read));
    routes.get("/sources", context -> show(context, "sources", SourcesPage::read));
    routes.post(RETRY, this::retry);
  }

  private void show(Context context, String template, ReadRoutes.Reader reader) {
    Parameters parameters = new Parameters(context);
    Templates.render(context, template, database.read(sql -> reader.read(parameters, sql, clock)));
  }

  private void search(Context context) {
    SearchPage page = database.read(sql -> SearchPage.read(new Parameters(context), sql, clock));
    Shortcut shortcut = page.shortcut();
    if (shortcut != null && shortcut.outranks(page.hits().size())) {
      context.redirect(SearchPage.href(shortcut).toString(), HttpStatus.SEE_OTHER);
    } else {
      Templates.render(context, "search", page);
    }
  }

  private void check(Context context) {
    // A slow upload must not hold a transaction.
    context.bodyAsBytes();
    show(context, "check", (parameters, sql, now) -> CheckPage.read(context, sql, now));
  }

  private void keepTables(Context context) {
    GrowthRoutes.keep(Parameters.withForm(context), database, clock);
    context.redirect(ReadyTimesPage.PATH, HttpStatus.SEE_OTHER);
  }

  private void retry(Context context) {
    retryDeadLetters.run();
    context.redirect("/sources?retried=true#dead-letters", HttpStatus.SEE_OTHER);
  }
}
