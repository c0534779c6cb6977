package dev.wakeline.collector.metrics;

import com.google.common.base.Ascii;
import dev.wakeline.collector.changes.ColumnRenames;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.metrics.PinnedColumn.State;
import dev.wakeline.collector.store.Sql;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Between the names of columns today and the pins that outlast them. */
public final class Pins {
  private final Sql sql;
  private final Bindings bindings;
  private final ColumnRenames renames;

  public Pins(Sql sql) {
    this.sql = sql;
    this.bindings = new Bindings(sql);
    this.renames = new ColumnRenames(sql);
  }

  public List<PinnedColumn> follow(Metric metric) {
    return metric.columns().stream().map(this::follow).toList();
  }

  PinnedColumn follow(ColumnPin pin) {
    return new Datasets(sql)
        .find(bindings.meant(pin.urn(), pin.time()))
        .map(dataset -> followWithin(dataset, pin))
        .orElseGet(() -> new PinnedColumn(pin, pin.name(), State.TABLE_UNKNOWN, null, null));
  }

  private PinnedColumn followWithin(Dataset dataset, ColumnPin pin) {
    ColumnName name =
        new ColumnName(dataset.urn(), renames.follow(dataset.id(), pin.column(), pin.anchor()));
    if (dataset.dropped()) {
      return new PinnedColumn(pin, name, State.TABLE_DROPPED, dataset, null);
    }
    Definition definition = new Definitions(sql).of(dataset).orElse(Definition.UNKNOWN);
    return new PinnedColumn(
        pin,
        name,
        definition.lacks(name.column()) ? State.COLUMN_GONE : State.PRESENT,
        dataset,
        definition.columns().stream()
            .filter(field -> field.name().equals(name.column()))
            .findFirst()
            .orElse(null));
  }

  /**
   * A new column must exist. One that the metric has already keeps its pin even if it is gone,
   * unless another column now bears its name.
   */
  ColumnPin pin(ColumnName name, List<PinnedColumn> before, Instant now) {
    Optional<PinnedColumn> named =
        new DatasetQuery(name.urn(), null)
            .find(sql)
            .map(dataset -> followWithin(dataset, newPin(dataset, name.column(), now)));
    ColumnName today = named.map(PinnedColumn::name).orElse(name);
    Optional<PinnedColumn> kept =
        before.stream().filter(column -> column.name().equals(today)).findFirst();
    return kept.filter(Pins::isPresent)
        .or(() -> named.filter(Pins::isPresent))
        .or(() -> kept)
        .orElseThrow(() -> refusal(name, named.map(PinnedColumn::state)))
        .pin();
  }

  private ColumnPin newPin(Dataset dataset, String column, Instant now) {
    return new ColumnPin(
        dataset.urn(),
        bindings.timeMeaning(dataset, now.toEpochMilli()),
        column,
        renames.anchorOf(dataset.id()));
  }

  private static boolean isPresent(PinnedColumn column) {
    return column.state() == State.PRESENT;
  }

  private static Problem refusal(ColumnName name, Optional<State> state) {
    String table = name.urn().label();
    return Problem.badRequest(
        switch (state.orElse(State.TABLE_UNKNOWN)) {
          case TABLE_DROPPED -> "columns: %s has been dropped.".formatted(table);
          case TABLE_UNKNOWN -> "columns: the catalog has no table %s.".formatted(table);
          default ->
              "columns: %s has no column %s."
                  .formatted(table, Ascii.truncate(name.column(), 200, "…"));
        });
  }
}
