package dev.wakeline.collector.ranger;

import dev.wakeline.collector.store.Sql;
import java.time.Instant;
import java.util.List;

/** A feature that wants policies in Ranger. */
public interface PolicySource {
  /** One lower-case word that never changes, such as "domain". */
  String kind();

  /** All that it wants now. What it wanted before and leaves out is taken out of Ranger. */
  List<WantedPolicy> wanted(Sql sql, Instant now);
}
