package dev.wakeline.collector;

import dev.wakeline.collector.columns.Passage;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.labels.Decision;
import dev.wakeline.collector.labels.Decisions;

/** Labels a column in a line: {@code label(collector, "ods.users", "mobile", "phone")}. */
public final class LabelFixture {
  private LabelFixture() {}

  /** The label is confirmed, has no mask, and follows lineage. The table must be in the catalog. */
  public static void label(TestCollector collector, String table, String column, String dataClass) {
    Decision typed =
        new Decision(
            Decision.Verdict.CONFIRMED, "admin", collector.now(), "", Passage.COPIED, null, false);
    DatasetQuery query = new DatasetQuery(Urn.parse(TestCollector.urn(table)), null);
    collector
        .collector()
        .database()
        .change(sql -> new Decisions(sql).add(query.get(sql), column, dataClass, typed));
  }
}
