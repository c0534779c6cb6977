package dev.wakeline.collector.sensitive;

import static java.util.Comparator.comparing;
import static java.util.Comparator.nullsFirst;
import static java.util.Comparator.reverseOrder;
import static java.util.stream.Collectors.toSet;

import dev.wakeline.collector.columns.ColumnOf;
import dev.wakeline.collector.identity.DatasetId;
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

/** The jobs that have read a column to write something. In each list the latest come first. */
final class Uses {
  private static final Comparator<JobUse> LATEST_FIRST =
      comparing(JobUse::lastAt, nullsFirst(reverseOrder()));

  private final Outflows outflows;
  private final Places places;

  Uses(Sql sql, Places places) {
    this.outflows = new Outflows(sql);
    this.places = places;
  }

  /** Those whose targets are still there. A job that copies it does not "only" join on it too. */
  List<JobUse> of(LabelKey key) {
    List<JobUse> all =
        outflows.of(key.dataset(), key.column()).stream()
            .flatMap(this::usesIn)
            .filter(use -> !use.into().dropped())
            .toList();
    Function<JobUse, Object> producer = use -> List.of(use.job(), use.into().urn());
    Set<Object> carrying =
        all.stream().filter(use -> use.passage().carriesValues()).map(producer).collect(toSet());
    return latest(
        all.stream()
            .filter(
                use -> use.passage().carriesValues() || !carrying.contains(producer.apply(use))),
        use -> List.of(use.job(), use.into(), use.passage()));
  }

  /** One for each job that gets the values without Hive, and so without its mask. */
  List<JobUse> bypassing(LabelKey key) {
    if (!places.dataset(key.dataset()).urn().isInMetastore()) {
      return List.of();
    }
    return latest(
        throughViews(key).filter(JobUse::goesAroundHive),
        use -> List.of(use.job(), String.valueOf(use.engine())));
  }

  /** One for each account and job that a mask would give masked values. */
  List<JobUse> throughHive(LabelKey key) {
    return latest(
        throughViews(key).filter(use -> use.user() != null && !use.goesAroundHive()),
        use -> List.of(String.valueOf(use.user()), use.job()));
  }

  private Stream<JobUse> throughViews(LabelKey key) {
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
    return jobs.stream().flatMap(this::usesIn);
  }

  private Stream<JobUse> usesIn(ColumnFlow flow) {
    return outflows.targetColumnsOf(flow).stream()
        .map(column -> JobUse.of(flow, places.of(flow.to().table(), column)));
  }

  private static List<JobUse> latest(Stream<JobUse> uses, Function<JobUse, Object> identity) {
    Set<Object> seen = new HashSet<>();
    return uses.sorted(LATEST_FIRST.thenComparing(JobUse::passage))
        .filter(use -> seen.add(identity.apply(use)))
        .toList();
  }
}
