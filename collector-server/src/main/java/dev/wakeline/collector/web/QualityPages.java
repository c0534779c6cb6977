package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.quality.Failures;
import dev.wakeline.collector.quality.Reuse;
import dev.wakeline.collector.quality.Rule;
import dev.wakeline.collector.quality.Rules;
import dev.wakeline.collector.quality.TableQuality;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The pages and forms of quality. A rule that is refused comes back with the reason. */
final class QualityPages {
  static final String PATH = "/quality";
  static final String ADD = PATH + "/add";
  static final String REMOVE = PATH + "/remove";
  static final String REUSE = PATH + "/reuse";

  private static final String OF_A_TABLE = PATH + "/table";

  /** What fails now. */
  record Overview(Status status, Failures failures, Pager pager) {}

  /** One table's checks with their history, and the forms for rules. */
  record OfTable(
      Status status,
      TableQuality quality,
      List<Definition.Field> columns,
      @Nullable String refusal,
      Optional<Fields> typed) {
    String typed(String kind, String name) {
      return typed
          .filter(fields -> fields.text("kind").equals(kind))
          .map(fields -> fields.exact(name))
          .orElse("");
    }
  }

  /** The columns on which a rule could be put too. */
  record Offers(Status status, Reuse reuse) {}

  private final Database database;
  private final Clock clock;

  QualityPages(Database database, Clock clock) {
    this.database = database;
    this.clock = clock;
  }

  static Href href(Urn table) {
    return Href.to(OF_A_TABLE).with("urn", table);
  }

  void register(RoutesConfig routes) {
    routes.get(PATH, this::overview);
    routes.get(OF_A_TABLE, context -> showTable(context, null, Optional.empty()));
    routes.post(ADD, this::add, Access.EDIT);
    routes.post(REMOVE, this::remove, Access.EDIT);
    routes.get(
        REUSE,
        context ->
            Templates.render(
                context,
                "qualityReuse",
                database.read(
                    sql -> new Offers(Status.read(sql), Reuse.of(idIn(context), sql, clock)))));
    routes.post(REUSE, this::reuse, Access.EDIT);
  }

  private void overview(Context context) {
    Paging paging = Paging.from(new Parameters(context));
    Templates.render(
        context,
        "quality",
        database.read(
            sql -> {
              Failures failures = Failures.read(paging, sql);
              return new Overview(
                  Status.read(sql),
                  failures,
                  Pager.of(
                      Href.to(PATH),
                      "cursor",
                      paging,
                      new Page<>(failures.items(), failures.next())));
            }));
  }

  private void showTable(Context context, @Nullable String refusal, Optional<Fields> typed) {
    Templates.render(
        context,
        "qualityOfTable",
        database.read(
            sql -> {
              Dataset table = tableIn(context, sql);
              return new OfTable(
                  Status.read(sql),
                  TableQuality.of(table, sql, clock),
                  table.urn().isTable()
                      ? new Definitions(sql).of(table).map(Definition::columns).orElse(List.of())
                      : List.of(),
                  refusal,
                  typed);
            }));
  }

  private void add(Context context) {
    Fields fields = Fields.ofForm(context);
    try {
      Rule rule = database.write(sql -> new Rules(sql, clock).add(tableIn(context, sql), fields));
      rule.added().attachTo(context);
      backTo(context, rule.urn());
    } catch (Problem refused) {
      context.status(refused.body().status());
      showTable(context, refused.body().detail(), Optional.of(fields));
    }
  }

  private void remove(Context context) {
    Rule rule = database.write(sql -> new Rules(sql, clock).remove(idIn(context)));
    rule.removed().attachTo(context);
    backTo(context, rule.urn());
  }

  private void reuse(Context context) {
    List<String> chosen = context.formParams("to");
    long id = idIn(context);
    database
        .write(sql -> Reuse.apply(id, chosen, sql, clock))
        .forEach(rule -> rule.added().attachTo(context));
    context.redirect(Href.to(REUSE).with("id", id).toString(), HttpStatus.SEE_OTHER);
  }

  private static void backTo(Context context, Urn table) {
    context.redirect(href(table).toString(), HttpStatus.SEE_OTHER);
  }

  private static Dataset tableIn(Context context, Sql sql) {
    return DatasetQuery.from(new Parameters(context), "urn").get(sql);
  }

  private static long idIn(Context context) {
    return Rules.idIn(new Parameters(context));
  }
}
