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
import java.util.Set;
import java.util.function.Function;

/** The names of the partition columns that have a label in any table. */
final class LabelledKeys {
  private static final Duration MAX_AGE = Duration.ofMinutes(2);

  private LabelledKeys() {}

  /** It looks at every label, so a large catalog's is kept. One that is too old would tell. */
  static Function<Sql, Set<String>> kept(ReportThread reports, Clock clock) {
    KeptReports<Boolean, Set<String>> kept = reports.keeping(1);
    return sql ->
        kept.get(true, sql, LabelledKeys::read)
            .filter(keys -> keys.workedOutAt().plus(MAX_AGE).isAfter(clock.instant()))
            .map(Kept::value)
            .orElseGet(() -> read(sql));
  }

  static Set<String> read(Sql sql) {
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
