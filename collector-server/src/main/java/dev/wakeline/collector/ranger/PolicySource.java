package dev.wakeline.collector.ranger;

import dev.wakeline.collector.store.Sql;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A feature that wants policies in Ranger. */
public interface PolicySource {
  /** One lower-case word that never changes, such as "domain". */
  String kind();

  /** All that it wants now. What it wanted before and leaves out is taken out of Ranger. */
  List<WantedPolicy> wanted(Sql sql, Instant now);

  /**
   * Who may stay in these policies, by people's decisions alone. It is asked while the catalog is
   * behind, so that a revocation need not wait. A policy with nobody is removed, and one that is
   * left out stays as it is.
   */
  default Map<String, List<String>> entitled(Set<String> keys, Sql sql, Instant now) {
    return Map.of();
  }
}
