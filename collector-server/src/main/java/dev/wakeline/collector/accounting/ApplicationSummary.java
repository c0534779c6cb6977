package dev.wakeline.collector.accounting;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import dev.wakeline.collector.cost.Cost;
import dev.wakeline.collector.disclosure.StoredText;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An application as a list shows it. All that YARN tells is null until it has been collected.
 *
 * @param yarnUser the account that YARN saw
 * @param attributed whether any run has a claim on it
 * @param owner the user of all its runs; null if it is shared or unattributed
 */
public record ApplicationSummary(
    String id,
    State state,
    @Nullable StoredText name,
    @Nullable String type,
    @Nullable String cluster,
    @Nullable String queue,
    @Nullable String yarnUser,
    @Nullable Instant startedAt,
    @Nullable Instant finishedAt,
    @Nullable Instant readAt,
    boolean attributed,
    @Nullable String owner,
    @Nullable String job,
    @Nullable Cost cost) {
  /** YARN's states, and two of ours. */
  public enum State {
    WAITING,
    RUNNING,
    SUCCEEDED,
    FAILED,
    KILLED,
    ENDED,
    /** It had not ended when it was last read, and that is long ago. */
    STALE,
    UNCOLLECTED;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  public boolean live() {
    return state == State.WAITING || state == State.RUNNING;
  }

  public boolean shared() {
    return attributed && owner == null;
  }
}
