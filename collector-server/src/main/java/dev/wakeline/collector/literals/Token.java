package dev.wakeline.collector.literals;

import dev.wakeline.collector.columns.SqlWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A word of SQL.
 *
 * @param text a literal's value as it is written; else in lower case, and without backticks
 */
record Token(Kind kind, int start, int end, String text) {
  static final Token NONE = new Token(Kind.SYMBOL, 0, 0, "");

  private static final Pattern NUMBER =
      Pattern.compile("0x[0-9a-f]++|\\d++(\\.\\d++)?+(e\\d*+)?+(bd|[lsydf])?+");
  private static final Pattern STRING_PREFIX = Pattern.compile("[rxnbe]|_\\w++");

  enum Kind {
    WORD,
    QUOTED_NAME,
    STRING,
    NUMBER,
    SYMBOL,
    COMMENT
  }

  /** The dialect is not known, so if a string is left open, its backslashes may be no escapes. */
  static List<Token> allIn(String sql) {
    List<Token> tokens = read(sql, SqlWords.in(sql));
    Token last = tokens.isEmpty() ? NONE : tokens.get(tokens.size() - 1);
    return last.isLeftOpen() ? read(sql, SqlWords.inStandard(sql)) : tokens;
  }

  private static List<Token> read(String sql, Matcher words) {
    List<Token> tokens = new ArrayList<>();
    while (words.find()) {
      char first = sql.charAt(words.start());
      if (first > ' ' && first != ';') {
        Token token = of(words.group(), words.start());
        int last = tokens.size() - 1;
        if (last >= 0 && token.continues(tokens.get(last))) {
          tokens.set(last, token.from(tokens.get(last)));
        } else {
          tokens.add(token);
        }
      }
    }
    return tokens;
  }

  private static Token of(String word, int start) {
    int end = start + word.length();
    char first = word.charAt(0);
    if (first == '\'' || first == '"') {
      return new Token(Kind.STRING, start, end, unquoted(word));
    } else if (word.startsWith("--") || word.startsWith("/*")) {
      return new Token(Kind.COMMENT, start, end, word);
    }
    String lower = word.toLowerCase(Locale.ROOT);
    if (first == '`') {
      return new Token(Kind.QUOTED_NAME, start, end, unquoted(lower));
    } else if (first >= '0' && first <= '9' && NUMBER.matcher(lower).matches()) {
      return new Token(Kind.NUMBER, start, end, lower);
    }
    boolean name = first == '_' || Character.isLetterOrDigit(word.codePointAt(0));
    return new Token(name ? Kind.WORD : Kind.SYMBOL, start, end, lower);
  }

  private static String unquoted(String word) {
    boolean closed = word.length() > 1 && word.charAt(word.length() - 1) == word.charAt(0);
    return word.substring(1, word.length() - (closed ? 1 : 0));
  }

  /** As in x'1f', 'it''s', 1.5bd and .5, each of which is one literal. */
  private boolean continues(Token before) {
    if (before.end != start) {
      return false;
    }
    return switch (before.kind) {
      case WORD -> kind == Kind.STRING && STRING_PREFIX.matcher(before.text).matches();
      case STRING -> kind == Kind.STRING;
      case NUMBER -> kind == Kind.WORD && text.length() <= 3;
      case SYMBOL -> kind == Kind.NUMBER && before.is(".");
      default -> false;
    };
  }

  private Token from(Token before) {
    return before.kind == Kind.NUMBER
        ? new Token(Kind.NUMBER, before.start, end, before.text)
        : new Token(kind, before.start, end, before.kind == Kind.STRING ? before.text : text);
  }

  /** Whether it is this keyword or symbol. */
  boolean is(String word) {
    return (kind == Kind.WORD || kind == Kind.SYMBOL) && text.equals(word);
  }

  /** Its text if it may be a keyword or is a symbol; else empty. */
  String keyword() {
    return kind == Kind.WORD || kind == Kind.SYMBOL ? text : "";
  }

  boolean isName() {
    return kind == Kind.WORD || kind == Kind.QUOTED_NAME;
  }

  boolean isLiteral() {
    return kind == Kind.STRING || kind == Kind.NUMBER;
  }

  boolean isLeftOpen() {
    return kind == Kind.STRING && end - start < text.length() + 2;
  }

  /** Standard SQL puts names in double quotes, and Hive strings. */
  boolean isDoubleQuotedIn(String sql) {
    return kind == Kind.STRING && sql.charAt(start) == '"';
  }

  Token asName() {
    return new Token(Kind.QUOTED_NAME, start, end, text.toLowerCase(Locale.ROOT));
  }
}
