package dev.wakeline.collector.web;

import dev.wakeline.collector.domains.Domain;
import dev.wakeline.collector.domains.DomainEditor;
import dev.wakeline.collector.domains.DomainPatch;
import dev.wakeline.collector.domains.DomainRules;
import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.domains.Keeper;
import dev.wakeline.collector.domains.RuleChange;
import dev.wakeline.collector.domains.RulePreview;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.store.KeptReports;
import dev.wakeline.collector.store.ReportThread;
import dev.wakeline.collector.store.Sql;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The pages and forms of domains. A form names its domain by id, since another may rename it. */
public final class DomainPages {
  /** Servers and proxies refuse an address of much more. */
  private static final int MAX_ADDRESS = 3000;

  private final Pages pages;
  private final DomainEditor editor;
  private final KeptCensus census;
  private final KeptReports<RuleChange, RulePreview> broadPreviews;

  public DomainPages(Pages pages, ReportThread reports, DomainEditor editor) {
    this.pages = pages;
    this.editor = editor;
    this.census = new KeptCensus(reports);
    this.broadPreviews = reports.keeping(4);
  }

  public void register(RoutesConfig routes) {
    pages.get(DomainsPage.PATH, "domains", (asked, sql, clock) -> DomainsPage.read(census, sql));
    pages.get(
        DomainPage.PATH, "domain", (asked, sql, clock) -> DomainPage.read(census, asked, sql));
    pages.getKept(
        DomainGapsPage.PATH,
        "domainGaps",
        (asked, sql, clock) -> DomainGapsPage.read(census, asked, sql));
    pages.get(
        DomainFormPage.NEW,
        "domainForm",
        (asked, sql, clock) -> DomainFormPage.blank(),
        Access.ADMINISTER);
    pages.get(DomainFormPage.EDIT, "domainForm", DomainFormPage::read);
    pages.getKept(
        DomainRulesPage.PATH,
        "domainRules",
        (asked, sql, clock) -> DomainRulesPage.read(broadPreviews, asked, sql, clock),
        Access.ADMINISTER);
    pages.getKept(
        DomainRulesPage.REMOVE,
        "domainRemoval",
        (asked, sql, clock) ->
            DomainRulesPage.previewing(
                broadPreviews, DomainPage.askedFor(asked, sql), "", sql, clock),
        Access.ADMINISTER);
    routes.post(DomainFormPage.NEW, this::create);
    routes.post(DomainFormPage.EDIT, this::change, Access.VIEW);
    routes.post(DomainRulesPage.PATH, this::previewOrSaveRules);
    routes.post(DomainRulesPage.REMOVE, this::remove);
  }

  private void create(Context context) {
    DomainPatch typed = patchIn(context, null);
    try {
      Domain domain = editor.create(typed, Person.of(context)).auditedIn(context);
      goTo(context, DomainRulesPage.href(domain));
    } catch (Problem refused) {
      context.status(refused.body().status());
      Templates.render(
          context, "domainForm", new DomainFormPage(null, typed, 0, refused.body().detail()));
    }
  }

  private void change(Context context) {
    Domain domain = domainOf(context);
    DomainPatch typed =
        patchIn(context, Parameters.withForm(context).required("revision", Long::valueOf));
    try {
      Domain saved = editor.change(present(domain), typed, Keeper.of(context)).auditedIn(context);
      goTo(context, DomainPage.href(saved.name()));
    } catch (Problem refused) {
      context.status(refused.body().status());
      pages.show(
          context,
          "domainForm",
          (asked, sql, clock) ->
              new DomainFormPage(
                  reread(domain, sql),
                  typed,
                  new Domains(sql).revisionOf(domain),
                  refused.body().detail()));
    }
  }

  private void previewOrSaveRules(Context context) {
    Domain domain = domainOf(context);
    Fields form = Fields.ofForm(context);
    String typed = form.exact("rules");
    try {
      RuleChange change =
          pages
              .database()
              .read(sql -> RuleChange.of(present(domain).apply(new Domains(sql)), typed, sql));
      Href preview = DomainRulesPage.href(change);
      if (form.flag("save")) {
        Fields.check(
            DomainRulesPage.inOneLine(change).equals(form.exact("previewed")),
            "You changed the rules after the preview, so nothing was saved. This is what they would do now.");
        editor
            .setRules(present(domain), typed, versionIn(context), Person.of(context))
            .auditedIn(context);
        goTo(context, DomainPage.href(domain.name()));
      } else if (preview.toString().length() <= MAX_ADDRESS) {
        goTo(context, preview);
      } else {
        answer(context, "domainRules", domain, typed, null);
      }
    } catch (Problem refused) {
      context.status(refused.body().status());
      answer(context, "domainRules", domain, typed, refused.body().detail());
    }
  }

  private void remove(Context context) {
    Domain domain = domainOf(context);
    try {
      editor.remove(present(domain), versionIn(context), Person.of(context)).auditedIn(context);
      goTo(context, Href.to(DomainsPage.PATH));
    } catch (Problem refused) {
      context.status(refused.body().status());
      answer(context, "domainRemoval", domain, "", refused.body().detail());
    }
  }

  private void answer(
      Context context, String template, Domain domain, String typed, @Nullable String refusal) {
    pages.show(
        context,
        template,
        (asked, sql, clock) -> DomainRulesPage.answering(domain, typed, refusal, sql, clock));
  }

  /** A removed one too, so that its form can come back with what was typed. */
  private Domain domainOf(Context context) {
    long id = Parameters.withForm(context).required("id", Long::valueOf);
    return pages
        .database()
        .read(sql -> new Domains(sql).byId(id))
        .orElseThrow(DomainPages::removed);
  }

  private static Domain reread(Domain domain, Sql sql) {
    return new Domains(sql).byId(domain.id()).orElseThrow();
  }

  private static Function<Domains, Domain> present(Domain domain) {
    return domains ->
        domains
            .byId(domain.id())
            .filter(found -> !domains.isRemoved(found.id()))
            .orElseThrow(DomainPages::removed);
  }

  private static Problem removed() {
    return Problem.notFound("This domain has been removed.");
  }

  private static long versionIn(Context context) {
    return DomainRules.versionIn(Parameters.withForm(context))
        .orElseThrow(() -> Problem.badRequest("Preview the change first."));
  }

  private static DomainPatch patchIn(Context context, @Nullable Long revision) {
    return new DomainPatch(
        context.formParam("name"),
        context.formParam("description"),
        listIn(context, "admins"),
        listIn(context, "developers"),
        listIn(context, "contacts"),
        revision);
  }

  private static @Nullable List<String> listIn(Context context, String field) {
    String typed = context.formParam(field);
    return typed == null ? null : List.of(typed);
  }

  private static void goTo(Context context, Href page) {
    context.redirect(page.toString(), HttpStatus.SEE_OTHER);
  }
}
