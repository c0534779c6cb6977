package dev.wakeline.collector.findings;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.http.Edit;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Kept;
import dev.wakeline.collector.store.KeptReports;
import dev.wakeline.collector.store.ReportThread;
import dev.wakeline.collector.store.Sql;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Clock;
import java.util.List;
import java.util.Optional;

/** The API's routes for sampling and for the classes of sensitive values. */
public final class SamplingRoutes {
  private final Database database;
  private final Clock clock;
  private final KeptReports<Boolean, Progress> progress;
  private final Runnable classesChanged;

  /**
   * {@code classesChanged} is run after each change of a class, since findings come and go with it.
   */
  public SamplingRoutes(
      Database database, Clock clock, ReportThread reports, Runnable classesChanged) {
    this.database = database;
    this.clock = clock;
    this.progress = reports.keeping(1);
    this.classesChanged = classesChanged;
  }

  public void register(RoutesConfig routes) {
    routes.get("/api/v1/sampling", context -> context.json(report(new Parameters(context))));
    routes.get(
        "/api/v1/dataset/sampling",
        context -> {
          DatasetQuery query = DatasetQuery.from(new Parameters(context), "urn");
          context.json(database.read(sql -> TableSample.of(query.get(sql), sql, clock)));
        });
    routes.get(
        "/api/v1/sampling/patterns",
        context ->
            context.json(new Page<>(database.read(sql -> new SamplingPatterns(sql).all()), null)));
    routes.post(
        "/api/v1/sampling/patterns",
        context -> context.json(turnOn(context, fieldsOf(context, "pattern", "days"))));
    routes.delete(
        "/api/v1/sampling/pattern",
        context -> context.json(turnOff(context, new Parameters(context))));
    routes.get(
        "/api/v1/data-classes",
        context ->
            context.json(new Page<>(database.read(sql -> new DataClasses(sql).entries()), null)));
    routes.post(
        "/api/v1/data-classes",
        context -> context.json(saveClass(context, fieldsOf(context, "name", "grade", "regex"))));
    routes.delete(
        "/api/v1/data-class",
        context -> context.json(removeClass(context, new Parameters(context))));
    routes.post(
        "/api/v1/data-classes/trial",
        context ->
            context.json(database.read(sql -> Trial.of(fieldsOf(context, "text", "regex"), sql))));
  }

  /** Empty while a large catalog's first is being made. */
  public Optional<Kept<Progress>> progress(Sql sql) {
    return progress.get(true, sql, snapshot -> new Progress(snapshot, clock));
  }

  private Progress.Report report(Parameters parameters) {
    return database
        .read(this::progress)
        .orElseThrow(
            () ->
                new Problem(
                    HttpStatus.SERVICE_UNAVAILABLE,
                    "The progress of sampling is being worked out. Ask again in a minute."))
        .value()
        .report(parameters);
  }

  private static Fields fieldsOf(Context context, String... names) {
    return Fields.ofJson(context.body(), List.of(names));
  }

  @CanIgnoreReturnValue
  public SamplingPatterns.Entry turnOn(Context context, Fields fields) {
    SamplingPatterns.Entry entry = database.write(sql -> new SamplingPatterns(sql).put(fields));
    new Edit(entry.pattern(), "set the days between samples to " + entry.days()).attachTo(context);
    return entry;
  }

  /** Reads id. What has been found stays. */
  @CanIgnoreReturnValue
  public SamplingPatterns.Entry turnOff(Context context, Parameters parameters) {
    long id =
        parameters
            .number("id", Integer.MAX_VALUE)
            .orElseThrow(() -> Problem.badRequest("The parameter id is needed."));
    SamplingPatterns.Entry entry = database.write(sql -> new SamplingPatterns(sql).remove(id));
    new Edit(entry.pattern(), "turned off sampling").attachTo(context);
    return entry;
  }

  @CanIgnoreReturnValue
  public DataClasses.Entry saveClass(Context context, Fields fields) {
    DataClasses.Entry entry = database.write(sql -> new DataClasses(sql).put(fields));
    String summary =
        entry.regex() == null
            ? "graded the class " + entry.grade().inWords()
            : "saved the class with the grade "
                + entry.grade().inWords()
                + " and the pattern "
                + entry.regex();
    new Edit(entry.name(), summary).attachTo(context);
    classesChanged.run();
    return entry;
  }

  /** Reads name. */
  @CanIgnoreReturnValue
  public DataClasses.Entry removeClass(Context context, Parameters parameters) {
    String name = parameters.required("name", typed -> typed);
    DataClasses.Entry entry = database.write(sql -> new DataClasses(sql).remove(name));
    new Edit(entry.name(), "removed the class of sensitive values").attachTo(context);
    classesChanged.run();
    return entry;
  }
}
