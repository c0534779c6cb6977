package dev.wakeline.spark.objects;

import dev.wakeline.spark.run.Formula;
import dev.wakeline.spark.run.Lineage;
import dev.wakeline.spark.run.RunDraft;
import java.util.List;

/** The lineage of a frame that lives on as an RDD: a checkpoint, or a batch for foreachBatch. */
public final class Snapshot {
  public final Lineage lineage;

  /** By position, as a frame may have two columns of one name. */
  public final List<Formula> columns;

  private final RunDraft origin = new RunDraft("", 0);

  public Snapshot(RunDraft run, Lineage lineage, List<Formula> columns) {
    this.lineage = lineage;
    this.columns = columns;
    copy(run, origin);
  }

  void addTo(RunDraft run) {
    copy(origin, run);
  }

  private static void copy(RunDraft from, RunDraft to) {
    from.reads.forEach((object, read) -> to.read(object).adopt(read));
    to.partialReasons.addAll(from.partialReasons);
    to.columnsUnknown = to.columnsUnknown == null ? from.columnsUnknown : to.columnsUnknown;
  }
}
