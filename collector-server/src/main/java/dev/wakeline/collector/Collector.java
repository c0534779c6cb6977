package dev.wakeline.collector;

import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.toSet;

import com.google.common.net.HostAndPort;
import dev.wakeline.collector.access.Grants;
import dev.wakeline.collector.access.RequestDesk;
import dev.wakeline.collector.access.RequestRoutes;
import dev.wakeline.collector.accounting.AccountingRoutes;
import dev.wakeline.collector.alerts.AlertRoutes;
import dev.wakeline.collector.alerts.Alerter;
import dev.wakeline.collector.alerts.Watch;
import dev.wakeline.collector.audit.AuditRoutes;
import dev.wakeline.collector.auth.AccountSettings;
import dev.wakeline.collector.auth.Accounts;
import dev.wakeline.collector.auth.Tokens;
import dev.wakeline.collector.catalog.CatalogRoutes;
import dev.wakeline.collector.changes.ChangeRoutes;
import dev.wakeline.collector.cost.CostRoutes;
import dev.wakeline.collector.cost.StorageRoutes;
import dev.wakeline.collector.declaring.DeclarationRoutes;
import dev.wakeline.collector.declaring.Declarer;
import dev.wakeline.collector.delivery.Courier;
import dev.wakeline.collector.delivery.DeliveryRoutes;
import dev.wakeline.collector.dictionary.DictionaryRoutes;
import dev.wakeline.collector.dictionary.Scribe;
import dev.wakeline.collector.domains.DomainEditor;
import dev.wakeline.collector.domains.DomainRoutes;
import dev.wakeline.collector.errands.SqlErrandList;
import dev.wakeline.collector.findings.SamplingRoutes;
import dev.wakeline.collector.flows.FlowRoutes;
import dev.wakeline.collector.growth.GrowthRoutes;
import dev.wakeline.collector.home.Home;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.ReadRoutes;
import dev.wakeline.collector.identity.Existing;
import dev.wakeline.collector.impact.ImpactRoutes;
import dev.wakeline.collector.ingest.DeadLetters;
import dev.wakeline.collector.ingest.EventLog;
import dev.wakeline.collector.ingest.IngestRoutes;
import dev.wakeline.collector.labels.LabelMarks;
import dev.wakeline.collector.labels.MaskPolicies;
import dev.wakeline.collector.lineage.LineageRoutes;
import dev.wakeline.collector.listings.ListingRoutes;
import dev.wakeline.collector.literals.Screen;
import dev.wakeline.collector.merging.RuleBook;
import dev.wakeline.collector.merging.RuleRoutes;
import dev.wakeline.collector.metrics.MetricBook;
import dev.wakeline.collector.metrics.MetricRoutes;
import dev.wakeline.collector.models.ModelEditor;
import dev.wakeline.collector.models.ModelRoutes;
import dev.wakeline.collector.openapi.OpenApi;
import dev.wakeline.collector.owners.OwnerRoutes;
import dev.wakeline.collector.people.Handovers;
import dev.wakeline.collector.people.PeopleRoutes;
import dev.wakeline.collector.profiles.ErasureDuty;
import dev.wakeline.collector.profiles.ProfileRoutes;
import dev.wakeline.collector.profiles.ShiftDuty;
import dev.wakeline.collector.profiles.SiftingDuty;
import dev.wakeline.collector.projection.DomainUpkeep;
import dev.wakeline.collector.projection.Projector;
import dev.wakeline.collector.projection.ProjectorThread;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.quality.AnnouncementDuty;
import dev.wakeline.collector.quality.ExaminationDuty;
import dev.wakeline.collector.quality.QualityRoutes;
import dev.wakeline.collector.ranger.DomainPolicies;
import dev.wakeline.collector.ranger.LiveAccess;
import dev.wakeline.collector.ranger.PolicySource;
import dev.wakeline.collector.ranger.RangerRoutes;
import dev.wakeline.collector.ranger.RangerSettings;
import dev.wakeline.collector.ranger.Reconciler;
import dev.wakeline.collector.readers.HistoryRoutes;
import dev.wakeline.collector.readiness.Inquiry;
import dev.wakeline.collector.reruns.RerunPlans;
import dev.wakeline.collector.runs.RunRoutes;
import dev.wakeline.collector.search.SearchIndex;
import dev.wakeline.collector.search.SearchProjection;
import dev.wakeline.collector.search.SearchRoutes;
import dev.wakeline.collector.sensitive.Decider;
import dev.wakeline.collector.sensitive.MaskStates;
import dev.wakeline.collector.sensitive.SensitiveRoutes;
import dev.wakeline.collector.sizes.SizeRoutes;
import dev.wakeline.collector.sources.SourceRoutes;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.ReportThread;
import dev.wakeline.collector.sync.SyncRoutes;
import dev.wakeline.collector.systems.SystemRoutes;
import dev.wakeline.collector.timeline.TimelineRoutes;
import dev.wakeline.collector.trend.JumpDuty;
import dev.wakeline.collector.trend.TrendRoutes;
import dev.wakeline.collector.unused.UnusedRoutes;
import dev.wakeline.collector.web.AccessPages;
import dev.wakeline.collector.web.AccountPages;
import dev.wakeline.collector.web.DeclarationForms;
import dev.wakeline.collector.web.DictionaryPages;
import dev.wakeline.collector.web.DomainPages;
import dev.wakeline.collector.web.IdentityForms;
import dev.wakeline.collector.web.MetricPages;
import dev.wakeline.collector.web.ModelPages;
import dev.wakeline.collector.web.NotificationRoutes;
import dev.wakeline.collector.web.PageRoutes;
import dev.wakeline.collector.web.Pages;
import dev.wakeline.collector.web.PeoplePages;
import dev.wakeline.collector.web.PriceRoutes;
import dev.wakeline.collector.web.ProfileForms;
import dev.wakeline.collector.web.RangerPages;
import dev.wakeline.collector.web.SamplingPages;
import dev.wakeline.collector.web.SensitivePages;
import dev.wakeline.collector.web.SyncJobPage;
import dev.wakeline.collector.web.UserPages;
import dev.wakeline.collector.web.WebServer;
import io.javalin.Javalin;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A running collector. All its parts are wired here. */
public final class Collector implements AutoCloseable {
  /**
   * Where it listens and keeps its data. Port 0 takes any free one.
   *
   * @param publicUrl where the readers of its messages reach it; null for its own URL
   * @param ranger null if there is none
   */
  public record Options(
      String host,
      int port,
      DataDirectory data,
      Map<String, String> environment,
      @Nullable URI publicUrl,
      AccountSettings accounts,
      @Nullable RangerSettings ranger) {
    public Options(String host, int port, DataDirectory data, Map<String, String> environment) {
      this(host, port, data, environment, null, AccountSettings.DEFAULTS, null);
    }
  }

  private final Options options;
  private final Database database;
  private final ProjectorThread projector;
  private final Courier courier;
  private final Alerter alerter;
  private final Watch jumps;
  private final Watch health;
  private final ReportThread reports;
  private final Accounts accounts;
  private final Reconciler reconciler;
  private final LiveAccess liveAccess;
  private final DomainEditor domains;
  private final Javalin server;

  private Collector(Options options, Clock clock) throws IOException {
    Path catalog = options.data().prepareCatalog();
    this.options = options;
    Tokens tokens = Tokens.load(options.data().path(), options.environment());
    this.database = new Database(catalog);
    this.accounts = new Accounts(tokens, options.accounts(), options.publicUrl(), database, clock);
    this.courier =
        new Courier(database, clock, () -> requireNonNullElseGet(options.publicUrl(), this::url));

    this.alerter = new Alerter(database, clock, courier::wake);
    this.jumps = new Watch("cost", List.of(new JumpDuty(clock)), database, clock, courier::wake);
    this.health =
        new Watch(
            "health",
            List.of(
                new ExaminationDuty(clock),
                new AnnouncementDuty(clock),
                new ShiftDuty(clock),
                new ErasureDuty(clock),
                new SiftingDuty(clock)),
            database,
            clock,
            courier::wake);
    this.projector = new ProjectorThread(database, alerter::wake);
    this.reports = new ReportThread(database, clock, sql -> new Existing(sql).areFew());
    List<PolicySource> policySources =
        List.of(new DomainPolicies(), new Grants(), new MaskPolicies());
    this.reconciler = new Reconciler(options.ranger(), policySources, database, clock);
    this.liveAccess = new LiveAccess(options.ranger(), database, clock);
    this.domains = new DomainEditor(database, clock, DomainUpkeep::follow, reconciler::wake);
    this.server =
        WebServer.create(
            accounts,
            routes -> {
              Screen.register(routes, database, clock, reports);
              routes.get(
                  "/healthz", context -> context.json(Map.of("status", "ready")), Access.ANYONE);
              routes.get("/api/v1/status", context -> context.json(database.read(Status::read)));
              OpenApi.register(routes);
              IngestRoutes ingest = new IngestRoutes(database, clock, projector::awaitApplied);
              ingest.register(routes);
              new CatalogRoutes(database, clock).register(routes);
              new OwnerRoutes(database, clock, SearchIndex::datasetChanged).register(routes);
              new ChangeRoutes(database).register(routes);
              new AlertRoutes(database, clock).register(routes);
              new RunRoutes(database, clock).register(routes);
              new LineageRoutes(database, LabelMarks::on).register(routes);
              new ImpactRoutes(database, clock).register(routes);
              Declarer declarer = new Declarer(database, clock, Projector::applyDeclarations);
              DeclarationRoutes.register(routes, database, declarer);
              new DeclarationForms(database, declarer).register(routes);
              RuleBook rules = new RuleBook(database, clock, Projector::applyRules);
              RuleRoutes.register(routes, database, rules);
              new IdentityForms(database, rules).register(routes);
              ProfileRoutes profiles = new ProfileRoutes(database, clock);
              profiles.register(routes);
              ProfileForms.register(routes, database, profiles);
              SqlErrandList.register(routes, database, clock);
              new DeliveryRoutes(database, clock, courier).register(routes);
              new NotificationRoutes(database, clock, courier).register(routes);
              TimelineRoutes.register(routes, database, clock);
              TrendRoutes.register(routes, database, clock);
              QualityRoutes.register(routes, database, clock);
              GrowthRoutes.register(routes, database, clock);
              ReadRoutes api = new ReadRoutes(routes, database, clock);
              SearchRoutes.register(api);
              FlowRoutes.register(api);
              Inquiry.register(routes, database, clock);
              RerunPlans.register(routes, database, clock);
              SizeRoutes.register(routes, database, clock);
              CostRoutes costs =
                  new CostRoutes(
                      database,
                      clock,
                      () -> projector.awaitApplied(database.read(sql -> new EventLog(sql).end())));
              costs.register(routes);
              StorageRoutes.register(routes, database, clock);
              new PriceRoutes(database, clock, costs).register(routes);
              new UnusedRoutes(database, clock).register(routes);
              new HistoryRoutes(database, clock).register(routes);
              RequestDesk desk = new RequestDesk(database, clock, reconciler::wake);
              new RequestRoutes(database, clock, desk, liveAccess).register(routes);
              AccountingRoutes.register(api);
              new ListingRoutes(database, Projector::applyListing).register(routes);
              SystemRoutes.register(routes, database, clock);
              new SourceRoutes(database, clock).register(routes);
              Pages pages = new Pages(routes, database, clock);
              ModelEditor models = new ModelEditor(database, clock, SearchIndex::modelChanged);
              new ModelRoutes(database, models).register(routes, api);
              new ModelPages(pages, models).register(routes);
              new DomainRoutes(database, domains).register(routes, api);
              new DomainPages(pages, reports, domains).register(routes);
              RangerRoutes ranger = new RangerRoutes(options.ranger(), reconciler, database, clock);
              ranger.register(routes);
              RangerPages.register(pages, ranger);
              SamplingRoutes sampling = new SamplingRoutes(database, clock, reconciler::wake);
              sampling.register(routes);
              new SamplingPages(pages, reports, sampling).register(routes);
              SyncRoutes.register(routes, database, clock);
              SyncJobPage.register(pages);
              AuditRoutes.register(routes, database);
              new AccountPages(pages, accounts).register(routes);
              new UserPages(pages, accounts).register(routes);
              new AccessPages(pages, desk, liveAccess).register();
              Scribe scribe = new Scribe(clock, SearchIndex::datasetChanged);
              new DictionaryRoutes(database, clock, scribe, LabelMarks::on).register(routes);
              new DictionaryPages(pages, scribe).register();
              MetricBook metrics = new MetricBook(database, clock, SearchIndex::metricChanged);
              new MetricRoutes(database, clock, metrics).register(routes);
              new MetricPages(pages, metrics).register();
              Handovers handovers = new Handovers(clock, domains, metrics, declarer);
              new PeopleRoutes(database, clock, handovers).register(routes);
              new PeoplePages(pages, handovers).register();
              Decider decider = new Decider(database, clock, reconciler::wake);
              Supplier<MaskStates> masks = () -> new MaskStates(liveAccess, database);
              new SensitiveRoutes(database, clock, decider, masks).register(routes);
              new SensitivePages(pages, reports, decider, masks).register();
              Home.register(routes, database, clock);
              new PageRoutes(pages, reports, ingest::retryDeadLetters).register(routes);
            });
  }

  public static Collector start(Options options, Clock clock) throws IOException {
    Collector collector = new Collector(options, clock);
    try {
      // This version may understand what an older one parked.
      collector.database.write(sql -> new DeadLetters(sql).retry());
      // So a small catalog is whole again before the first search after an upgrade.
      collector.database.write(sql -> new SearchProjection(sql).catchUp());
      collector.server.start(options.host(), options.port());
      collector.courier.start();
      collector.projector.start();
      collector.alerter.start();
      collector.jumps.start();
      collector.health.start();
      collector.reconciler.start();
      return collector;
    } catch (RuntimeException failure) {
      collector.close();
      throw failure;
    }
  }

  /** Recomputes the catalog from the event log. A collector may be serving it meanwhile. */
  public static Status rebuild(DataDirectory data, LongConsumer appliedSoFar) {
    try (Database database = new Database(data.catalog())) {
      Projector projector = new Projector(database);
      projector.startOver();
      long applied = 0;
      for (int step = projector.step(); step > 0; step = projector.step()) {
        applied += step;
        // The last steps work on runs that are applied already.
        appliedSoFar.accept(Math.min(applied, database.read(sql -> new EventLog(sql).end())));
      }
      return database.read(Status::read);
    }
  }

  /** For a caller that moves the clock, and cannot wait for the alerter to notice. */
  void judgeWhatIsDue() {
    alerter.catchUp();
    jumps.catchUp();
    health.catchUp();
  }

  /** For a caller that cannot wait for the next pass. */
  Reconciler reconciler() {
    return reconciler;
  }

  LiveAccess liveAccess() {
    return liveAccess;
  }

  /** For a caller that sets up what would be slow to do through the routes. */
  Database database() {
    return database;
  }

  /** For a caller that sets up domains without the routes. */
  DomainEditor domains() {
    return domains;
  }

  /** Each route as "GET /path". */
  Set<String> routes() {
    return server.unsafe.internalRouter.allHttpHandlers().stream()
        .filter(route -> route.endpoint.method.isHttpMethod())
        .map(route -> route.endpoint.method + " " + route.endpoint.path)
        .collect(toSet());
  }

  public URI url() {
    boolean everyAddress = options.host().equals("0.0.0.0") || options.host().equals("::");
    String host = everyAddress ? "127.0.0.1" : options.host();
    return URI.create("http://" + HostAndPort.fromParts(host, server.port()));
  }

  /** A link that signs a browser in, for the next hour. */
  public URI signInLink() {
    return url().resolve(accounts.signIn().linkPath());
  }

  @Override
  public void close() {
    server.stop();
    reconciler.close();
    reports.close();
    projector.close();
    alerter.close();
    jumps.close();
    health.close();
    courier.close();
    database.close();
  }
}
