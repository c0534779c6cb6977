package dev.wakeline.collector.literals;

import dev.wakeline.collector.literals.Term.Place;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Cuts SQL into terms in one pass, without a parser: the text may be a piece, of any dialect, or
 * have failed to compile. Literals that are no values, such as a LIMIT's, are in no term.
 */
final class Outline {
  /** The statement, or what lies within a pair of brackets or a CASE. */
  private static final class Level {
    Term term;

    /** The term of the level around it; null for the statement. */
    final @Nullable Term outer;

    /** The word before its bracket. */
    String opener = "";

    /** Whether it has clauses, and a comma begins a new term. */
    boolean query;

    boolean isCase;
    boolean between;
    boolean settings;
    boolean rows;
    int commas;

    Level(Term term, @Nullable Term outer) {
      this.term = term;
      this.outer = outer;
    }
  }

  final List<Term> terms = new ArrayList<>();

  /** Whether columns may get other names by their position, as in a UNION. */
  boolean positional;

  /** The columns that an INSERT lists. */
  final List<String> listed = new ArrayList<>();

  private final List<Token> tokens;
  private final Vocabulary columns;
  private final Deque<Level> around = new ArrayDeque<>();
  private Level level;
  private int at;
  private int inserts;

  /** {@code tokens} hold no comment, and begin in that place. */
  Outline(List<Token> tokens, Place start, Vocabulary columns) {
    this.tokens = tokens;
    this.columns = columns;
    level = new Level(newTerm(start), null);
    level.query = true;
    level.term.position = start == Place.ITEM ? 0 : -1;
    for (; at < tokens.size(); at++) {
      read(tokens.get(at));
    }
    positional |= inserts > 1;
  }

  private void read(Token token) {
    if (token.isLiteral()) {
      if (!isSetting(token)) {
        level.term.literals.add(token);
      }
    } else if (!token.isName()) {
      readSymbol(token.text());
    } else if (token(-1).is(".")
        || columns.labelled().contains(token.text())
        || !(readConnective(token.keyword()) || readClause(token.keyword()))) {
      readName(token);
    }
  }

  private boolean isSetting(Token literal) {
    if (level.settings
        || literal.text().isEmpty()
        || isKeywordAmong(-1, Grammar.BEFORE_A_SETTING)
        || isKeywordAmong(1, Grammar.AFTER_A_SETTING)) {
      return true;
    }
    boolean small = literal.kind() == Token.Kind.NUMBER && literal.text().length() <= 3;
    return small
        && ((level.commas > 0 && Grammar.TAKE_POSITIONS.contains(level.opener))
            || (token(-1).is("[") && token(1).is("]") && !level.opener.equals("array"))
            || (level.query && level.term.place == Place.CONDITION && token(-1).is(",")));
  }

  private boolean isKeywordAmong(int offset, Set<String> keywords) {
    String word = token(offset).keyword();
    return keywords.contains(word) && !columns.labelled().contains(word);
  }

  private void readSymbol(String symbol) {
    switch (symbol) {
      case "(", "[" -> openBracket();
      case ")", "]" -> closeBracket();
      case "," -> readComma();
      case "*" ->
          level.term.star |=
              level.query
                  && List.of("select", "distinct", "all", ",", ".").contains(token(-1).keyword());
      default -> {}
    }
  }

  private void openBracket() {
    String opener = token(-1).isName() ? token(-1).text() : "";
    if (inserts > 0 && around.isEmpty() && readListedColumns()) {
      return;
    }
    boolean row = level.rows;
    boolean settings = level.settings || Grammar.BEFORE_SETTINGS.contains(opener);
    boolean ofAnswer = around.isEmpty();
    level.term.counts |= opener.equals("count");
    enter();
    level.opener = opener;
    level.settings = settings;
    if (row) {
      level.query = true;
      level.term = newTerm(ofAnswer ? Place.ITEM : Place.ELSEWHERE);
      level.term.position = ofAnswer ? 0 : -1;
    } else if (List.of("partition", "over", "count", "if").contains(opener)) {
      // What is counted, sorted by or asked about does not become the result.
      level.query = opener.equals("partition");
      level.term = newTerm(Place.CONDITION);
    }
  }

  private boolean readListedColumns() {
    int length = 1;
    while (token(length).isName() && token(length + 1).is(",")) {
      length += 2;
    }
    if (level.term.place != Place.ELSEWHERE
        || level.rows
        || token(-1).is("partition")
        || !token(length).isName()
        || !token(length + 1).is(")")) {
      return false;
    }
    for (int name = 1; name <= length; name += 2) {
      listed.add(token(name).text());
    }
    at += length + 1;
    return true;
  }

  private void enter() {
    around.push(level);
    level = new Level(level.term, level.term);
  }

  private void closeBracket() {
    while (level.isCase) {
      level = around.pop();
    }
    if (!around.isEmpty()) {
      level = around.pop();
    }
  }

  private void readComma() {
    level.commas++;
    Term last = level.term;
    if (level.query && last.place == Place.ITEM) {
      beginItem(last.position < 0 ? -1 : last.position + 1);
    } else if (level.query) {
      level.term = newTerm(last.place);
    } else if (level.opener.equals("if") && level.outer != null) {
      level.term = level.outer;
    }
  }

  private boolean readConnective(String word) {
    switch (word) {
      case "case" -> {
        enter();
        level.isCase = true;
        level.opener = token(1).is("when") ? "case" : "simple case";
      }
      case "when" -> {
        if (!level.opener.equals("simple case")) {
          level.term = newTerm(Place.CONDITION);
        }
      }
      case "then" ->
          level.term = level.isCase && level.outer != null ? level.outer : newTerm(Place.ELSEWHERE);
      case "end" -> {
        if (!level.isCase) {
          return false;
        }
        level = around.pop();
      }
      case "between" -> level.between = true;
      case "and", "or" -> {
        if (!level.between && level.term.place == Place.CONDITION && holdsConditions()) {
          level.term = newTerm(Place.CONDITION);
        }
        level.between = false;
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private boolean holdsConditions() {
    return level.query
        || level.opener.isEmpty()
        || level.opener.equals("if")
        || Grammar.BEFORE_A_GROUP.contains(level.opener);
  }

  private boolean readClause(String word) {
    if (word.equals("select")) {
      level.query = true;
      level.rows = false;
      level.settings = false;
      level.opener = "";
      beginItem(around.isEmpty() ? 0 : -1);
      return true;
    }
    Place next = level.query || level.term.place == Place.ELSEWHERE ? placeAfter(word) : null;
    if (next == null || columns.plain().contains(word)) {
      return false;
    }
    positional |= Grammar.SET_OPERATORS.contains(word);
    inserts += word.equals("insert") ? 1 : 0;
    level.query = true;
    level.rows = word.equals("values");
    level.settings =
        word.equals("limit") && token(1).kind() == Token.Kind.NUMBER && token(2).is(",");
    level.term = newTerm(next);
    return true;
  }

  private @Nullable Place placeAfter(String word) {
    return switch (word) {
      case "where", "on", "having", "qualify", "set" -> Place.CONDITION;
      case "group", "order", "sort", "cluster", "distribute" ->
          token(1).is("by") ? Place.CONDITION : null;
      case "from" -> token(-1).is("distinct") ? null : Place.ELSEWHERE;
      case "join", "lateral", "using", "insert", "values", "limit", "window" -> Place.ELSEWHERE;
      default -> Grammar.SET_OPERATORS.contains(word) ? Place.ELSEWHERE : null;
    };
  }

  private void beginItem(int position) {
    Term item = newTerm(Place.ITEM);
    item.position = position;
    if (position < 0 && level.outer != null) {
      item.inner = level.outer.place == Place.ELSEWHERE;
      if (!item.inner) {
        item.link(level.outer);
      }
    }
    level.term = item;
  }

  private void readName(Token name) {
    boolean labelled = columns.labelled().contains(name.text());
    if (isAlias(name)) {
      level.term.alias = name.text();
    } else if (token(1).is("(") || token(1).is(".") || isType()) {
      // A function's or a table's name, unless it is a struct's.
      if (labelled && token(1).is(".")) {
        level.term.names.add(name);
      }
    } else {
      level.term.names.add(name);
    }
  }

  private boolean isType() {
    return token(-1).is("as") && level.term.place != Place.ELSEWHERE;
  }

  private boolean isAlias(Token name) {
    if (!level.query || level.term.place != Place.ITEM) {
      return false;
    }
    Token before = token(-1);
    Token after = token(1);
    boolean afterAnExpression =
        before.isLiteral()
            || Grammar.ENDINGS.contains(before.keyword())
            || (before.isName() && !Grammar.KEYWORDS.contains(before.keyword()));
    boolean last = after.is(",") || after.is("from") || after.is(")") || after.equals(Token.NONE);
    return before.is("as") || (afterAnExpression && last && !name.is("null"));
  }

  private Token token(int offset) {
    int index = at + offset;
    return index < 0 || index >= tokens.size() ? Token.NONE : tokens.get(index);
  }

  private Term newTerm(Place place) {
    Term term = new Term(place);
    terms.add(term);
    return term;
  }
}
