package dev.wakeline.collector.unused;

import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Csv;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Clock;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.BiFunction;

/** The API's routes for unused tables, the notes on capture, and missing comments. */
public final class UnusedRoutes {
  private static final String NOTES = "/api/v1/capture-notes";

  private final Database database;
  private final Clock clock;

  public UnusedRoutes(Database database, Clock clock) {
    this.database = database;
    this.clock = clock;
  }

  public void register(RoutesConfig routes) {
    routes.get(
        "/api/v1/unused",
        context -> answer(context, "unused.csv", this::rankingPage, this::rankingCsv));
    routes.get(
        "/api/v1/dataset/use",
        context ->
            answer(
                context,
                "columns.csv",
                this::table,
                (parameters, sql) -> table(parameters, sql).csv()));
    routes.get(
        "/api/v1/missing-comments",
        context ->
            answer(
                context,
                "missing-comments.csv",
                (parameters, sql) -> new CommentRanking(sql, clock).page(parameters, sql),
                (parameters, sql) -> new CommentRanking(sql, clock).csv(parameters, sql)));
    routes.get(
        NOTES,
        context ->
            context.json(
                database.read(sql -> CaptureReport.of(new Parameters(context), sql, clock))));
    routes.post(
        NOTES,
        context -> {
          CaptureNote typed = CaptureNote.typed(Parameters.withJson(context, CaptureNote.FIELDS));
          CaptureNote note = database.write(sql -> new CaptureNotes(sql).add(typed));
          note.added().attachTo(context);
          context.json(note);
        },
        Access.EDIT);
    routes.delete(
        NOTES,
        context -> {
          CaptureNote note =
              database.write(sql -> new CaptureNotes(sql).remove(new Parameters(context)));
          note.removed().attachTo(context);
          context.json(note);
        },
        Access.EDIT);
  }

  private void answer(
      Context context,
      String fileName,
      BiFunction<Parameters, Sql, Object> json,
      BiFunction<Parameters, Sql, Csv> csv) {
    Parameters parameters = new Parameters(context);
    if (Csv.isWanted(parameters)) {
      database.read(sql -> csv.apply(parameters, sql)).send(context, fileName);
    } else {
      Object answer = database.read(sql -> json.apply(parameters, sql));
      context.json(answer);
    }
  }

  private UnusedTables rankingPage(Parameters parameters, Sql sql) {
    UnusedQuery query = UnusedQuery.from(parameters, sql, clock);
    Paging paging = Paging.from(parameters);
    return new UnusedRanking(sql, clock, query).page(query, paging, sql);
  }

  private Csv rankingCsv(Parameters parameters, Sql sql) {
    UnusedQuery query = UnusedQuery.from(parameters, sql, clock);
    return new UnusedRanking(sql, clock, query).csv(query, sql);
  }

  private TableReport table(Parameters parameters, Sql sql) {
    Set<TableReport.Part> parts = EnumSet.noneOf(TableReport.Part.class);
    if (parameters.flag("columns") || Csv.isWanted(parameters)) {
      parts.add(TableReport.Part.COLUMNS);
    }
    if (parameters.flag("partitions")) {
      parts.add(TableReport.Part.PARTITIONS);
    }
    return TableReport.of(
        DatasetQuery.from(parameters, "urn").get(sql),
        Window.from(parameters, sql, clock),
        parts,
        sql,
        clock);
  }
}
