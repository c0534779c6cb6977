package dev.wakeline.collector.identity;

import dev.wakeline.collector.ingest.LoggedEvent;
import java.time.Duration;

/** How far a report is believed, the furthest first. */
public enum Trust {
  METASTORE,
  /** A reading of a site: true of some moment, and no word on how it came about. */
  INVENTORY,
  /** A hook in a service, such as HiveServer2. */
  SERVICE,
  /** It came with the job token, which any user of the cluster can read. */
  SELF_REPORTED;

  /** The type of the source that speaks for a metastore. */
  public static final String METASTORE_LISTENER = "metastore-listener";

  /** How far two hosts' clocks may differ, and their reports still be put together. */
  public static final Duration MAX_SKEW = Duration.ofMinutes(15);

  public static Trust of(LoggedEvent event) {
    if (event.selfReported()) {
      return SELF_REPORTED;
    }
    return event.source().getType().equals(METASTORE_LISTENER) ? METASTORE : SERVICE;
  }
}
