package dev.wakeline.inventory.jdbc;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import dev.wakeline.emitter.Redaction;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Redacts a view's query, as MySQL or PostgreSQL writes it back. */
final class ViewText {
  private static final String NAMES_AND_NUMBERS =
      "\"(?:[^\"]++|\"\")*+\"|`(?:[^`]++|``)*+`|[\\p{L}_][\\p{L}\\p{N}_$]*+|(?<number>\\d{4,}+)";
  private static final Pattern MYSQL =
      Pattern.compile("(?s)(?<text>'(?:[^'\\\\]++|\\\\.|'')*+')|" + NAMES_AND_NUMBERS);
  private static final Pattern POSTGRESQL =
      Pattern.compile("(?<text>'(?:[^']++|'')*+')|" + NAMES_AND_NUMBERS);
  private static final Pattern TAKES_A_SECRET =
      Pattern.compile("(?i).*(crypt|hmac|cipher|dblink).*|(en|de)code");

  private ViewText() {}

  static @Nullable String ofMySql(@Nullable String text) {
    return redacted(text, MYSQL);
  }

  /** MySQL names a view's column after its expression, values and all, if it has no name. */
  static String ofMySqlColumn(String name) {
    return name.matches("(?s).*[(=].*")
        ? requireNonNullElse(redacted(name.replace('"', '\''), MYSQL), name)
        : name;
  }

  static @Nullable String ofPostgreSql(@Nullable String text) {
    return redacted(text, POSTGRESQL);
  }

  /**
   * The redactor knows Hive's grammar, and their casts and quotes can hide from it which value is
   * the secret. So at any sign of one, all values go.
   */
  private static @Nullable String redacted(@Nullable String text, Pattern tokens) {
    if (text == null || text.isBlank() || text.length() > Redaction.MAX_SQL_CHARS) {
      return null;
    }
    boolean harmless =
        Redaction.sql(text).text().equals(Optional.of(text))
            && tokens.matcher(text).results().noneMatch(token -> suggestsSecret(token.group()));
    return (harmless ? text : tokens.matcher(text).replaceAll(ViewText::withoutValue)).strip();
  }

  private static boolean suggestsSecret(String token) {
    String word = CharMatcher.anyOf("'\"`").trimFrom(token);
    return Redaction.isSecretColumn(word)
        || TAKES_A_SECRET.matcher(word).matches()
        || !Redaction.message(word).equals(word);
  }

  private static String withoutValue(MatchResult token) {
    String text = token.group();
    if (token.group(1) != null || token.group(2) != null) {
      return "'" + Redaction.MASK + "'";
    }
    return Matcher.quoteReplacement(
        text.startsWith("`") && text.matches("(?s).*['\"(=].*")
            ? "`" + Redaction.MASK + "`"
            : text);
  }
}
