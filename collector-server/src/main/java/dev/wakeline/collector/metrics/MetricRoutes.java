package dev.wakeline.collector.metrics;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Edit;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.http.ReadRoutes;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.store.Sql;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Clock;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The API's routes for metrics. */
public final class MetricRoutes {
  private final Database database;
  private final Clock clock;
  private final MetricBook book;

  public MetricRoutes(Database database, Clock clock, MetricBook book) {
    this.database = database;
    this.clock = clock;
    this.book = book;
  }

  public void register(RoutesConfig routes) {
    ReadRoutes api = new ReadRoutes(routes, database, clock);
    api.get(
        "metrics",
        (asked, sql, now) -> new Metrics(sql).list(asked.optional("subject"), Paging.from(asked)));
    api.get("metric", (asked, sql, now) -> MetricView.of(metricIn(asked, sql), sql, now));
    api.get(
        "metric/history",
        (asked, sql, now) -> new Metrics(sql).history(metricIn(asked, sql), Paging.from(asked)));
    api.get(
        "dataset/metrics",
        (asked, sql, now) ->
            new Page<>(
                new Metrics(sql).heldBy(DatasetQuery.from(asked, "urn").get(sql).id()), null));
    routes.post("/api/v1/metrics", this::add, Access.EDIT);
    routes.patch("/api/v1/metric", this::edit, Access.EDIT);
    routes.delete("/api/v1/metric", this::remove, Access.EDIT);
  }

  private void add(Context context) {
    answer(context, book.add(draftIn(context), Person.of(context)));
  }

  private void edit(Context context) {
    String name = nameIn(new Parameters(context));
    answer(context, book.edit(name, draftIn(context), Person.of(context)));
  }

  private void remove(Context context) {
    Parameters asked = new Parameters(context);
    answer(context, book.remove(nameIn(asked), versionIn(asked), Person.of(context)));
  }

  private void answer(Context context, Metric metric) {
    editOf(metric).attachTo(context);
    context.json(database.read(sql -> MetricView.of(metric, sql, clock)));
  }

  public static Edit editOf(Metric saved) {
    return new Edit(
        "metric " + saved.name(),
        saved.removed() ? "removed it" : "saved version " + saved.version());
  }

  public static Metric metricIn(Parameters asked, Sql sql) {
    return new Metrics(sql).get(nameIn(asked));
  }

  public static String nameIn(Parameters asked) {
    return asked.required("name", Function.identity());
  }

  public static @Nullable Integer versionIn(Parameters asked) {
    return asked.number("version", Integer.MAX_VALUE).orElse(null);
  }

  private static Draft draftIn(Context context) {
    Problem mistake =
        Problem.badRequest(
            "Send a JSON object with any of name, subject, definition, sql and owner as text, otherNames and columns as lists of text, and version as a number.");
    Draft draft;
    try {
      draft = Json.MAPPER.readValue(context.body(), Draft.class);
    } catch (JsonProcessingException notADraft) {
      throw mistake;
    }
    if (draft == null
        || Stream.of(draft.otherNames(), draft.columns())
            .filter(Objects::nonNull)
            .anyMatch(list -> list.contains(null))) {
      throw mistake;
    }
    return draft;
  }
}
