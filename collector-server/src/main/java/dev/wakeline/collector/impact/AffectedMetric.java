package dev.wakeline.collector.impact;

import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.metrics.Metrics;
import dev.wakeline.collector.metrics.PinnedColumn;
import dev.wakeline.collector.schema.Difference;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A metric whose column a change would harm.
 *
 * @param direct whether the change is to that column, and not to something that its job reads
 */
public record AffectedMetric(String name, Urn urn, String column, boolean direct) {
  static List<AffectedMetric> of(
      Dataset table, List<Difference> differences, Impact impact, Sql sql) {
    Metrics metrics = new Metrics(sql);
    Bindings bindings = new Bindings(sql);
    Stream<AffectedMetric> own =
        presentIn(table.id(), metrics)
            .filter(held -> differences.stream().anyMatch(one -> harms(one, held.column())))
            .map(held -> new AffectedMetric(held.metric(), table.urn(), held.column(), true));
    List<Urn> targets =
        impact.affected().stream()
            .map(Impact.Job::urn)
            .filter(Objects::nonNull)
            .filter(target -> !target.equals(table.urn()))
            .distinct()
            .toList();
    Stream<AffectedMetric> downstream =
        metrics.likelyHolders(targets).stream()
            .flatMap(
                target ->
                    presentIn(bindings.meant(target, Times.FOREVER - 1), metrics)
                        .map(
                            held ->
                                new AffectedMetric(held.metric(), target, held.column(), false)));
    return Stream.concat(own, downstream).toList();
  }

  private static Stream<Metrics.Held> presentIn(DatasetId dataset, Metrics metrics) {
    return metrics.heldBy(dataset).stream()
        .filter(held -> held.state() == PinnedColumn.State.PRESENT);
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
}
