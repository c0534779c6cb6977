package dev.wakeline.detection;

import java.util.List;

/**
 * All that is kept of a column's values.
 *
 * @param filled the rows that are not null, blank, a placeholder or masked
 * @param distinct the different values of those rows
 */
public record ColumnCounts(int sampled, int filled, int distinct, List<Matches> matches) {
  /**
   * What it holds of one class, leaving out what passes the class's checks by chance.
   *
   * @param rows those with a match
   * @param embedded those rows in which the match is only a part of the value
   * @param distinct the different matches
   * @param doubtful those different matches that may as well be serial numbers or codes
   */
  public record Matches(String dataClass, int rows, int embedded, int distinct, int doubtful) {}
}
