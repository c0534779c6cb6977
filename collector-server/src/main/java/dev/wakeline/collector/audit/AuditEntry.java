package dev.wakeline.collector.audit;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import java.time.Instant;

/**
 * One line of the audit log.
 *
 * @param via what proved who the person is, such as "token nightly"
 * @param address of the machine that asked
 */
public record AuditEntry(
    long id,
    Instant time,
    Kind kind,
    String person,
    String subject,
    String summary,
    String via,
    String address) {
  /** What a line is about. */
  public enum Kind {
    EDIT,
    SIGN_IN,
    ACCOUNT;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }
}
