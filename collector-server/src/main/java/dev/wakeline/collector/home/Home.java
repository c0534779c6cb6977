package dev.wakeline.collector.home;

import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.metrics.MetricSummary;
import dev.wakeline.collector.metrics.Metrics;
import dev.wakeline.collector.models.Models;
import dev.wakeline.collector.search.Hit;
import dev.wakeline.collector.search.Search;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import io.javalin.config.RoutesConfig;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where one person starts. Metrics and models are the first that were made, since a team begins
 * with those that matter most, and they then keep their places.
 */
public record Home(
    List<MetricSummary> metrics,
    int metricCount,
    List<Model> models,
    int modelCount,
    List<Popular> popular,
    Attention attention) {
  private static final int METRICS = 6;
  private static final int MODELS = 3;
  private static final int TABLES = 10;

  /** {@code description} is in Markdown. */
  public record Model(String name, String description, int tables) {}

  /** {@code about} is the start of its description, or else its comment. */
  public record Popular(Urn urn, @Nullable String about, @Nullable String owner, long reads) {
    static Popular of(Hit hit) {
      return new Popular(
          hit.urn(),
          hit.description() == null ? hit.comment() : hit.description(),
          hit.owner(),
          hit.reads());
    }
  }

  public static void register(RoutesConfig routes, Database database, Clock clock) {
    routes.get(
        "/api/v1/home",
        context -> context.json(database.read(sql -> read(Person.of(context), sql, clock))));
  }

  public static Home read(Person person, Sql sql, Clock clock) {
    Metrics metrics = new Metrics(sql);
    List<Models.Summary> models = new Models(sql).all();
    return new Home(
        metrics.earliest(METRICS),
        metrics.count(),
        models.stream()
            .sorted(Comparator.comparingLong(Models.Summary::id))
            .limit(MODELS)
            .map(model -> new Model(model.name(), model.description(), model.tables()))
            .toList(),
        models.size(),
        new Search(sql, clock).mostRead(TABLES).stream().map(Popular::of).toList(),
        Attention.of(person, sql, clock));
  }
}
