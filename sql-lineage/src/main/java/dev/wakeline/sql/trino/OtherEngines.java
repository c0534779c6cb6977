package dev.wakeline.sql.trino;

import dev.wakeline.sql.tree.Tokens;
import io.trino.grammar.sql.SqlBaseLexer;
import java.util.List;
import org.antlr.v4.runtime.CommonToken;

/**
 * Lets Trino's grammar read the commonest habits of PostgreSQL, Oracle, Derby and H2, by giving
 * their tokens the types of a construct with the same lineage. None of them is valid in Trino.
 */
final class OtherEngines {
  private static final int DROPPED = -2;
  private static final List<String> TYPE_WORDS =
      List.of("precision", "varying", "with", "without", "time", "zone");

  private final List<CommonToken> lexed;
  private final Tokens tokens;

  private OtherEngines(List<CommonToken> lexed, Tokens tokens) {
    this.lexed = lexed;
    this.tokens = tokens;
  }

  /**
   * The same text, with an underscore for each character that only the others take in a name. That
   * also makes the lexer's offsets, which count code points, the same as the text's.
   */
  static String withPlainLetters(String sql) {
    char[] plain = sql.toCharArray();
    for (int i = 0; i < plain.length; i++) {
      boolean inWord = i > 0 && (Character.isLetterOrDigit(plain[i - 1]) || plain[i - 1] == '_');
      if (Character.isLetter(plain[i])
          ? plain[i] > 127
          : Character.isSurrogate(plain[i]) || (inWord && "$#".indexOf(plain[i]) >= 0)) {
        plain[i] = '_';
      }
    }
    return new String(plain);
  }

  static List<CommonToken> respell(List<CommonToken> lexed, Tokens tokens) {
    OtherEngines others = new OtherEngines(lexed, tokens);
    for (int i = 0; i < lexed.size(); i++) {
      others.respell(i);
    }
    return lexed.stream().filter(token -> token.getType() != DROPPED).toList();
  }

  private void respell(int i) {
    if (are(i, ":", ":") && i + 2 < lexed.size()) {
      int last = endOfType(i + 2);
      retype(i, i, SqlBaseLexer.PLUS);
      retype(i + 1, last - 1, DROPPED);
      retype(last, last, SqlBaseLexer.INTEGER_VALUE);
    } else if (are(i, "->", ">")) {
      retype(i, i, SqlBaseLexer.CONCAT);
      retype(i + 1, i + 1, DROPPED);
    } else if (are(i, "(", "+", ")")) {
      retype(i, i + 2, DROPPED);
    } else if (are(i, "ilike") && isType(i + 1, SqlBaseLexer.STRING)) {
      retype(i, i, SqlBaseLexer.LIKE);
    } else if (are(i, "minus", "select") || are(i, "minus", "(", "select")) {
      retype(i, i, SqlBaseLexer.EXCEPT);
    } else if (are(i, "limit") && are(i + 2, "offset") && i + 3 < lexed.size()) {
      retype(i + 2, i + 3, DROPPED);
    }
  }

  private int endOfType(int first) {
    int last = first;
    while (true) {
      int next = last + 1;
      if (TYPE_WORDS.stream().anyMatch(word -> are(next, word))) {
        last++;
      } else if (are(next, "[", "]")) {
        last += 2;
      } else if (are(next, "(") && are(next + 2, ")")) {
        last += 3;
      } else if (are(next, "(") && are(next + 2, ",") && are(next + 4, ")")) {
        last += 5;
      } else {
        return last;
      }
    }
  }

  private boolean are(int first, String... words) {
    for (int i = 0; i < words.length; i++) {
      if (!tokens.is(first + i, words[i])) {
        return false;
      }
    }
    return true;
  }

  private boolean isType(int index, int type) {
    return index < lexed.size() && lexed.get(index).getType() == type;
  }

  private void retype(int first, int last, int type) {
    for (int i = first; i <= last; i++) {
      lexed.get(i).setType(type);
    }
  }
}
