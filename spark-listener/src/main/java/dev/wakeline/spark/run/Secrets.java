package dev.wakeline.spark.run;

import dev.wakeline.emitter.RedactedSql;
import dev.wakeline.emitter.Redaction;
import dev.wakeline.spark.host.Scala;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Redacts all the texts of one statement: by Wakeline's rules, and by the site's own pattern. */
public final class Secrets {
  private static final int MAX_CAUSES = 10;
  private static final int MAX_FAILURE_CHARS = 4_000;
  private static final String PYTHON_TRACE = "Traceback (most recent call last):";
  private static final Pattern QUOTE = Pattern.compile("['\"]");

  private final @Nullable Pattern sitePattern;
  private final List<String> siteMatches = new ArrayList<>();

  /** Null for DataFrame code. */
  public final @Nullable RedactedSql statement;

  public Secrets(@Nullable String sql, @Nullable Pattern sitePattern) {
    this.sitePattern = sitePattern;
    if (sql != null && sitePattern != null) {
      for (Matcher match = sitePattern.matcher(sql); match.find(); ) {
        siteMatches.add(match.group());
      }
    }
    statement = sql == null ? null : Redaction.sql(withoutSiteMatches(sql));
  }

  /** Whether the statement's text lost this literal, whose context an expression may not show. */
  public boolean hides(String literal) {
    if (literal.isEmpty()) {
      return false;
    }
    return (statement != null && statement.hides(literal))
        || siteMatches.stream()
            .anyMatch(match -> match.contains(literal) || literal.contains(match));
  }

  /** For an expression or a view's query. Null if it cannot be checked. */
  public @Nullable String sql(String text) {
    return Redaction.sql(withoutSiteMatches(text)).text().orElse(null);
  }

  public String message(String text) {
    String message = withoutSiteMatches(text);
    return statement == null ? Redaction.message(message) : statement.message(message);
  }

  /** The first lines of a failure and of its root cause. The rest is plan text and call sites. */
  public String failure(Throwable failure) {
    Throwable cause = failure;
    for (int depth = 0; cause.getCause() != null && depth < MAX_CAUSES; depth++) {
      cause = cause.getCause();
    }
    String text = firstLine(failure);
    String reason = firstLine(cause);
    if (!text.endsWith(reason)) {
      text += " Caused by " + reason;
    }
    return text.length() > MAX_FAILURE_CHARS ? text.substring(0, MAX_FAILURE_CHARS) + "…" : text;
  }

  private String firstLine(Throwable failure) {
    String message = Scala.findText(failure, "getSimpleMessage");
    String line = message(Objects.toString(message == null ? failure.getMessage() : message, ""));
    String[] lines = line.trim().split("\\R", -1);
    // Python names the error at the end.
    line = lines[0].endsWith(PYTHON_TRACE) ? lines[lines.length - 1].trim() : lines[0];
    // The analyzer quotes expressions, and without a statement nothing says which are secret.
    Matcher quote = QUOTE.matcher(line);
    if (statement == null && Scala.is(failure, "SparkThrowable") && quote.find()) {
      line = line.substring(0, quote.start()) + Redaction.MASK;
    }
    return Scala.kind(failure) + (line.isEmpty() ? "" : ": " + line);
  }

  /** For a name or a comment, which must otherwise stay as it is. */
  public String withoutSiteMatches(String text) {
    return sitePattern == null ? text : sitePattern.matcher(text).replaceAll(Redaction.MASK);
  }
}
