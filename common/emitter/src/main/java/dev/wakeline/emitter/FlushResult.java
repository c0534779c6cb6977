package dev.wakeline.emitter;

import java.util.Collections;
import java.util.List;

/** What a {@link Flush} did. Counts are of events, heartbeats included. */
public final class FlushResult {
  private final long sent;
  private final long refused;
  private final long left;
  private final long reportedLost;
  private final List<String> reasons;

  FlushResult(long sent, long refused, long left, long reportedLost, List<String> reasons) {
    this.sent = sent;
    this.refused = refused;
    this.left = left;
    this.reportedLost = reportedLost;
    this.reasons = Collections.unmodifiableList(reasons);
  }

  /** Acknowledged by the collector, and gone from the spool. */
  public long sent() {
    return sent;
  }

  /** Refused for good, and set aside. */
  public long refused() {
    return refused;
  }

  /** Still in the spool, for another try. */
  public long left() {
    return left;
  }

  /** Dropped or refused at some time, which the collector has now been told. */
  public long reportedLost() {
    return reportedLost;
  }

  /** Why something was refused or left. Empty exactly when the flush did all that it was asked. */
  public List<String> reasons() {
    return reasons;
  }
}
