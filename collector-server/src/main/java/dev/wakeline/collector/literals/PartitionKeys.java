package dev.wakeline.collector.literals;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toUnmodifiableSet;

import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.labels.Label;
import dev.wakeline.collector.labels.Labels;
import dev.wakeline.collector.store.Kept;
import dev.wakeline.collector.store.KeptReports;
import dev.wakeline.collector.store.ReportThread;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * The names of the catalog's partition columns.
 *
 * @param labelled gives those that have a label in any table
 * @param all gives nothing if they are not known, so that any name may be one
 */
record PartitionKeys(
    Function<Sql, Set<String>> labelled, Function<Sql, Optional<Set<String>>> all) {
  static final PartitionKeys FOR_A_MESSAGE =
      new PartitionKeys(PartitionKeys::readLabelled, sql -> Optional.empty());

  private static final Duration MAX_AGE = Duration.ofMinutes(2);

  /** They look at every table, so a large catalog's are kept. */
  static PartitionKeys kept(ReportThread reports, Clock clock) {
    Function<Sql, Optional<Set<String>>> labelled =
        recent(PartitionKeys::readLabelled, reports, clock);
    return new PartitionKeys(
        sql -> labelled.apply(sql).orElseGet(() -> readLabelled(sql)),
        recent(sql -> new Definitions(sql).partitionColumnNames(), reports, clock));
  }

  /** Names that are too old would let a new column's values show. */
  private static Function<Sql, Optional<Set<String>>> recent(
      Function<Sql, Set<String>> read, ReportThread reports, Clock clock) {
    KeptReports<Boolean, Set<String>> kept = reports.keeping(1);
    return sql ->
        kept.get(true, sql, read)
            .filter(keys -> keys.workedOutAt().plus(MAX_AGE).isAfter(clock.instant()))
            .map(Kept::value);
  }

  private static Set<String> readLabelled(Sql sql) {
    Datasets datasets = new Datasets(sql);
    Definitions definitions = new Definitions(sql);
    return new Labels(sql)
        .all().stream()
            .filter(Label::holds)
            .collect(groupingBy(label -> label.key().dataset()))
            .entrySet()
            .stream()
            .flatMap(
                table ->
                    datasets.find(table.getKey()).flatMap(definitions::of).stream()
                        .flatMap(definition -> definition.columns().stream())
                        .filter(Definition.Field::partition)
                        .map(Definition.Field::name)
                        .filter(
                            key ->
                                table.getValue().stream()
                                    .anyMatch(label -> label.column().equals(key))))
            .collect(toUnmodifiableSet());
  }
}
