package dev.wakeline.sql.tree;

import java.util.Arrays;

/** A statement's text, and where its lexer found each token that is no comment or white space. */
public final class Tokens {
  private final String sql;
  private int[] starts = new int[64];
  private int[] ends = new int[64];
  private int count;
  private int nesting;

  public Tokens(String sql) {
    if (sql.length() > Limits.CHARACTERS) {
      throw Refusal.limit("the statement is longer than " + Limits.CHARACTERS + " characters", 0);
    }
    this.sql = sql;
  }

  public void add(int start, int end) {
    if (count == Limits.TOKENS) {
      throw Refusal.limit("the statement has more than " + Limits.TOKENS + " tokens", start);
    }
    if (count == starts.length) {
      starts = Arrays.copyOf(starts, count * 2);
      ends = Arrays.copyOf(ends, count * 2);
    }
    starts[count] = start;
    ends[count] = end;
    count++;
    nesting = Math.max(0, nesting + nestingChange(count - 1));
    if (nesting > Limits.NESTING) {
      throw Refusal.limit("brackets are nested more than " + Limits.NESTING + " deep", start);
    }
  }

  /** 1 for a token that opens a bracket or a CASE, -1 for one that closes it, and otherwise 0. */
  public int nestingChange(int index) {
    if (is(index, "(") || is(index, "[") || (is(index, "case") && !is(index - 1, "."))) {
      return 1;
    }
    return is(index, ")") || is(index, "]") || (is(index, "end") && !is(index - 1, ".")) ? -1 : 0;
  }

  /** Whether there is such a token, and it is this word in any case. */
  public boolean is(int index, String word) {
    return index >= 0
        && index < count
        && ends[index] - starts[index] == word.length()
        && sql.regionMatches(true, starts[index], word, 0, word.length());
  }

  /** The index of the first token that starts at the offset or later. */
  public int from(int offset) {
    int found = Arrays.binarySearch(starts, 0, count, offset);
    return found < 0 ? -found - 1 : found;
  }

  public Span span(int index) {
    return new Span(starts[index], ends[index]);
  }

  public String text(Span span) {
    return sql.substring(span.start(), span.end());
  }

  /** A token for a message, which may be shown to people who must not see a literal's value. */
  public String inWords(Span token) {
    String text = text(token);
    boolean literal =
        text.endsWith("'") || text.endsWith("\"") || Character.isDigit(text.charAt(0));
    return literal ? "literal" : text;
  }

  /** The syntax error of a parser that could not go on at this offset. */
  public Refusal unexpected(int offset) {
    int index = from(offset);
    return index == count
        ? Refusal.syntax("the statement ends too soon", count == 0 ? 0 : ends[count - 1])
        : Refusal.syntax("unexpected " + inWords(span(index)), starts[index]);
  }

  public int count() {
    return count;
  }

  public String sql() {
    return sql;
  }
}
