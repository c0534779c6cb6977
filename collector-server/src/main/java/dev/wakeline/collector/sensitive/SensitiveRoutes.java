package dev.wakeline.collector.sensitive;

import static java.util.stream.Collectors.joining;

import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Csv;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.labels.Decision;
import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Clock;
import java.util.List;
import java.util.function.Supplier;

/** The API's routes for sensitive labels. Who may decide depends on the table, so each checks. */
public record SensitiveRoutes(
    Database database, Clock clock, Decider decider, Supplier<MaskStates> masks) {
  private static final String BASE = "/api/v1/sensitive";
  private static final List<String> OVERRULING =
      List.of("urn", "incarnation", "column", "class", "note");
  private static final List<String> CONFIRMING =
      List.of("urn", "incarnation", "column", "class", "note", "path", "mask", "exempt");

  public void register(RoutesConfig routes) {
    routes.get(BASE, this::list);
    routes.get(BASE + "/column", context -> showColumn(context, new Parameters(context)));
    routes.get(BASE + "/review", this::review);
    routes.post(BASE + "/confirm", this::confirm, Access.VIEW);
    routes.post(
        BASE + "/reject", context -> overrule(context, Decision.Verdict.REJECTED), Access.VIEW);
    routes.post(
        BASE + "/withdraw", context -> overrule(context, Decision.Verdict.WITHDRAWN), Access.VIEW);
  }

  private void list(Context context) {
    Parameters asked = new Parameters(context);
    Paging paging = Paging.from(asked);
    Census census = database.read(sql -> Census.take(sql, clock.instant()));
    SensitiveQuery query = database.read(sql -> SensitiveQuery.from(asked, census, sql));
    MaskStates states = masks.get();
    if (Csv.isWanted(asked)) {
      SensitiveList.csv(census, query, states).send(context, "sensitive.csv");
    } else {
      context.json(SensitiveList.of(census, query, states, paging));
    }
  }

  private void showColumn(Context context, Parameters asked) {
    ColumnReport report = database.read(sql -> ColumnReport.of(ColumnQuery.from(asked), sql));
    context.json(new ColumnReport.Masked(report, masks.get().of(report.place(), report.labels())));
  }

  private void review(Context context) {
    Confirmation wish = Confirmation.from(new Parameters(context));
    context.json(database.read(sql -> Reviewer.review(wish, Person.of(context), sql)));
  }

  private void confirm(Context context) {
    Parameters asked = Parameters.withJson(context, CONFIRMING);
    Confirmation wish = Confirmation.from(asked);
    context.json(
        decider.confirm(
            context,
            wish,
            asked.optional("note").orElse(""),
            review -> requireAWordOnAccounts(wish, review)));
  }

  /** A mask on a job's account spoils what the job writes, so it must never come by default. */
  private static void requireAWordOnAccounts(Confirmation wish, Review review) {
    String masked =
        review.accounts().stream()
            .filter(Review.Account::masked)
            .map(Review.Account::user)
            .collect(joining(", "));
    if (wish.exempt() == null && !masked.isEmpty()) {
      throw Problem.conflict(
          ("Jobs of %s read this through Hive, and would go on to write masked values. Say who is"
                  + " exempt, or give - for nobody.")
              .formatted(masked));
    }
  }

  private void overrule(Context context, Decision.Verdict verdict) {
    Parameters asked = Parameters.withJson(context, OVERRULING);
    decider.overrule(context, asked, verdict);
    showColumn(context, asked);
  }
}
