package dev.wakeline.collector.delivery;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import dev.wakeline.collector.store.Row;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What has become of one alert for one recipient.
 *
 * @param channel null for a reader who is no admin
 * @param recipient a mail address, or an owner on another channel; null for the whole channel
 */
public record Delivery(
    @Nullable String channel,
    @Nullable String recipient,
    State state,
    int attempts,
    @Nullable String lastError,
    @Nullable Instant sentAt) {

  /** Only a pending one will be tried again. */
  public enum State {
    PENDING,
    SENT,
    WITHDRAWN,
    FAILED;

    static State read(Row row) {
      return valueOf(Ascii.toUpperCase(row.text()));
    }

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  /**
   * Whether it arrived, without to whom. An error may quote the recipient or the channel's host.
   */
  public Delivery withoutAddresses() {
    return new Delivery(null, null, state, attempts, null, sentAt);
  }
}
