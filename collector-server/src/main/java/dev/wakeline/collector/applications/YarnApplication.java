package dev.wakeline.collector.applications;

import dev.wakeline.events.ApplicationState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An application as YARN last showed it.
 *
 * @param settled whether it is over and its allocation final
 * @param launchedAt when it left the queue, if YARN has told
 */
public record YarnApplication(
    String id,
    Allocation allocation,
    String cluster,
    @Nullable String name,
    String type,
    String user,
    String queue,
    ApplicationState state,
    long startedAt,
    @Nullable Long finishedAt,
    long readAt,
    boolean settled,
    List<String> tags,
    @Nullable Long launchedAt) {

  /** The end of the time that its allocation is known for. */
  public long knownUntil() {
    return Math.max(startedAt, finishedAt == null ? readAt : finishedAt);
  }

  public boolean cameToGrief() {
    return state == ApplicationState.FAILED || state == ApplicationState.KILLED;
  }

  /** Spark has ids of its own where it runs without YARN. */
  public static boolean isId(String text) {
    return text.startsWith("application_");
  }
}
