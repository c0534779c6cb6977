package dev.wakeline.scheduler.sending;

import dev.wakeline.events.Flow;
import dev.wakeline.polling.Round;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * What the collector was last told of a flow.
 *
 * @param shape changes with the DAG, and with nothing else
 */
public record SentFlow(
    String shape, long since, @Nullable String changedBy, long readAt, String digest) {
  private static final String REMOVED = "removed";

  /**
   * Sends the reading unless it tells nothing new. While the shape stays, so do the time of the
   * change and who made it.
   */
  public static SentFlow send(Round round, @Nullable SentFlow before, Flow reading, String shape)
      throws IOException {
    Flow flow = Flow.newBuilder(reading).setReadAt(0).build();
    long readAt = reading.getReadAt();
    if (before != null) {
      // The latest since, then readAt, is in force, whatever the clocks did.
      readAt = Math.max(readAt, before.readAt + 1);
      flow.setSince(Math.max(flow.getSince(), before.since));
      if (shape.equals(before.shape)) {
        flow.setSince(before.since);
        flow.setChangedBy(before.changedBy);
      }
    }
    String digest = Digest.of(flow);
    if (before != null && digest.equals(before.digest)) {
      return before;
    }
    flow.setReadAt(readAt);
    round.emit(flow);
    return new SentFlow(shape, flow.getSince(), flow.getChangedBy().orElse(null), readAt, digest);
  }

  /** Sends the removal, unless that was the last word already. */
  public static SentFlow remove(Round round, @Nullable SentFlow before, Flow.Builder flow)
      throws IOException {
    return send(round, before, flow.setRemoved(true).build(), REMOVED);
  }
}
