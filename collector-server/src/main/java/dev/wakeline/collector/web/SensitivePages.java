package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.labels.Decision;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.sensitive.Census;
import dev.wakeline.collector.sensitive.Decider;
import dev.wakeline.collector.sensitive.MaskStates;
import dev.wakeline.collector.sensitive.Review;
import dev.wakeline.collector.store.KeptReports;
import dev.wakeline.collector.store.ReportThread;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The pages and forms of sensitive labels. Who may decide depends on the table, so each checks. */
public final class SensitivePages {
  private final Pages pages;
  private final KeptReports<String, Census> censuses;
  private final Decider decider;
  private final Supplier<MaskStates> masks;

  public SensitivePages(
      Pages pages, ReportThread reports, Decider decider, Supplier<MaskStates> masks) {
    this.pages = pages;
    this.censuses = reports.keeping(1);
    this.decider = decider;
    this.masks = masks;
  }

  public void register() {
    pages.routes().get(SensitivePage.PATH, this::list);
    pages.routes().get(SensitiveColumnPage.PATH, context -> showColumn(context, null));
    pages.routes().get(ConfirmPage.PATH, this::review);
    pages.routes().post(ConfirmPage.PATH, this::confirm, Access.VIEW);
    overruleAt(SensitiveColumnPage.REJECT, Decision.Verdict.REJECTED);
    overruleAt(SensitiveColumnPage.WITHDRAW, Decision.Verdict.WITHDRAWN);
  }

  private void list(Context context) {
    pages
        .database()
        .read(
            sql ->
                censuses
                    .get("all", sql, snapshot -> Census.take(snapshot, pages.clock().instant()))
                    .map(census -> SensitivePage.read(census, new Parameters(context), sql)))
        .ifPresentOrElse(
            page -> Templates.render(context, "sensitive", page.apply(masks.get())),
            () ->
                Templates.render(
                    context.header("Refresh", "1"),
                    "working",
                    pages.database().read(Status::read)));
  }

  private void showColumn(Context context, SensitiveColumnPage.@Nullable Refusal refusal) {
    Parameters asked = new Parameters(context);
    Templates.render(
        context,
        "sensitiveColumn",
        pages
            .database()
            .read(sql -> SensitiveColumnPage.read(asked, Person.of(context), refusal, sql))
            .apply(masks.get()));
  }

  private void review(Context context) {
    pages.show(
        context,
        "confirmLabel",
        (asked, sql, clock) -> ConfirmPage.read(asked, Person.of(context), sql));
  }

  private void confirm(Context context) {
    ConfirmPage.Form form = ConfirmPage.Form.typedIn(context);
    if (context.formParam("preview") != null) {
      showForm(context, form, null);
      return;
    }
    try {
      Review done =
          decider.confirm(
              context,
              form.wish(new Parameters(context)),
              form.note(),
              review -> requireAsShown(review, context));
      context.redirect(
          SensitiveColumnPage.href(done.asked().place()).toString(), HttpStatus.SEE_OTHER);
    } catch (Problem refused) {
      showForm(context.status(refused.body().status()), form, refused.body().detail());
    }
  }

  private static void requireAsShown(Review review, Context context) {
    if (!review.fingerprint().equals(context.formParam("shown"))) {
      throw Problem.conflict("The columns or their readers have changed. Look them over again.");
    }
  }

  private void showForm(Context context, ConfirmPage.Form form, @Nullable String refusal) {
    pages.show(
        context,
        "confirmLabel",
        (asked, sql, clock) -> ConfirmPage.typed(asked, form, refusal, Person.of(context), sql));
  }

  private void overruleAt(String path, Decision.Verdict verdict) {
    pages.routes().post(path, context -> overrule(context, verdict), Access.VIEW);
  }

  private void overrule(Context context, Decision.Verdict verdict) {
    Parameters form = Parameters.withForm(context);
    try {
      decider.overrule(context, form, verdict);
      Href column = Href.keeping(SensitiveColumnPage.PATH, form, "urn", "incarnation", "column");
      context.redirect(column.toString(), HttpStatus.SEE_OTHER);
    } catch (Problem refused) {
      showColumn(
          context.status(refused.body().status()),
          new SensitiveColumnPage.Refusal(
              refused.body().detail(),
              form.optional("class").orElse(""),
              form.optional("note").orElse("")));
    }
  }
}
