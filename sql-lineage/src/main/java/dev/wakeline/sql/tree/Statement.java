package dev.wakeline.sql.tree;

import java.util.List;

/**
 * What every parser's output is adapted to.
 *
 * @param with the CTEs that all of its writes share
 */
public record Statement(Tokens tokens, With with, List<Write> writes) {
  public static Statement of(Tokens tokens, Write... writes) {
    return new Statement(tokens, With.NONE, List.of(writes));
  }
}
