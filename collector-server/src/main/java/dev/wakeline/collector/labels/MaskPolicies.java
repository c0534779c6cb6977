package dev.wakeline.collector.labels;

import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.ranger.PolicySource;
import dev.wakeline.collector.ranger.WantedPolicy;
import dev.wakeline.collector.store.Sql;
import java.time.Instant;
import java.util.List;

/**
 * The masks of confirmed labels. They rest on decisions and names alone, so they are wanted just
 * the same while a table is dropped or the catalog is empty.
 */
public final class MaskPolicies implements PolicySource {
  public static final String KIND = "mask";

  public static String keyOf(Urn table, String column) {
    return table + "#" + column;
  }

  @Override
  public String kind() {
    return KIND;
  }

  @Override
  public List<WantedPolicy> wanted(Sql sql, Instant now) {
    return Rulings.all(sql).masks().entrySet().stream()
        .filter(mask -> mask.getKey().table().isInMetastore())
        .map(mask -> policyOn(mask.getKey().table(), mask.getKey().column(), mask.getValue()))
        .toList();
  }

  private static WantedPolicy policyOn(Urn table, String column, Mask mask) {
    return WantedPolicy.mask(
        keyOf(table, column),
        "Masks %s, which is confirmed to be sensitive.".formatted(table.name() + "." + column),
        table,
        column,
        mask.type(),
        mask.exempt());
  }
}
