package dev.wakeline.sql.mysql;

import dev.wakeline.sql.tree.Name;
import dev.wakeline.sql.tree.Refusal;
import dev.wakeline.sql.tree.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A statement's tokens by MySQL's rules, where a double quote opens a string and # a comment. */
final class Words {
  enum Kind {
    WORD,
    QUOTED_NAME,
    STRING,
    NUMBER,
    VARIABLE,
    SYMBOL
  }

  private static final String LETTER = "[\\w$\\x{80}-\\x{10FFFF}]";
  private static final String STRING =
      "'(?:[^'\\\\]++|\\\\.|'')*+'|\"(?:[^\"\\\\]++|\\\\.|\"\")*+\"";
  private static final String QUOTED_NAME = "`(?:[^`]++|``)*+`";

  /** The groups are in the order of the kinds below. MySQL runs what is between /*! and its end. */
  private static final Pattern TOKEN =
      Pattern.compile(
          String.join(
              "|",
              "\\s++|(?:#|--(?=\\s|$))[^\\n]*+|/\\*![0-9]*+|\\*/(?!\\*)|/\\*(?:[^*]++|\\*(?!/))*+\\*/",
              "((?:[xXbBnN]|_\\w++)?(?:" + STRING + "))",
              "(" + QUOTED_NAME + ")",
              "((?:0x\\p{XDigit}++|0b[01]++|(?:[0-9]++\\.?[0-9]*+|(?<![\\w`])\\.[0-9]++)(?:[eE][-+]?[0-9]++)?)(?!"
                  + LETTER
                  + ")|\\?)",
              "(" + LETTER + "++)",
              "(@@?(?:[\\w$.]++|" + QUOTED_NAME + "|" + STRING + "))",
              "(<=>|->>|->|<<|>>|<=|>=|<>|!=|:=|&&|\\|\\||(?!/\\*)[-+*/%^&|~!<>=(),.;{}])"),
          Pattern.DOTALL);

  private static final List<Kind> KINDS =
      List.of(Kind.STRING, Kind.QUOTED_NAME, Kind.NUMBER, Kind.WORD, Kind.VARIABLE, Kind.SYMBOL);

  private final Tokens tokens;
  private final List<Kind> kinds = new ArrayList<>();
  private final List<String> keys = new ArrayList<>();

  Words(Tokens tokens) {
    this.tokens = tokens;
    String sql = tokens.sql();
    Matcher token = TOKEN.matcher(sql).useTransparentBounds(true);
    for (int offset = 0; offset < sql.length(); offset = token.end()) {
      if (!token.region(offset, sql.length()).lookingAt()) {
        throw Refusal.syntax(
            "a quote or comment is not closed, or a character is out of place", offset);
      }
      for (int group = 1; group <= KINDS.size(); group++) {
        if (token.start(group) >= 0) {
          add(KINDS.get(group - 1), token);
        }
      }
    }
    while (is(count() - 1, ";")) {
      kinds.remove(kinds.size() - 1);
      keys.remove(keys.size() - 1);
    }
  }

  private void add(Kind kind, Matcher token) {
    tokens.add(token.start(), token.end());
    kinds.add(kind);
    // A word after a dot is a name, even a reserved one.
    boolean hasMeaning = kind == Kind.SYMBOL || (kind == Kind.WORD && !is(keys.size() - 1, "."));
    keys.add(hasMeaning ? token.group().toLowerCase(Locale.ROOT) : "");
  }

  int count() {
    return kinds.size();
  }

  /** A word in lower case or a symbol, and for anything else nothing. */
  String key(int index) {
    return index >= 0 && index < keys.size() ? keys.get(index) : "";
  }

  boolean is(int index, String key) {
    return key(index).equals(key);
  }

  Kind kind(int index) {
    return index >= 0 && index < kinds.size() ? kinds.get(index) : Kind.SYMBOL;
  }

  Name name(int index) {
    return Name.unquoted(tokens.text(tokens.span(index)), tokens.span(index));
  }

  /** The index of the first closing parenthesis from here on that nothing from here on opened. */
  int close(int from) {
    int nesting = 0;
    for (int index = from; index < count(); index++) {
      nesting += is(index, "(") ? 1 : is(index, ")") ? -1 : 0;
      if (nesting < 0) {
        return index;
      }
    }
    return count();
  }

  Tokens tokens() {
    return tokens;
  }
}
