package dev.wakeline.sql.resolve;

import dev.wakeline.sql.tree.Budget;
import dev.wakeline.sql.tree.Span;
import dev.wakeline.sql.tree.Tokens;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes an expression out from its tokens, with other expressions in place of some references. */
final class Wording {
  private static final List<String> OPENERS = List.of("(", "[", ",", "when", "then", "else");
  private static final List<String> CLOSERS =
      List.of(")", "]", ",", "as", "when", "then", "else", "end");
  private static final List<String> PREFIXES = List.of("-", "+", "~", "!", "not", "exists");

  /** The expression behind a reference to a subquery's column. */
  record Inlay(Span reference, Text text) {}

  private final Tokens tokens;
  private final Budget budget;

  Wording(Tokens tokens, Budget budget) {
    this.tokens = tokens;
    this.budget = budget;
  }

  Text of(Span span, List<Inlay> inlays) {
    int first = tokens.from(span.start());
    int end = tokens.from(span.end());
    String sql = null;
    if (!inlays.isEmpty() && end - first <= Text.LONGEST) {
      Map<Integer, Inlay> byToken = new HashMap<>();
      inlays.forEach(inlay -> byToken.put(tokens.from(inlay.reference().start()), inlay));
      sql = write(first, end, byToken, Text.LONGEST_INLINED);
    }
    if (sql == null) {
      sql = write(first, end, Map.of(), Text.LONGEST);
    }
    return sql == null ? Text.TOO_LONG : new Text(List.of(sql), isTight(first, end));
  }

  private @Nullable String write(int first, int end, Map<Integer, Inlay> inlays, int longest) {
    StringBuilder sql = new StringBuilder();
    int index = first;
    while (index < end) {
      Span token = tokens.span(index);
      if (index > first && tokens.span(index - 1).end() < token.start()) {
        sql.append(' ');
      }
      Inlay inlay = inlays.get(index);
      if (inlay == null) {
        sql.append(tokens.sql(), token.start(), Math.min(token.end(), token.start() + longest + 1));
        index++;
      } else {
        int next = Math.max(index + 1, tokens.from(inlay.reference().end()));
        boolean setApart =
            (index == first || isAny(index - 1, OPENERS)) && (next >= end || isAny(next, CLOSERS));
        Text text = inlay.text();
        boolean bare = text.tight() || (setApart && text.alternatives().size() == 1);
        sql.append(bare ? text.sql() : "(" + text.sql() + ")");
        index = next;
      }
      if (sql.length() > longest) {
        break;
      }
    }
    budget.spend(1 + sql.length() / 4);
    return sql.length() > longest ? null : sql.toString();
  }

  /** A name, a constant or a bracket, followed by nothing but fields and brackets. */
  private boolean isTight(int first, int end) {
    int nesting = 0;
    for (int index = first; index < end; index++) {
      boolean continues =
          index == first
              ? !isAny(index, PREFIXES)
              : tokens.is(index, "(")
                  || tokens.is(index, "[")
                  || tokens.is(index, ".")
                  || tokens.is(index - 1, ".");
      if (nesting == 0 && !continues) {
        return false;
      }
      nesting += tokens.nestingChange(index);
    }
    return true;
  }

  private boolean isAny(int index, List<String> words) {
    return words.stream().anyMatch(word -> tokens.is(index, word));
  }
}
