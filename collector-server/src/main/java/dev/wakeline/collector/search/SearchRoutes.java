package dev.wakeline.collector.search;

import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;

/** The API's route for search. */
public final class SearchRoutes {
  private final Database database;

  public SearchRoutes(Database database) {
    this.database = database;
  }

  public void register(RoutesConfig routes) {
    routes.get("/api/v1/search", this::search);
  }

  private void search(Context context) {
    Parameters parameters = new Parameters(context);
    SearchQuery query = SearchQuery.from(parameters);
    Paging paging = Paging.from(parameters);
    context.json(database.read(sql -> new Search(sql).find(query, paging)));
  }
}
