package dev.wakeline.collector.profiles;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.http.Edit;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Clock;
import java.util.List;

/** The API's routes for patterns, profiles and samples. */
public final class ProfileRoutes {
  private final Database database;
  private final Clock clock;

  /** {@code erased} counts the profiles or samples that no other pattern covers. */
  public record Removal(ValuePatterns.Entry pattern, int erased) {}

  public ProfileRoutes(Database database, Clock clock) {
    this.database = database;
    this.clock = clock;
  }

  public void register(RoutesConfig routes) {
    routes.get(
        "/api/v1/value-patterns",
        context ->
            context.json(new Page<>(database.read(sql -> new ValuePatterns(sql).all()), null)));
    routes.post(
        "/api/v1/value-patterns",
        context ->
            context.json(
                turnOn(context, Fields.ofJson(context.body(), List.of("kind", "pattern")))));
    routes.delete(
        "/api/v1/value-pattern",
        context -> context.json(turnOff(context, new Parameters(context))));
    routes.get(
        "/api/v1/dataset/profiles",
        context -> {
          Parameters parameters = new Parameters(context);
          DatasetQuery query = DatasetQuery.from(parameters, "urn");
          context.json(
              database.read(
                  sql ->
                      new Profiles(sql)
                          .of(query.get(sql), Paging.from(parameters), Person.of(context))));
        });
    routes.get(
        "/api/v1/dataset/sample",
        context -> {
          DatasetQuery query = DatasetQuery.from(new Parameters(context), "urn");
          context.json(
              database.read(sql -> new Profiles(sql).sampleOf(query.get(sql), Person.of(context))));
        });
  }

  /** Reads kind and pattern. */
  @CanIgnoreReturnValue
  public ValuePatterns.Entry turnOn(Context context, Fields fields) {
    ValuePatterns.Entry entry = database.write(sql -> new ValuePatterns(sql).add(fields));
    new Edit(entry.pattern(), "turned on " + entry.kind().lowerCase()).attachTo(context);
    return entry;
  }

  /** Reads id. The values go in the same transaction as the pattern. */
  public Removal turnOff(Context context, Parameters parameters) {
    long id =
        parameters
            .number("id", Integer.MAX_VALUE)
            .orElseThrow(() -> Problem.badRequest("The parameter id is needed."));
    Removal removal =
        database.write(
            sql -> {
              ValuePatterns.Entry pattern = new ValuePatterns(sql).remove(id);
              Eraser eraser = new Eraser(sql);
              eraser.erasePending();
              return new Removal(pattern, eraser.erase(eraser.strays(clock.instant())));
            });
    new Edit(removal.pattern().pattern(), "turned off " + removal.pattern().kind().lowerCase())
        .attachTo(context);
    database.emptyJournal();
    return removal;
  }
}
