package dev.wakeline.collector.delivery;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import org.jspecify.annotations.Nullable;

/**
 * A wish to hear of some alerts through a channel.
 *
 * @param target a table's URN, a pattern, a domain's name or an owner; null for every owner
 * @param address for mail: an address, or for every owner a template
 */
public record Subscription(
    long id,
    String channel,
    Kind kind,
    @Nullable String target,
    @Nullable String address,
    boolean highOnly) {

  /** Follows the name of a domain that is no more. */
  public static final String REMOVED = " (removed)";

  /** What it goes by. */
  public enum Kind {
    TABLE,
    PATTERN,
    DOMAIN,
    OWNER,
    EVERY_OWNER;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }
}
