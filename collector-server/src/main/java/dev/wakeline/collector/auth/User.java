package dev.wakeline.collector.auth;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import dev.wakeline.collector.http.Role;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One who has an account.
 *
 * @param role null if the directory no longer admits the person
 * @param confirmedAt when the directory was last asked; null for a local user
 */
public record User(
    @JsonIgnore long id,
    String name,
    Origin origin,
    @Nullable Role role,
    boolean disabled,
    Instant createdAt,
    @Nullable Instant signedInAt,
    @Nullable Instant confirmedAt) {
  /** Who keeps the password and gives the role. */
  public enum Origin {
    LOCAL,
    DIRECTORY;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  @JsonIgnore
  public boolean isLocal() {
    return origin == Origin.LOCAL;
  }
}
