package dev.wakeline.collector.alerts;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Longs;
import dev.wakeline.collector.identity.Change;
import dev.wakeline.collector.identity.Urn;
import java.time.Duration;
import java.util.Optional;

/** How long a change waits before it is judged. Speed and quiet pull against each other here. */
final class Waits {
  /** For the second of the two reporters, and for the CREATE that follows a DROP in a script. */
  static final long BRIEF_MILLIS = Duration.ofSeconds(5).toMillis();

  private static final long LATE_MILLIS = Duration.ofMinutes(1).toMillis();

  /** A little more than the longest pause between a sender's retries. */
  private static final long MAX_LULL_MILLIS = Duration.ofSeconds(90).toMillis();

  /**
   * Changes that are judged together, so that each recipient gets one digest of them.
   *
   * @param lullMillis it is over when none of its changes falls due for this long
   * @param maxMillis the longest that a change waits for that
   */
  record Burst(String name, long lullMillis, long maxMillis) {
    static final String BACKLOG = "backlog";

    /** Fewer drops than this are no burst, and wait for no others. */
    static final int LEAST_DROPS = 5;
  }

  private Waits() {}

  static long firstDue(Change change) {
    // Only the next rename tells a swap's old copy from its new table.
    boolean moreMayFollow = removes(change) || change.otherName() != null;
    return change.receivedAt()
        + burstOf(change).map(Burst::lullMillis).orElse(moreMayFollow ? BRIEF_MILLIS : 0);
  }

  static Optional<Burst> burstOf(Change change) {
    if (isLate(change)) {
      long lull = Longs.constrainToRange(lagOf(change) / 60, BRIEF_MILLIS, MAX_LULL_MILLIS);
      return Optional.of(new Burst(Burst.BACKLOG, lull, Duration.ofMinutes(15).toMillis()));
    }
    if (!removes(change) || isScratch(change)) {
      return Optional.empty();
    }
    Urn scope = change.detail().partitionCount() > 0 ? change.name() : change.name().database();
    String user = requireNonNull(change.report()).user();
    return Optional.of(
        new Burst(scope + " " + user, BRIEF_MILLIS, Duration.ofMinutes(2).toMillis()));
  }

  static boolean isLate(Change change) {
    return lagOf(change) > LATE_MILLIS;
  }

  private static long lagOf(Change change) {
    return change.receivedAt() - change.time();
  }

  static boolean removes(Change change) {
    return switch (change.kind()) {
      case DROPPED, RENAMED, TRUNCATED, PARTITIONS_DROPPED -> true;
      default -> false;
    };
  }

  static boolean isScratch(Change change) {
    return change.setting() == Change.Setting.WORKING_COPY || Scratch.isNamedSo(change.name());
  }
}
