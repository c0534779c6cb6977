package dev.wakeline.collector.ranger;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A request to Ranger that did not succeed. Its message is a sentence that anyone may read. */
final class RangerFailure extends Exception {
  private static final Pattern UNKNOWN_USER =
      Pattern.compile("User name: (.+) specified in policy does not exist");

  enum Kind {
    /** No other request would fare better. A write may have been made all the same. */
    UNAVAILABLE,
    /** Ranger failed on this request. A write may have been made all the same. */
    FAULT,
    /** Ranger said no, and wrote nothing. */
    REFUSED,
    NOT_FOUND
  }

  private final Kind kind;

  RangerFailure(Kind kind, String message) {
    super(message, null, false, false);
    this.kind = kind;
  }

  Kind kind() {
    return kind;
  }

  String reason() {
    return String.valueOf(getMessage());
  }

  /** Ranger names the first that it meets. */
  Optional<String> unknownUser() {
    Matcher matcher = UNKNOWN_USER.matcher(reason());
    return matcher.find() ? Optional.of(matcher.group(1)) : Optional.empty();
  }

  /** Whether another policy has the same resource and schedule. */
  boolean isResourceTaken() {
    return reason().contains("error code[3010]");
  }
}
