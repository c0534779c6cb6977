package dev.wakeline.collector.web;

import com.google.common.collect.Maps;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.unused.CaptureGap;
import dev.wakeline.collector.unused.CaptureNote;
import dev.wakeline.collector.unused.CaptureNotes;
import dev.wakeline.collector.unused.CaptureReport;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The gaps in the capture of reads, and people's notes on them. */
record CapturePage(
    Status status,
    CaptureReport report,
    Href self,
    Map<String, String> typed,
    @Nullable String refusal) {
  static final String PATH = "/unused/capture";
  static final String REMOVE = PATH + "/remove";

  static void register(RoutesConfig routes, Database database, Clock clock) {
    routes.get(PATH, context -> show(context, null, database, clock));
    routes.post(
        PATH,
        context -> {
          try {
            CaptureNote note = CaptureNote.typed(Parameters.withForm(context));
            database.write(sql -> new CaptureNotes(sql).add(note)).added().attachTo(context);
            goBack(context);
          } catch (Problem refused) {
            show(context.status(refused.body().status()), refused.body().detail(), database, clock);
          }
        },
        Access.EDIT);
    routes.post(
        REMOVE,
        context -> {
          database
              .write(sql -> new CaptureNotes(sql).remove(new Parameters(context)))
              .removed()
              .attachTo(context);
          goBack(context);
        },
        Access.EDIT);
  }

  private static Href selfOf(Context context) {
    return Href.keeping(PATH, new Parameters(context), "days", "since");
  }

  private static void goBack(Context context) {
    context.redirect(selfOf(context).toString(), HttpStatus.SEE_OTHER);
  }

  private static void show(
      Context context, @Nullable String refusal, Database database, Clock clock) {
    Parameters fields = Parameters.withForm(context);
    Map<String, String> typed =
        Maps.toMap(CaptureNote.FIELDS, name -> fields.optional(name).orElse(""));
    Templates.render(
        context,
        "capture",
        database.read(
            sql ->
                new CapturePage(
                    Status.read(sql),
                    CaptureReport.of(fields, sql, clock),
                    selfOf(context),
                    typed,
                    refusal)));
  }

  /** This page, with the form filled in for the gap. */
  Href answering(String cluster, CaptureGap gap) {
    Optional<String> everyday = gap.everydayKind();
    if (everyday.isPresent()) {
      return self.with("cluster", cluster).with("source", everyday.get()).with("kind", "accepted");
    }
    Instant until = gap.until();
    Href form = self.with("cluster", cluster).with("source", gap.source()).with("host", gap.host());
    return until == null
        ? form.with("kind", "accepted")
        : form.with("kind", "filled")
            .with("from", gap.from().truncatedTo(ChronoUnit.SECONDS))
            .with("until", until.truncatedTo(ChronoUnit.SECONDS));
  }

  static String meaningOf(CaptureNote.Kind kind) {
    return switch (kind) {
      case EXPECTED -> Say.text("expected: it can read tables");
      case RETIRED -> Say.text("retired: it is gone for good");
      case FILLED -> Say.text("filled: its audit log was imported, or it was not running");
      case ACCEPTED -> Say.text("accepted: judge without its reads");
    };
  }

  Href removal(CaptureNote note) {
    return Href.to(REMOVE).withAllOf(self).with("id", note.id());
  }
}
