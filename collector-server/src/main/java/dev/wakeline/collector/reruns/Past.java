package dev.wakeline.collector.reruns;

import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.work.Work;
import java.util.List;

/** What has happened to datasets, as far as a plan needs it. */
interface Past {
  /** A script or a report that someone has declared, with its targets. */
  record Declared(String name, List<DatasetId> targets) {}

  /** The runs that read or wrote it and had not ended by then. Earlier ones do no harm. */
  List<Work> runsSince(DatasetId dataset, long time);

  /** Those that read it, themselves or through views, and that no run shows. */
  List<Declared> declaredReaders(DatasetId dataset);

  boolean isDropped(DatasetId dataset);
}
