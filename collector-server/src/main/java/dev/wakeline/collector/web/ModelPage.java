package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.models.JoinProjection;
import dev.wakeline.collector.models.JoinView;
import dev.wakeline.collector.models.Model;
import dev.wakeline.collector.models.ModelView;
import dev.wakeline.collector.models.ModelViews;
import dev.wakeline.collector.models.Models;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One model, as a picture and as lists.
 *
 * @param counting whether runs from before an upgrade are still being counted
 * @param typedTables what a refused form held
 */
record ModelPage(
    Status status,
    long id,
    ModelView model,
    boolean counting,
    String typedTables,
    @Nullable String refusal) {
  static final String PATH = "/model";
  static final String ADD = "/model/tables";
  static final String REMOVE = "/model/tables/remove";

  static Href href(String name) {
    return Href.to(PATH).with("name", name);
  }

  static ModelPage read(Parameters asked, Sql sql, Clock clock) {
    return of(new Models(sql).get(asked.required("name", Function.identity())), "", null, sql);
  }

  static ModelPage of(Model model, String typedTables, @Nullable String refusal, Sql sql) {
    return new ModelPage(
        Status.read(sql),
        model.id(),
        new ModelViews(sql).of(model),
        JoinProjection.hasBacklog(sql),
        typedTables,
        refusal);
  }

  static Href href(ModelView.Table table) {
    return Href.dataset(table.urn())
        .with("incarnation", table.dropped() ? table.incarnation() : null);
  }

  /** For the script that draws the join's line. */
  static String keysOf(JoinView join) {
    return Json.write(join.keys());
  }

  boolean isFull() {
    return model.tables().size() >= Model.MAX_TABLES;
  }
}
