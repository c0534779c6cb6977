package dev.wakeline.collector.labels;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import dev.wakeline.collector.findings.Findings;
import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.ingest.EventLog;
import dev.wakeline.collector.lineage.ColumnFlows;
import dev.wakeline.collector.lineage.TransferBacklog;
import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.time.Instant;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Says which columns are sensitive. No label is stored: each is worked out on reading from
 * findings, decisions and lineage, so it is never behind them.
 */
public final class Labels {
  private final Sql sql;

  public Labels(Sql sql) {
    this.sql = sql;
  }

  public TableLabels on(Dataset dataset) {
    Bindings bindings = new Bindings(sql);
    DatasetId id =
        bindings.isMerged(dataset)
            ? bindings.table(dataset.urn(), Times.FOREVER).dataset()
            : dataset.id();
    return onEach(Set.of(id)).getOrDefault(id, TableLabels.NONE);
  }

  /** Those that have any. It looks only upstream of them, and is cheaper than asking for each. */
  public Map<DatasetId, TableLabels> onEach(Collection<DatasetId> datasets) {
    if (!mayExist()) {
      return Map.of();
    }
    Set<DatasetId> asked = Set.copyOf(datasets);
    SetMultimap<DatasetId, DatasetId> steps = HashMultimap.create();
    new ColumnFlows(sql).stepsInto(asked).forEach(step -> steps.put(step.source(), step.target()));
    Set<DatasetId> upstream = new HashSet<>(asked);
    upstream.addAll(steps.keySet());
    return new Assessment(
            sql,
            new Findings(sql).everAmong(upstream),
            new Decisions(sql).around(upstream),
            new Outflows(sql, steps))
        .labels()
        .filter(label -> asked.contains(label.key().dataset()))
        .collect(
            Collectors.groupingBy(
                label -> label.key().dataset(),
                Collectors.collectingAndThen(Collectors.toUnmodifiableList(), TableLabels::new)));
  }

  /** Without those of dropped tables and columns. It takes as long as there are labels. */
  public List<Label> all() {
    return all(new Outflows(sql));
  }

  /** For a caller that goes on to look at the same flows. */
  public List<Label> all(Outflows outflows) {
    return new Assessment(sql, new Findings(sql).ever(), new Decisions(sql).all(), outflows)
        .labels()
        .filter(label -> outflows.names().isPresent(label.key()))
        .toList();
  }

  /** False during a rebuild and for a while after an upgrade, when labels may still be missing. */
  public boolean areComplete(Instant now) {
    return !TransferBacklog.remains(sql) && !new EventLog(sql).isBehindAt(now);
  }

  /** Changes with each decision and each new finding, but not when a label follows lineage. */
  public String edition() {
    return new Findings(sql).count()
        + " "
        + sql.first("SELECT coalesce(max(id), 0) FROM label_decisions", Row::number).orElseThrow();
  }

  /** False only if there is none. It takes no time. */
  public boolean mayExist() {
    return new Findings(sql).exist() || sql.exists("SELECT 1 FROM label_decisions LIMIT 1");
  }
}
