package dev.wakeline.collector.lineage;

import dev.wakeline.collector.columns.ColumnOf;
import dev.wakeline.collector.columns.Passage;
import dev.wakeline.collector.identity.DatasetId;

/**
 * What a job has ever done with a column, under the names of that time. Unlike an edge it never
 * ends, since what was copied stays.
 *
 * @param user empty if it is not known, and for a view or a declaration. So too the engine and run
 * @param first when its first run began
 * @param last when its last run ended; for ever, for a present view or declaration
 */
public record ColumnFlow(
    ColumnOf<DatasetId> from,
    ColumnOf<DatasetId> to,
    Passage passage,
    Job job,
    String user,
    String engine,
    long first,
    long last,
    String lastRunId) {
  /** Stands for a column where only the table is known, and for the target of a filter or join. */
  public static final String ANY = "";

  /** Whether the target keeps a copy, and does not only show the source, as a view does. */
  public boolean stores() {
    return job.runs();
  }
}
