package dev.wakeline.collector.metrics;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.TypedTables;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** Every edit of a metric. Each adds a version, and none overwrites one. */
public final class MetricBook {
  private static final int MAX_COLUMNS = 20;

  private final Database database;
  private final Clock clock;
  private final ObjLongConsumer<Sql> onChange;

  /** {@code onChange} is given the metric's id, within the edit's transaction. */
  public MetricBook(Database database, Clock clock, ObjLongConsumer<Sql> onChange) {
    this.database = database;
    this.clock = clock;
    this.onChange = onChange;
  }

  /** Under the name of a removed metric, it goes on with that one's history. */
  @CanIgnoreReturnValue
  public Metric add(Draft draft, Person editor) {
    MetricText text = draft.over(MetricText.BLANK).checked();
    return database.write(
        sql -> {
          Metrics metrics = new Metrics(sql);
          Optional<Metric> namesake = metrics.named(text.name());
          namesake.ifPresent(MetricBook::refuseUnlessRemoved);
          return store(
              sql,
              new Metric(
                  namesake.map(Metric::id).orElseGet(metrics::nextId),
                  namesake.map(Metric::version).orElse(0) + 1,
                  text,
                  draft.columns() == null ? List.of() : pin(sql, draft.columns(), List.of()),
                  /* removed= */ false,
                  editor.name(),
                  now()));
        });
  }

  /** It also brings a removed metric back. An edit that changes nothing adds no version. */
  @CanIgnoreReturnValue
  public Metric edit(String name, Draft draft, Person editor) {
    return database.write(
        sql -> {
          Metrics metrics = new Metrics(sql);
          Metric old = metrics.get(name);
          MetricText typed = draft.over(old.text()).checked();
          MetricText text = typed.withSql(old.sql().editedTo(typed.sql()));
          List<ColumnPin> columns =
              draft.columns() == null
                  ? old.columns()
                  : pin(sql, draft.columns(), new Pins(sql).follow(old));
          if (text.equals(old.text()) && columns.equals(old.columns()) && !old.removed()) {
            return old;
          }
          refuseIfOvertaken(old, draft.version());
          metrics
              .named(text.name())
              .filter(other -> other.id() != old.id())
              .ifPresent(MetricBook::refuseUnlessRemoved);
          return store(sql, next(old, text, columns, /* removed= */ false, editor));
        });
  }

  /** Its page and its history stay, so that it can be brought back. */
  @CanIgnoreReturnValue
  public Metric remove(String name, @Nullable Integer version, Person editor) {
    return database.write(
        sql -> {
          Metric old = new Metrics(sql).get(name);
          if (old.removed()) {
            return old;
          }
          refuseIfOvertaken(old, version);
          return store(sql, next(old, old.text(), old.columns(), /* removed= */ true, editor));
        });
  }

  private List<ColumnPin> pin(Sql sql, List<String> typed, List<PinnedColumn> before) {
    Fields.check(typed.size() <= MAX_COLUMNS, "columns: give at most " + MAX_COLUMNS + ".");
    Pins pins = new Pins(sql);
    Instant now = now();
    return typed.stream()
        .filter(name -> !name.isBlank())
        .map(name -> ColumnName.parse(name, new TypedTables(sql)))
        .map(name -> pins.pin(name, before, now))
        .distinct()
        .toList();
  }

  private Metric next(
      Metric old, MetricText text, List<ColumnPin> columns, boolean removed, Person editor) {
    return new Metric(old.id(), old.version() + 1, text, columns, removed, editor.name(), now());
  }

  private Metric store(Sql sql, Metric metric) {
    new Metrics(sql).put(metric);
    onChange.accept(sql, metric.id());
    return metric;
  }

  private Instant now() {
    return Instant.ofEpochMilli(clock.millis());
  }

  private static void refuseUnlessRemoved(Metric namesake) {
    if (!namesake.removed()) {
      throw Problem.conflict(
          "A metric is called %s already. Edit that one, or choose another name."
              .formatted(namesake.name()));
    }
  }

  private static void refuseIfOvertaken(Metric latest, @Nullable Integer begunFrom) {
    if (begunFrom != null && begunFrom != latest.version()) {
      throw Problem.conflict(
          "%s changed %s while you were editing, so nothing was saved. It is now at version %s."
              .formatted(latest.editedBy(), latest.name(), latest.version()));
    }
  }
}
