package dev.wakeline.collector.metrics;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What someone wants a metric to be. A null field stays as it is.
 *
 * @param columns each as a {@link ColumnName} is typed
 * @param version the one that the edit began from; null to edit whichever is the latest
 */
public record Draft(
    @Nullable String name,
    @Nullable List<String> otherNames,
    @Nullable String subject,
    @Nullable String definition,
    @Nullable String sql,
    @Nullable String owner,
    @Nullable List<String> columns,
    @Nullable Integer version) {
  public static Draft ofOwner(String owner) {
    return new Draft(null, null, null, null, null, owner, null, null);
  }

  public MetricText over(MetricText old) {
    return new MetricText(
        name == null ? old.name() : name,
        otherNames == null ? old.otherNames() : otherNames,
        subject == null ? old.subject() : subject,
        definition == null ? old.definition() : definition,
        sql == null ? old.sql() : sql,
        owner == null ? old.owner() : owner);
  }
}
