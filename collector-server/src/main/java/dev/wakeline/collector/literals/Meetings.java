package dev.wakeline.collector.literals;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.wakeline.collector.literals.Term.Place;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds the literals that may meet a labelled column. Suspicion begins at those columns and at all
 * that is not understood, and spreads along aliases, subqueries and comparisons of columns.
 */
final class Meetings {
  private final Outline outline;
  private final Vocabulary columns;
  private final ListMultimap<String, Term> uses = ArrayListMultimap.create();
  private final ListMultimap<String, Term> definitions = ArrayListMultimap.create();
  private final Set<String> suspectNames = new HashSet<>();
  private final Set<Term> suspects = new HashSet<>();
  private final Deque<Term> toFollow = new ArrayDeque<>();

  private Meetings(Outline outline, Vocabulary columns) {
    this.outline = outline;
    this.columns = columns;
    for (Term term : outline.terms) {
      term.names.forEach(name -> uses.put(name.text(), term));
      if (term.alias != null) {
        definitions.put(term.alias, term);
      }
    }
  }

  /** Whether the SQL may read or write a labelled column at all. */
  static boolean arePossible(List<Token> tokens, Outline outline, Vocabulary columns) {
    return columns.writesLabelled()
        || columns.indirect()
        || outline.terms.stream().anyMatch(term -> term.star)
        || tokens.stream()
            .anyMatch(token -> token.isName() && columns.labelled().contains(token.text()));
  }

  static List<Token> literalsIn(Outline outline, Vocabulary columns) {
    Meetings meetings = new Meetings(outline, columns);
    meetings.begin();
    while (!meetings.toFollow.isEmpty()) {
      meetings.follow(meetings.toFollow.pop());
    }
    return meetings.literals();
  }

  private void begin() {
    columns.labelled().forEach(this::suspect);
    List<String> filled = outline.listed.isEmpty() ? columns.filled() : outline.listed;
    boolean positional = outline.positional || fillsInAnUnknownWay();
    for (Term term : outline.terms) {
      for (Token name : term.names) {
        if (term.place == Place.ELSEWHERE || (positional ? isValue(name) : isUnknown(name))) {
          suspect(name.text());
        }
      }
      boolean intoLabelled =
          columns.writesLabelled()
              && term.position >= 0
              && (term.position >= filled.size()
                  || columns.labelled().contains(filled.get(term.position)));
      if (term.star || intoLabelled || (positional && term.place == Place.ITEM)) {
        suspect(term);
      }
    }
  }

  /** A star shifts the items after it, and a query in brackets may be the statement's own. */
  private boolean fillsInAnUnknownWay() {
    List<Term> answer = outline.terms.stream().filter(term -> term.position >= 0).toList();
    return columns.writesLabelled()
        && (answer.isEmpty()
            ? outline.terms.stream().anyMatch(term -> term.inner)
            : answer.stream().anyMatch(term -> term.star));
  }

  private boolean isValue(Token name) {
    return isKnown(name) || !Grammar.KEYWORDS.contains(name.keyword());
  }

  private boolean isUnknown(Token name) {
    return isValue(name) && !isKnown(name);
  }

  private boolean isKnown(Token name) {
    return columns.isColumn(name.text()) || definitions.containsKey(name.text());
  }

  private void follow(Term term) {
    term.linked.forEach(this::suspect);
    if (term.alias != null) {
      suspect(term.alias);
    }
    for (Token name : term.names) {
      // With no literal, it copies or compares its columns, so they hold the same values.
      if (isValue(name) && (term.literals.isEmpty() || !columns.plain().contains(name.text()))) {
        suspect(name.text());
      }
    }
  }

  private void suspect(String name) {
    if (!columns.partitionKeys().contains(name) && suspectNames.add(name)) {
      uses.get(name).forEach(this::suspect);
      definitions.get(name).forEach(this::suspect);
    }
  }

  private void suspect(Term term) {
    if (suspects.add(term)) {
      toFollow.push(term);
    }
  }

  private List<Token> literals() {
    List<Token> hidden = new ArrayList<>();
    List<Token> constants = new ArrayList<>();
    for (Term term : outline.terms) {
      if (suspects.contains(term) || isUnaccountedFor(term)) {
        hidden.addAll(term.literals);
      } else if (term.place == Place.ITEM) {
        constants.addAll(term.literals);
      }
    }
    // A report often returns the value that it was asked about.
    Set<String> values = new HashSet<>();
    hidden.forEach(literal -> values.add(literal.text()));
    constants.stream()
        .filter(literal -> literal.text().length() > 1 && values.contains(literal.text()))
        .forEach(hidden::add);
    return hidden;
  }

  /** A tool writes ('Ann' = '' OR name = 'Ann') for a parameter, and people write 1 = 1. */
  private boolean isUnaccountedFor(Term term) {
    return switch (term.place) {
      case ELSEWHERE -> true;
      case ITEM -> term.inner && term.alias == null;
      case CONDITION ->
          !term.counts
              && term.names.stream().noneMatch(this::isValue)
              && term.literals.stream()
                  .anyMatch(
                      literal ->
                          literal.kind() != Token.Kind.NUMBER || literal.text().length() > 1);
    };
  }
}
