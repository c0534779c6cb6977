package dev.wakeline.collector.profiles;

import static java.util.stream.Collectors.groupingBy;

import com.google.common.collect.Iterables;
import dev.wakeline.collector.alerts.HealthAlert;
import dev.wakeline.collector.alerts.Herald;
import dev.wakeline.collector.alerts.Symptom;
import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.lineage.ColumnTrace;
import dev.wakeline.collector.lineage.ColumnWalk;
import dev.wakeline.collector.lineage.Direction;
import dev.wakeline.collector.lineage.LineageQuery;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.events.inventory.Profile;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Holds a new profile against the earlier ones, and words the alert. */
final class ShiftJudge {
  /** So that each day of the week has been seen, though a job's hour wanders. */
  private static final Duration MIN_SPAN = Duration.ofDays(7).minusHours(12);

  /** A profile that was held up for longer is no news. */
  private static final Duration MAX_AGE = Duration.ofDays(2);

  private static final int MAX_LINES = 10;
  private static final LineageQuery DOWNSTREAM =
      new LineageQuery(Direction.DOWN, 100, 500, null, false);

  private final Sql sql;
  private final Clock clock;
  private final Probes probes;

  ShiftJudge(Sql sql, Clock clock) {
    this.sql = sql;
    this.clock = clock;
    this.probes = new Probes(sql);
  }

  /** What is to be written, if it has shifted. */
  Optional<Consumer<Sql>> ruleOn(Probe probe) {
    return new Datasets(sql)
        .find(new Bindings(sql).table(probe.name(), probe.startedAt()).dataset())
        .filter(table -> probe.startedAt() > clock.millis() - MAX_AGE.toMillis())
        .flatMap(
            table ->
                alertOn(probe, table)
                    .map(alert -> writer -> new Herald(writer, clock).raise(alert, table.id())));
  }

  private Optional<HealthAlert> alertOn(Probe probe, Dataset table) {
    List<Probe> earlier = probes.pastOf(probe, table);
    if (earlier.size() < Shifts.MIN_HISTORY
        || earlier.get(earlier.size() - 1).startedAt() > probe.startedAt() - MIN_SPAN.toMillis()) {
      return Optional.empty();
    }
    Profile profile = probes.profileAt(probe);
    Map<String, List<Snapshot>> past =
        earlier.stream()
            .map(probes::profileAt)
            .flatMap(ShiftJudge::columnsOf)
            .collect(groupingBy(any -> any.column().getName()));
    List<String> lines = new ArrayList<>();
    Set<String> shifted = new LinkedHashSet<>();
    for (Snapshot now : columnsOf(profile).toList()) {
      String column = now.column().getName();
      for (String shift : Shifts.of(now, past.getOrDefault(column, List.of()))) {
        shifted.add(column);
        lines.add("Column " + column + " " + shift);
      }
    }
    if (lines.isEmpty()) {
      return Optional.empty();
    }
    List<String> told = new ArrayList<>(lines.subList(0, Math.min(MAX_LINES, lines.size())));
    if (lines.size() > MAX_LINES) {
      told.add("In all, " + shifted.size() + " columns have shifted");
    }
    if (profile.getDistinctEstimated()
        && told.stream().anyMatch(line -> line.contains(" distinct values"))) {
      told.add("The numbers of distinct values are estimates");
    }
    told.add(
        "%s was held against %s earlier profiles"
            .formatted(
                profile.getPartition().isEmpty()
                    ? "The table"
                    : "Partition " + profile.getPartition(),
                earlier.size()));
    return Optional.of(alert(table, shifted, told, Instant.ofEpochMilli(probe.startedAt())));
  }

  private static Stream<Snapshot> columnsOf(Profile profile) {
    return profile.getColumns().stream().map(column -> new Snapshot(profile.getRows(), column));
  }

  /** It names the tables that take the columns' values, or pick their rows by them. */
  private HealthAlert alert(
      Dataset table, Set<String> columns, List<String> lines, Instant foundAt) {
    Optional<Definition> definition = new Definitions(sql).of(table);
    List<ColumnTrace> traces =
        columns.stream()
            .filter(
                column ->
                    definition
                        .filter(known -> known.lacks(column.toLowerCase(Locale.ROOT)))
                        .isEmpty())
            .map(column -> ColumnWalk.from(table, column, DOWNSTREAM, sql))
            .toList();
    List<Urn> downstream =
        Stream.concat(
                traces.stream()
                    .flatMap(trace -> trace.nodes().stream())
                    .sorted(Comparator.comparingInt(ColumnTrace.Node::depth))
                    .map(ColumnTrace.Node::urn),
                traces.stream()
                    .flatMap(trace -> trace.indirectUses().stream())
                    .map(ColumnTrace.IndirectUse::urn))
            .filter(urn -> !urn.equals(table.urn()))
            .distinct()
            .toList();
    List<String> unknown =
        traces.stream()
            .flatMap(trace -> trace.gaps().stream())
            .map(ColumnTrace.Gap::urn)
            .filter(urn -> !downstream.contains(urn))
            .distinct()
            .map(Urn::label)
            .toList();
    if (!unknown.isEmpty()) {
      lines.add(
          "It may also reach tables whose columns' sources are not known, such as "
              + String.join(", ", Iterables.limit(unknown, 3)));
    }
    return HealthAlert.of(
        table,
        new Symptom(Symptom.Kind.DISTRIBUTION_SHIFTED, lines, foundAt, null),
        downstream.stream().flatMap(urn -> new DatasetQuery(urn, null).find(sql).stream()).toList(),
        traces.stream().anyMatch(ColumnTrace::truncated),
        sql,
        clock);
  }
}
