package dev.wakeline.collector.audit;

import dev.wakeline.collector.http.Parameters;
import java.time.Instant;
import java.util.Arrays;
import java.util.Optional;

/**
 * Which lines of the audit log are wanted. Letter case makes no difference.
 *
 * @param subject a whole subject or, if there is no such, a part of any
 */
public record AuditQuery(
    Optional<AuditEntry.Kind> kind,
    Optional<String> person,
    Optional<String> subject,
    Optional<Instant> from,
    Optional<Instant> to) {
  public static AuditQuery from(Parameters asked) {
    return new AuditQuery(
        asked.optional("kind", AuditQuery::kindOf),
        asked.optional("person"),
        asked.optional("subject"),
        asked.start("from"),
        asked.instant("to"));
  }

  private static AuditEntry.Kind kindOf(String word) {
    return Arrays.stream(AuditEntry.Kind.values())
        .filter(kind -> kind.lowerCase().equals(word))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("give one of [edit, sign_in, account]."));
  }
}
