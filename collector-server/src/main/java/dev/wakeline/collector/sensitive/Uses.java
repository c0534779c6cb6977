package dev.wakeline.collector.sensitive;

import static java.util.stream.Collectors.toSet;

import dev.wakeline.collector.columns.ColumnOf;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.labels.LabelKey;
import dev.wakeline.collector.labels.Outflows;
import dev.wakeline.collector.lineage.ColumnFlow;
import dev.wakeline.collector.lineage.Job;
import dev.wakeline.collector.store.Sql;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The jobs that have read a column to write something. In each list the latest come first. A hub
 * has thousands, so they are sifted as flows, and only those that are shown get their names.
 */
final class Uses {
  private static final Comparator<ColumnFlow> LATEST_FIRST =
      Comparator.comparingLong(ColumnFlow::last).reversed().thenComparing(ColumnFlow::passage);

  private final Datasets datasets;
  private final Outflows outflows;
  private final Places places;

  Uses(Sql sql, Outflows outflows, Places places) {
    this.datasets = new Datasets(sql);
    this.outflows = outflows;
    this.places = places;
  }

  /** Those whose targets are still there. */
  List<ColumnFlow> of(LabelKey key) {
    return intoPresentTargets(telling(key).toList());
  }

  /** Those that only filter, join, count or the like. */
  List<ColumnFlow> withoutValues(LabelKey key) {
    return intoPresentTargets(
        telling(key).filter(flow -> !flow.passage().carriesValues()).toList());
  }

  /** One for each job that gets the values without Hive, and so without its mask. */
  List<ColumnFlow> bypassing(LabelKey key) {
    if (!places.dataset(key.dataset()).urn().isInMetastore()) {
      return List.of();
    }
    return latest(
        throughViews(key).filter(Uses::goesAroundHive), flow -> List.of(flow.job(), flow.engine()));
  }

  /** One for each account and job that a mask would give masked values. */
  List<ColumnFlow> throughHive(LabelKey key) {
    return latest(
        throughViews(key).filter(flow -> !flow.user().isEmpty() && !goesAroundHive(flow)),
        flow -> List.of(flow.user(), flow.job()));
  }

  /** The first of the flows, under today's names. */
  List<JobUse> shown(List<ColumnFlow> flows, int most) {
    Set<List<Object>> seen = new HashSet<>();
    return flows.stream()
        .map(this::useIn)
        .filter(
            use ->
                seen.add(
                    List.of(use.job(), String.valueOf(use.engine()), use.into(), use.passage())))
        .limit(most)
        .toList();
  }

  private JobUse useIn(ColumnFlow flow) {
    List<String> columns = outflows.targetColumnsOf(flow);
    return JobUse.of(flow, places.of(flow.to().table(), columns.get(columns.size() - 1)));
  }

  /** A job that copies the column does not "only" join on it too. */
  private Stream<ColumnFlow> telling(LabelKey key) {
    List<ColumnFlow> all = outflows.of(key.dataset(), key.column());
    Function<ColumnFlow, Object> producer = flow -> List.of(flow.job(), flow.to().table());
    Set<Object> carrying =
        all.stream().filter(flow -> flow.passage().carriesValues()).map(producer).collect(toSet());
    return all.stream()
        .filter(flow -> flow.passage().carriesValues() || !carrying.contains(producer.apply(flow)));
  }

  private List<ColumnFlow> intoPresentTargets(List<ColumnFlow> flows) {
    if (flows.isEmpty()) {
      return flows;
    }
    Set<DatasetId> dropped =
        datasets.droppedAmong(flows.stream().map(flow -> flow.to().table()).toList());
    return latest(
        flows.stream().filter(flow -> !dropped.contains(flow.to().table())),
        flow -> List.of(flow.job(), flow.to(), flow.passage()));
  }

  /** Ranger's masks are applied by HiveServer2. Every other engine reads the table's files. */
  private static boolean goesAroundHive(ColumnFlow flow) {
    return !flow.engine().isEmpty() && !flow.engine().equals("hive");
  }

  private Stream<ColumnFlow> throughViews(LabelKey key) {
    ColumnOf<DatasetId> start = new ColumnOf<>(key.dataset(), key.column());
    Set<ColumnOf<DatasetId>> seen = new HashSet<>(Set.of(start));
    Deque<ColumnOf<DatasetId>> open = new ArrayDeque<>(seen);
    List<ColumnFlow> jobs = new ArrayList<>();
    while (!open.isEmpty()) {
      ColumnOf<DatasetId> column = open.remove();
      for (ColumnFlow flow : outflows.of(column.table(), column.column())) {
        if (flow.stores()) {
          jobs.add(flow);
        } else if (flow.job().kind() == Job.Kind.VIEW && seen.add(flow.to())) {
          open.add(flow.to());
        }
      }
    }
    return jobs.stream();
  }

  private static List<ColumnFlow> latest(
      Stream<ColumnFlow> flows, Function<ColumnFlow, Object> identity) {
    Set<Object> seen = new HashSet<>();
    return flows.sorted(LATEST_FIRST).filter(flow -> seen.add(identity.apply(flow))).toList();
  }
}
