package dev.wakeline.sql.tree;

import dev.wakeline.sql.Resolution;
import dev.wakeline.sql.Resolution.Cause;

/** Ends the work on a statement, and becomes its {@link Resolution.Refused}. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int LONGEST_MESSAGE = 500;

  private final Cause kind;
  private final String reason;
  private final int offset;

  private Refusal(Cause kind, String reason, int offset) {
    super(reason, null, false, false);
    this.kind = kind;
    this.reason = reason;
    this.offset = offset;
  }

  public static Refusal syntax(String reason, int offset) {
    return new Refusal(Cause.SYNTAX, reason, offset);
  }

  public static Refusal name(String reason, int offset) {
    return new Refusal(Cause.NAME, reason, offset);
  }

  public static Refusal unsupported(String construct, int offset) {
    return new Refusal(Cause.UNSUPPORTED, construct + " is not supported", offset);
  }

  public static Refusal limit(String reason, int offset) {
    return new Refusal(Cause.LIMIT, reason, offset);
  }

  public Resolution.Refused placedIn(String sql) {
    int place = Math.max(0, Math.min(offset, sql.length()));
    int line = 1 + (int) sql.chars().limit(place).filter(c -> c == '\n').count();
    int column = 1 + sql.codePointCount(sql.lastIndexOf('\n', place - 1) + 1, place);
    String message =
        reason.codePointCount(0, reason.length()) <= LONGEST_MESSAGE
            ? reason
            : reason.substring(0, reason.offsetByCodePoints(0, LONGEST_MESSAGE)) + "…";
    return new Resolution.Refused(kind, message, line, column);
  }
}
