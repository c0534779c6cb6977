package dev.wakeline.sql.resolve;

import dev.wakeline.sql.tree.Expr;
import dev.wakeline.sql.tree.Query;
import dev.wakeline.sql.tree.Tokens;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * One of the parts of a condition that AND connects. The tree keeps no operators, so they are read
 * off the tokens, which all dialects write alike.
 *
 * @param first the index of its first token
 * @param end the index after its last token
 * @param operands the whole condition's columns and subqueries, by where they begin in the text
 */
record Conjunct(
    Tokens tokens, Rules rules, int first, int end, NavigableMap<Integer, Expr> operands) {
  static List<Conjunct> allOf(Expr condition, Tokens tokens, Rules rules) {
    Deque<Conjunct> pending = new ArrayDeque<>();
    pending.add(
        new Conjunct(
            tokens,
            rules,
            tokens.from(condition.span().start()),
            tokens.from(condition.span().end()),
            operandsOf(condition)));
    List<Conjunct> all = new ArrayList<>();
    while (!pending.isEmpty()) {
      Conjunct next = pending.remove().withoutBrackets();
      List<Conjunct> parts = next.parts();
      if (parts.size() > 1) {
        pending.addAll(parts);
      } else if (next.first < next.end) {
        all.add(next);
      }
    }
    return all;
  }

  /** The columns that it names outside subqueries, in their order. */
  List<Expr.Reference> references() {
    return own(Expr.Reference.class);
  }

  /** Whether it is {@code column = column}, and nothing else. */
  boolean isEquality() {
    List<Expr.Reference> columns = references();
    if (columns.size() != 2 || startOf(columns.get(0)) != first || endOf(columns.get(1)) != end) {
      return false;
    }
    int operator = endOf(columns.get(0));
    return startOf(columns.get(1)) == operator + 1
        && Stream.of("=", "==", "<=>").anyMatch(sign -> tokens.is(operator, sign));
  }

  /** The query, if it is {@code column IN (query)}, and nothing else. */
  Optional<Query> searchedQuery() {
    List<Expr.Reference> columns = references();
    List<Expr.Subquery> subqueries = own(Expr.Subquery.class);
    if (columns.size() != 1 || subqueries.size() != 1 || startOf(columns.get(0)) != first) {
      return Optional.empty();
    }
    int operator = endOf(columns.get(0));
    return tokens.is(operator, "in")
            && beginsQuery(operator + 2)
            && closerOf(operator + 1) == end - 1
        ? Optional.of(subqueries.get(0).query())
        : Optional.empty();
  }

  private Conjunct withoutBrackets() {
    Conjunct inner = this;
    while (tokens.is(inner.first, "(")
        && !beginsQuery(inner.first + 1)
        && inner.closerOf(inner.first) == inner.end - 1) {
      inner = between(inner.first + 1, inner.end - 1);
    }
    return inner;
  }

  /** It is its only part if an operator that binds more loosely than AND stands in it. */
  private List<Conjunct> parts() {
    List<Conjunct> parts = new ArrayList<>();
    int start = first;
    int openBetweens = 0;
    for (int i = first; i < end; i = closerOf(i) + 1) {
      if (isWord(i, "or") || isWord(i, "xor") || (rules.pipesMeanOr() && tokens.is(i, "||"))) {
        return List.of(this);
      } else if (isWord(i, "between")) {
        openBetweens++;
      } else if (isWord(i, "and") && openBetweens > 0) {
        openBetweens--;
      } else if (isWord(i, "and")) {
        parts.add(between(start, i));
        start = i + 1;
      }
    }
    parts.add(between(start, end));
    return parts;
  }

  /** The token that closes this one, or itself if it opens nothing. */
  private int closerOf(int opener) {
    int last = opener;
    for (int depth = tokens.nestingChange(opener); depth > 0 && last < end; ) {
      depth += tokens.nestingChange(++last);
    }
    return last;
  }

  private boolean beginsQuery(int index) {
    return tokens.is(index, "select") || tokens.is(index, "with");
  }

  private boolean isWord(int index, String word) {
    return tokens.is(index, word) && !tokens.is(index - 1, ".");
  }

  private Conjunct between(int from, int to) {
    return new Conjunct(tokens, rules, from, to, operands);
  }

  private int startOf(Expr.Reference column) {
    return tokens.from(column.path().get(0).offset());
  }

  private int endOf(Expr.Reference column) {
    return tokens.from(column.path().get(column.path().size() - 1).span().end());
  }

  private <T extends Expr> List<T> own(Class<T> kind) {
    return operands.subMap(tokens.span(first).start(), tokens.span(end - 1).end()).values().stream()
        .filter(kind::isInstance)
        .map(kind::cast)
        .toList();
  }

  private static NavigableMap<Integer, Expr> operandsOf(Expr condition) {
    NavigableMap<Integer, Expr> operands = new TreeMap<>();
    Deque<Expr> pending = new ArrayDeque<>(List.of(condition));
    while (!pending.isEmpty()) {
      Expr expr = pending.remove();
      if (expr instanceof Expr.Reference reference) {
        operands.put(reference.path().get(0).offset(), expr);
      } else if (expr instanceof Expr.Subquery subquery) {
        operands.put(subquery.query().offset(), expr);
      } else if (expr instanceof Expr.Operation operation) {
        pending.addAll(operation.operands());
      } else if (expr instanceof Expr.Call call) {
        pending.addAll(call.arguments());
      } else if (expr instanceof Expr.Field field) {
        pending.add(field.base());
      } else if (expr instanceof Expr.Subscript subscript) {
        pending.addAll(List.of(subscript.base(), subscript.index()));
      }
    }
    return operands;
  }
}
