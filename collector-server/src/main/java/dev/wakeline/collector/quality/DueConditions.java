package dev.wakeline.collector.quality;

import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.events.inventory.RowCondition;
import java.time.Clock;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The rules that have not been run since their table or partition was written. */
public final class DueConditions {
  /** The partition is empty for a table that has none. */
  public record Due(Dataset dataset, String partition, List<RowCondition> conditions) {}

  private final Sql sql;
  private final Clock clock;

  public DueConditions(Sql sql, Clock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  /** Of the tables whose URN begins so. */
  public List<Due> under(String urnPrefix) {
    List<Due> due = new ArrayList<>();
    new Rules(sql, clock)
        .all()
        .forEach(
            (id, rules) ->
                new Datasets(sql)
                    .find(id)
                    .filter(
                        table -> !table.dropped() && table.urn().toString().startsWith(urnPrefix))
                    .ifPresent(table -> due.addAll(of(table, rules))));
    return due;
  }

  private List<Due> of(Dataset table, List<Rule> rules) {
    RuleChecks checks = new RuleChecks(table, sql, clock.millis());
    Map<String, Set<RowCondition>> byPartition = new TreeMap<>();
    for (Rule rule : rules) {
      if (rule.demand().concernsRows() && Misfit.of(rule.demand(), table, sql).isEmpty()) {
        checks.partsFor(rule).stream()
            .filter(checks::isDue)
            .forEach(
                part ->
                    byPartition
                        .computeIfAbsent(part.partition(), none -> new LinkedHashSet<>())
                        .add(rule.demand().asCondition()));
      }
    }
    return byPartition.entrySet().stream()
        .map(entry -> new Due(table, entry.getKey(), List.copyOf(entry.getValue())))
        .toList();
  }
}
