package dev.wakeline.collector.ranger;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How far a wanted policy has come.
 *
 * @param reason a sentence. An applied policy has one if it may not act in full
 * @param policyId Ranger's, if it holds the policy in this or an earlier form
 * @param readBackAt when Ranger was first seen to hold it as it is wanted; null unless applied
 */
public record PolicyState(
    Status status, @Nullable String reason, @Nullable Long policyId, @Nullable Instant readBackAt) {
  /** In the order in which they need an admin. */
  public enum Status {
    /** It cannot be written, or does not act, as things are. It is tried again every minute. */
    REFUSED,
    /** Someone changed, disabled or deleted it in Ranger. That stands until an admin undoes it. */
    OVERRULED,
    /** It is no longer wanted, and Ranger may still hold it. */
    REMOVING,
    WAITING,
    /** No Ranger is set up for its cluster. */
    NOT_CONNECTED,
    APPLIED;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  public boolean isApplied() {
    return status == Status.APPLIED;
  }
}
