package dev.wakeline.collector.literals;

import dev.wakeline.collector.disclosure.Origin;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The names that stand where SQL has its tables, each as db.table. Some may be no tables.
 *
 * @param written those that it may put rows in
 */
record NamedTables(Set<String> read, Set<String> written) {
  private static final Set<String> BEFORE_A_SOURCE = Set.of("from", "join", "using");
  private static final Set<String> BEFORE_A_TARGET = Set.of("into", "table", "update", "view");
  private static final Set<String> AFTER_THE_SOURCES = Set.of("select", "where", "by", "values");

  static NamedTables in(Origin.Script script) {
    List<Token> tokens =
        Token.allIn(script.sql()).stream()
            .filter(token -> token.kind() != Token.Kind.COMMENT)
            .map(token -> token.isDoubleQuotedIn(script.sql()) ? token.asName() : token)
            .toList();
    NamedTables names = new NamedTables(new LinkedHashSet<>(), new LinkedHashSet<>());
    Deque<Boolean> around = new ArrayDeque<>();
    boolean amongSources = false;
    for (int at = 0; at + 1 < tokens.size(); at++) {
      String word = tokens.get(at).keyword();
      amongSources =
          BEFORE_A_SOURCE.contains(word) || (amongSources && !AFTER_THE_SOURCES.contains(word));
      if (word.equals("(")) {
        around.push(amongSources);
      } else if (word.equals(")") && !around.isEmpty()) {
        amongSources = around.pop();
      }
      boolean source =
          BEFORE_A_SOURCE.contains(word)
              || (amongSources && (word.equals(",") || word.equals("(")));
      if (tokens.get(at + 1).isName() && (source || BEFORE_A_TARGET.contains(word))) {
        (source ? names.read : names.written).add(nameAt(tokens, at + 1, script.database()));
      }
    }
    return names;
  }

  /** Leaves out a catalog. */
  private static String nameAt(List<Token> tokens, int start, String database) {
    int last = start;
    while (last + 2 < tokens.size() && tokens.get(last + 1).is(".")) {
      last += 2;
    }
    String table = tokens.get(last).text();
    return table.contains(".")
        ? table
        : (last > start ? tokens.get(last - 2).text() : database) + "." + table;
  }
}
