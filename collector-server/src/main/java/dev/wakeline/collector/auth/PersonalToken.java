package dev.wakeline.collector.auth;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.wakeline.collector.http.Role;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What lets a script act for a user.
 *
 * @param role the most that it may do; it does less while its owner has a lesser role
 * @param usedAt right to within an hour; null if it never was
 */
public record PersonalToken(
    long id,
    @JsonIgnore long userId,
    String name,
    Role role,
    Instant createdAt,
    Instant expiresAt,
    @Nullable Instant usedAt) {
  /** A new token, at the one moment when its secret is known. */
  public record Issued(PersonalToken token, String secret) {}
}
