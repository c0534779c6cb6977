package dev.wakeline.emitter;

import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A statement without its secrets, or the reason why it is left out. */
public final class RedactedSql {
  /** How the statements begin that Wakeline itself runs. */
  public static final String OWN_QUERY = "/* wakeline */";

  private static final Pattern START_OF_QUOTATION = Pattern.compile("['\"`\\r\\n]");

  private final @Nullable String text;
  private final @Nullable String omittedBecause;
  private final Set<String> secrets;

  private RedactedSql(@Nullable String text, @Nullable String omittedBecause, Set<String> secrets) {
    this.text = text;
    this.omittedBecause = omittedBecause;
    this.secrets = secrets;
  }

  static RedactedSql of(String text, Set<String> secrets) {
    return new RedactedSql(text, null, secrets);
  }

  static RedactedSql omitted(String reason) {
    return new RedactedSql(null, reason, Collections.emptySet());
  }

  /** The whole statement; absent exactly when {@link #omittedBecause} is present. */
  public Optional<String> text() {
    return Optional.ofNullable(text);
  }

  public Optional<String> omittedBecause() {
    return Optional.ofNullable(omittedBecause);
  }

  /** Whether a literal of this value was taken out. Of a statement that is left out, any may be. */
  public boolean hides(String literal) {
    return text == null || secrets.contains(literal);
  }

  /** Redacts an error of this statement, which may quote what was taken out of the statement. */
  public String message(String message) {
    if (text != null && text.startsWith(OWN_QUERY)) {
      return "(left out, since it may quote a row; the server's log has it)";
    }
    if (message.length() > Redaction.MAX_MESSAGE_CHARS) {
      return Redaction.message(message);
    }
    if (text != null) {
      return TextSecrets.mask(message, QuotedSecrets.find(message, secrets), secret -> {});
    }
    // The statement's secrets are unknown, so nothing that may be a quotation can stay.
    Matcher quotation = START_OF_QUOTATION.matcher(message);
    return Redaction.message(
        quotation.find() ? message.substring(0, quotation.start()) + Redaction.MASK : message);
  }
}
