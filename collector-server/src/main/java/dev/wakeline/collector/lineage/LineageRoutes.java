package dev.wakeline.collector.lineage;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.Optional;

/** The API's route for lineage. */
public final class LineageRoutes {
  private final Database database;

  public LineageRoutes(Database database) {
    this.database = database;
  }

  public void register(RoutesConfig routes) {
    routes.get("/api/v1/lineage", this::lineage);
  }

  private void lineage(Context context) {
    Parameters parameters = new Parameters(context);
    DatasetQuery root = DatasetQuery.from(parameters, "urn");
    LineageQuery query = LineageQuery.from(parameters);
    Optional<String> column = parameters.optional("column");
    context.json(
        database.<Object>read(
            sql ->
                column.isPresent()
                    ? ColumnWalk.from(root.get(sql), column.get(), query, sql)
                    : LineageWalk.from(root.get(sql), query, sql)));
  }
}
