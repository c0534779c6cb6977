package dev.wakeline.collector.auth;

import dev.wakeline.collector.http.Role;
import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The table of personal tokens, each under the hash of its secret. */
public final class PersonalTokens {
  /** Lets a scanner of leaked secrets, and a person, tell what it is. */
  static final String PREFIX = "wkl_";

  private static final String SELECT =
      "SELECT id, user_id, name, role, created_at, expires_at, used_at FROM personal_tokens ";

  private final Sql sql;

  public PersonalTokens(Sql sql) {
    this.sql = sql;
  }

  public PersonalToken.Issued issue(
      User owner, String name, Role role, Instant now, Instant expiry) {
    String secret = PREFIX + Secrets.make();
    sql.update(
        """
        INSERT INTO personal_tokens (user_id, name, secret_hash, role, created_at, expires_at)
        VALUES (?, ?, ?, ?, ?, ?)""",
        owner.id(),
        name,
        Secrets.hash(secret),
        role.name(),
        now.toEpochMilli(),
        expiry.toEpochMilli());
    return new PersonalToken.Issued(withSecret(secret).orElseThrow(), secret);
  }

  /** The newest first. */
  public List<PersonalToken> of(User owner) {
    return sql.list(
        SELECT + "WHERE user_id = ? ORDER BY id DESC", PersonalTokens::token, owner.id());
  }

  Optional<PersonalToken> withId(long id) {
    return sql.first(SELECT + "WHERE id = ?", PersonalTokens::token, id);
  }

  Optional<PersonalToken> withSecret(String secret) {
    return sql.first(SELECT + "WHERE secret_hash = ?", PersonalTokens::token, Secrets.hash(secret));
  }

  void noteUsed(PersonalToken token, Instant now) {
    sql.update(
        "UPDATE personal_tokens SET used_at = ? WHERE id = ?", now.toEpochMilli(), token.id());
  }

  void revoke(PersonalToken token) {
    sql.update("DELETE FROM personal_tokens WHERE id = ?", token.id());
  }

  void forgetExpired(User owner, Instant before) {
    sql.update(
        "DELETE FROM personal_tokens WHERE user_id = ? AND expires_at < ?",
        owner.id(),
        before.toEpochMilli());
  }

  void revokeAllOf(User owner) {
    sql.update("DELETE FROM personal_tokens WHERE user_id = ?", owner.id());
  }

  private static PersonalToken token(Row row) {
    return new PersonalToken(
        row.number(),
        row.number(),
        row.text(),
        Role.valueOf(row.text()),
        Instant.ofEpochMilli(row.number()),
        Instant.ofEpochMilli(row.number()),
        Times.instantOrNull(row.optionalNumber()));
  }
}
