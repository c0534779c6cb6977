package dev.wakeline.collector.ranger;

import java.util.List;

/**
 * An access policy that covers a table.
 *
 * @param columns names or patterns; "*" is all. With none it covers the table as a whole, as for
 *     DROP, but no reading of columns
 * @param exceptColumns whether it covers all columns but those
 */
public record TablePolicy(LivePolicy policy, List<String> columns, boolean exceptColumns) {
  public boolean coversAllColumns() {
    return !exceptColumns && columns.contains("*");
  }
}
