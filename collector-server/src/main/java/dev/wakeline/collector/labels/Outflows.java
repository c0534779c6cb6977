package dev.wakeline.collector.labels;

import com.google.common.collect.SetMultimap;
import dev.wakeline.collector.columns.ColumnOf;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.lineage.ColumnFlow;
import dev.wakeline.collector.lineage.ColumnFlows;
import dev.wakeline.collector.store.Sql;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What has flowed out of a column, under any name that it has had. Each is read once. */
public final class Outflows {
  private record Moment(DatasetId dataset, long time) {}

  private final ColumnFlows flows;
  private final ColumnNames names;
  private final @Nullable SetMultimap<DatasetId, DatasetId> steps;
  private final Map<ColumnOf<DatasetId>, List<ColumnFlow>> known = new HashMap<>();
  private final Map<Moment, Long> replacements = new HashMap<>();

  public Outflows(Sql sql) {
    this(sql, null);
  }

  /** {@code steps} has the targets that matter for each source; null is all. */
  Outflows(Sql sql, @Nullable SetMultimap<DatasetId, DatasetId> steps) {
    this.flows = new ColumnFlows(sql);
    this.names = new ColumnNames(sql);
    this.steps = steps;
  }

  ColumnNames names() {
    return names;
  }

  public List<ColumnFlow> of(DatasetId dataset, String column) {
    return known.computeIfAbsent(new ColumnOf<>(dataset, column), this::read);
  }

  private List<ColumnFlow> read(ColumnOf<DatasetId> source) {
    Set<DatasetId> targets = steps == null ? null : steps.get(source.table());
    if (targets != null && targets.isEmpty()) {
      return List.of();
    }
    if (source.column().equals(ColumnFlow.ANY)) {
      return flows.fromAnyOf(source.table(), targets);
    }
    Set<String> borne = names.everBorneBy(source);
    List<ColumnFlow> read = new ArrayList<>(flows.from(source.table(), borne, targets));
    if (names.isPath(source.table())) {
      read.addAll(flows.underOtherNames(source.table(), borne, targets));
    }
    return read.stream()
        .filter(
            flow ->
                flow.from().column().equals(ColumnFlow.ANY)
                    || today(flow.from(), flow).contains(source.column()))
        .toList();
  }

  public List<String> targetColumnsOf(ColumnFlow flow) {
    return today(flow.to(), flow);
  }

  /** Two, if the name passed to another column while the job went on. */
  private List<String> today(ColumnOf<DatasetId> column, ColumnFlow flow) {
    return Stream.of(flow.first(), flow.last())
        .map(time -> names.today(column, time))
        .distinct()
        .toList();
  }

  long replacedAfter(ColumnFlow flow, long time) {
    return replacements.computeIfAbsent(
        new Moment(flow.to().table(), time), moment -> flows.replacedAfter(moment.dataset(), time));
  }
}
