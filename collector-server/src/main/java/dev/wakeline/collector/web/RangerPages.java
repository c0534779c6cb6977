package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.ranger.RangerRoutes;
import io.javalin.http.HttpStatus;

/** The page of the link to Ranger, and its two buttons. */
public final class RangerPages {
  private RangerPages() {}

  public static void register(Pages pages, RangerRoutes ranger) {
    pages.get(
        RangerPage.PATH,
        "ranger",
        (asked, sql, clock) -> RangerPage.of(ranger.report(asked, sql), asked),
        Access.ADMINISTER);
    pages
        .routes()
        .post(
            RangerPage.RETRY,
            context -> {
              ranger.retry();
              context.redirect(RangerPage.PATH, HttpStatus.SEE_OTHER);
            });
    pages
        .routes()
        .post(
            RangerPage.APPLY_AGAIN,
            context -> {
              ranger.applyAgain(Parameters.withForm(context), context);
              context.redirect(RangerPage.PATH, HttpStatus.SEE_OTHER);
            });
  }
}
