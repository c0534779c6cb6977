package dev.wakeline.collector.impact;

import static java.util.stream.Collectors.toMap;

import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.metrics.Metrics;
import dev.wakeline.collector.metrics.PinnedColumn;
import dev.wakeline.collector.schema.Difference;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Finds the metrics that a change harms: by their own columns, or by the jobs that fill those. */
public final class MetricsAtRisk {
  private final Metrics metrics;
  private final Bindings bindings;
  private final Map<Urn, List<Metrics.Held>> present = new HashMap<>();

  public MetricsAtRisk(Sql sql) {
    this.metrics = new Metrics(sql);
    this.bindings = new Bindings(sql);
  }

  /** {@code broken} are the jobs that will or may break. */
  List<AffectedMetric> ifMade(List<ScriptReport.Change> changes, List<Impact.Job> broken) {
    return andThoseBuiltBy(
        broken,
        changes.stream()
            .flatMap(
                change -> harmed(change.urn(), presentIn(change.urn()), change.differences())));
  }

  /** The columns are gone by now, or go by their new names. */
  public List<AffectedMetric> nowThatItIsMade(
      DatasetId table, Urn name, List<Difference> differences, List<Impact.Job> broken) {
    List<Difference> byNewNames = differences.stream().map(MetricsAtRisk::byNewName).toList();
    return andThoseBuiltBy(broken, harmed(name, metrics.heldBy(table), byNewNames));
  }

  private static Difference byNewName(Difference difference) {
    return difference.kind() == Difference.Kind.COLUMN_RENAMED
        ? new Difference(difference.kind(), difference.to(), difference.from(), difference.to())
        : difference;
  }

  private static Stream<AffectedMetric> harmed(
      Urn table, List<Metrics.Held> held, List<Difference> differences) {
    return held.stream()
        .filter(one -> differences.stream().anyMatch(made -> harms(made, one.column())))
        .map(one -> new AffectedMetric(one.metric(), table, one.column(), /* direct= */ true));
  }

  /** A metric follows a rename, but the SQL written in it does not. */
  private static boolean harms(Difference difference, String column) {
    return switch (difference.kind()) {
      case TABLE_DROPPED, TABLE_RENAMED, TRUNCATED -> true;
      case COLUMN_REMOVED, COLUMN_RENAMED, COLUMN_RETYPED, COLUMN_MOVED ->
          column.equals(difference.column());
      default -> false;
    };
  }

  /** Each column of a metric is told once, as directly harmed if it is. */
  private List<AffectedMetric> andThoseBuiltBy(
      List<Impact.Job> broken, Stream<AffectedMetric> direct) {
    List<Urn> targets =
        broken.stream().map(Impact.Job::urn).filter(Objects::nonNull).distinct().toList();
    Stream<Urn> holders =
        targets.isEmpty() ? Stream.empty() : metrics.likelyHolders(targets).stream();
    return List.copyOf(
        Stream.concat(direct, holders.flatMap(this::builtInto))
            .collect(
                toMap(
                    metric -> List.of(metric.name(), metric.urn(), metric.column()),
                    metric -> metric,
                    (first, again) -> first,
                    LinkedHashMap::new))
            .values());
  }

  private Stream<AffectedMetric> builtInto(Urn table) {
    return presentIn(table).stream()
        .map(one -> new AffectedMetric(one.metric(), table, one.column(), /* direct= */ false));
  }

  private List<Metrics.Held> presentIn(Urn table) {
    return present.computeIfAbsent(
        table,
        name ->
            metrics.heldBy(bindings.meant(name, Times.FOREVER - 1)).stream()
                .filter(held -> held.state() == PinnedColumn.State.PRESENT)
                .toList());
  }
}
