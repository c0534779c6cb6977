package dev.wakeline.emitter;

import java.util.ArrayList;
import java.util.List;

/** Reads a statement's words, and passes over its literals and comments. */
public final class Keywords {
  private Keywords() {}

  /** The first words, in lower case. Text that cannot be lexed ends the list. */
  public static List<String> of(String sql, int limit) {
    List<String> words = new ArrayList<>();
    SqlLexer token = new SqlLexer(sql);
    try {
      for (token.advance();
          token.kind() != SqlLexer.Kind.END && words.size() < limit;
          token.advance()) {
        if (token.kind() == SqlLexer.Kind.WORD) {
          words.add(token.word());
        }
      }
      return words;
    } catch (SqlLexer.UnreadableException e) {
      return words;
    }
  }
}
