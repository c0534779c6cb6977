package dev.wakeline.emitter;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A cursor over the tokens of HiveQL or Spark SQL. It holds one token at a time. */
final class SqlLexer {
  enum Kind {
    /** A keyword or a name, bare or in backticks. */
    WORD,
    NUMBER,
    STRING,
    COMMENT,
    SYMBOL,
    END
  }

  private static final Pattern NUMBER =
      Pattern.compile(
          "(?i)(0x[0-9a-f]++|([0-9]++(\\.[0-9]*+)?+|(?<![\\w`])\\.[0-9]++)(e[+-]?[0-9]++)?+(bd|[lsydf])?)"
              + "(?![\\p{L}\\w])");
  private static final Pattern CODE_ESCAPE = Pattern.compile("u([0-9a-fA-F]{4})|([01][0-7]{2})");

  private final String sql;
  private final Matcher number;
  private Kind kind = Kind.END;
  private int start;
  private int end;

  SqlLexer(String sql) {
    this.sql = sql;
    this.number = NUMBER.matcher(sql).useTransparentBounds(true);
  }

  Kind kind() {
    return kind;
  }

  int start() {
    return start;
  }

  int end() {
    return end;
  }

  String text() {
    return sql.substring(start, end);
  }

  /** Moves to the token after this one. */
  void advance() {
    advanceFrom(end);
  }

  void advanceFrom(int offset) {
    start = offset;
    while (start < sql.length() && Character.isWhitespace(sql.charAt(start))) {
      start++;
    }
    end = start;
    kind = start == sql.length() ? Kind.END : scan(sql.charAt(start));
  }

  /** Moves to the first token from there that is not a comment. */
  void advanceToCode(int offset) {
    advanceFrom(offset);
    while (kind == Kind.COMMENT) {
      advance();
    }
  }

  /** The current token in lower case and without backticks. */
  String word() {
    return text().replace("`", "").toLowerCase(Locale.ROOT);
  }

  /** The current string literal as it is written, without prefix and quotes. */
  String body() {
    return sql.substring(start + (isQuoteAt(start) ? 1 : 2), end - 1);
  }

  /** The current string literal with its escapes resolved. */
  String value() {
    String body = body();
    if (!isQuoteAt(start) || body.indexOf('\\') < 0) {
      return body;
    }
    StringBuilder value = new StringBuilder();
    Matcher code = CODE_ESCAPE.matcher(body);
    int index = 0;
    while (index < body.length()) {
      char next = body.charAt(index++);
      if (next != '\\') {
        value.append(next);
      } else if (code.region(index, body.length()).lookingAt()) {
        boolean hex = code.group(1) != null;
        value.append((char) Integer.parseInt(code.group(hex ? 1 : 2), hex ? 16 : 8));
        index = code.end();
      } else {
        char escaped = body.charAt(index++);
        int control = "nrt".indexOf(escaped);
        value.append(control < 0 ? escaped : "\n\r\t".charAt(control));
      }
    }
    return value.toString();
  }

  private Kind scan(char first) {
    if (sql.startsWith("--", start)) {
      while (end < sql.length() && sql.charAt(end) != '\n' && sql.charAt(end) != '\r') {
        end++;
      }
      return Kind.COMMENT;
    }
    if (sql.startsWith("/*", start)) {
      end = after("*/", start + 2, "comment");
      return Kind.COMMENT;
    }
    if (first == '`') {
      end = after("`", start + 1, "quoted name");
      return Kind.WORD;
    }
    if (isQuoteAt(start)) {
      scanEscapedString(first);
      return Kind.STRING;
    }
    if ("rRxX".indexOf(first) >= 0 && isQuoteAt(start + 1)) {
      // Spark's raw and binary literals, in which a backslash escapes nothing.
      end = after(sql.substring(start + 1, start + 2), start + 2, "string");
      return Kind.STRING;
    }
    if ((first == '.' || Character.isDigit(first))
        && number.region(start, sql.length()).lookingAt()) {
      end = number.end();
      return Kind.NUMBER;
    }
    while (end < sql.length()
        && (Character.isLetterOrDigit(sql.charAt(end)) || sql.charAt(end) == '_')) {
      end++;
    }
    if (end == start) {
      end++;
      return Kind.SYMBOL;
    }
    return Kind.WORD;
  }

  private void scanEscapedString(char quote) {
    end = start + 1;
    while (end < sql.length() && sql.charAt(end) != quote) {
      end += sql.charAt(end) == '\\' ? 2 : 1;
    }
    if (end >= sql.length()) {
      throw unclosed("string");
    }
    end++;
  }

  private int after(String closing, int from, String what) {
    int index = sql.indexOf(closing, from);
    if (index < 0) {
      throw unclosed(what);
    }
    return index + closing.length();
  }

  private UnreadableException unclosed(String what) {
    return new UnreadableException(
        "the " + what + " at character " + (start + 1) + " is not closed");
  }

  private boolean isQuoteAt(int index) {
    return index < sql.length() && (sql.charAt(index) == '\'' || sql.charAt(index) == '"');
  }

  /** Its message quotes nothing of the statement. */
  static final class UnreadableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    UnreadableException(String reason) {
      super(reason);
    }
  }
}
