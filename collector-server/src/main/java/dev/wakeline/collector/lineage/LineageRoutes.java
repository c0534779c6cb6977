package dev.wakeline.collector.lineage;

import com.google.common.base.Ascii;
import dev.wakeline.collector.http.Csv;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.Optional;
import java.util.function.Function;

/** The API's routes for lineage. */
public final class LineageRoutes {
  private final Database database;
  private final Marks.Reader labels;

  public LineageRoutes(Database database, Marks.Reader labels) {
    this.database = database;
    this.labels = labels;
  }

  public void register(RoutesConfig routes) {
    routes.get("/api/v1/lineage", this::lineage);
    routes.get("/api/v1/lineage/list", this::list);
  }

  private void lineage(Context context) {
    Parameters parameters = new Parameters(context);
    DatasetQuery root = DatasetQuery.from(parameters, "urn");
    LineageQuery query = LineageQuery.from(parameters);
    Optional<String> column = parameters.optional("column");
    if (column.isPresent()) {
      answer(
          context,
          database.read(sql -> trace(root.get(sql), column.get(), query, sql)),
          LineageCsv::of);
    } else {
      answer(
          context,
          database.read(sql -> LineageWalk.from(root.get(sql), query, sql)),
          graph ->
              database.read(sql -> LineageCsv.of(graph.edges(), graph.truncated(), labels, sql)));
    }
  }

  /** A column that is gone has a trace while a job still uses it. */
  private ColumnTrace trace(Dataset dataset, String column, LineageQuery query, Sql sql) {
    ColumnTrace trace = ColumnWalk.from(dataset, column, query, sql);
    if (trace.nodes().get(0).missing()
        && trace.hops().isEmpty()
        && trace.indirectUses().isEmpty()) {
      throw Problem.notFound(
          dataset.urn() + " has no column " + Ascii.truncate(column, 200, "…") + ".");
    }
    return trace.markedBy(labels.on(trace.datasets(), sql));
  }

  private static <T> void answer(Context context, T answer, Function<T, Csv> asCsv) {
    if (Csv.isWanted(new Parameters(context))) {
      asCsv.apply(answer).send(context, LineageCsv.FILE_NAME);
    } else {
      context.json(answer);
    }
  }

  private void list(Context context) {
    Parameters parameters = new Parameters(context);
    DatasetQuery root = DatasetQuery.from(parameters, "urn");
    Paging paging = Paging.from(parameters);
    LineageQuery query = LineageQuery.from(parameters, 1, paging.limit());
    if (query.direction() == Direction.BOTH) {
      throw Problem.badRequest("direction: give one of [up, down].");
    }
    String filter = parameters.optional("q").orElse("");
    context.json(
        database.read(
            sql -> Relatives.of(root.get(sql), query.direction(), query, filter, paging, sql)));
  }
}
