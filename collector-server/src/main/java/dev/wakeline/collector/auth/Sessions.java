package dev.wakeline.collector.auth;

import dev.wakeline.collector.store.Sql;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The browsers that are signed in, each under the hash of its cookie. */
final class Sessions {
  static final Duration LIFETIME = Duration.ofDays(7);

  /** The user is null for the holder of the admin token. */
  record Session(@Nullable User user) {}

  private final Sql sql;

  Sessions(Sql sql) {
    this.sql = sql;
  }

  void start(String hash, @Nullable User user, Instant now) {
    sql.update("DELETE FROM sessions WHERE expires_at <= ?", now.toEpochMilli());
    sql.update(
        "INSERT INTO sessions VALUES (?, ?, ?)",
        hash,
        user == null ? null : user.id(),
        now.plus(LIFETIME).toEpochMilli());
  }

  Optional<Session> find(String hash, Instant now) {
    return sql.first(
            "SELECT user_id FROM sessions WHERE secret_hash = ? AND expires_at > ?",
            row -> Optional.ofNullable(row.optionalNumber()),
            hash,
            now.toEpochMilli())
        .map(id -> new Session(id.map(new Users(sql)::withId).orElse(null)));
  }

  void end(String hash) {
    sql.update("DELETE FROM sessions WHERE secret_hash = ?", hash);
  }

  void endAllOf(User user) {
    sql.update("DELETE FROM sessions WHERE user_id = ?", user.id());
  }
}
