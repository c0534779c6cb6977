package dev.wakeline.hive;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds the names that stand where HiveQL takes a table to read. The text has already compiled, and
 * the answer only sorts the inputs that Hive found in it, so tokens are enough.
 */
final class NamedTables {
  private static final Set<String> AFTER_FROM_CLAUSE =
      new HashSet<>(
          Arrays.asList(
              "select",
              "where",
              "group",
              "having",
              "qualify",
              "window",
              "order",
              "sort",
              "cluster",
              "distribute",
              "limit",
              "union",
              "intersect",
              "except",
              "minus",
              "insert",
              "set",
              "matched",
              "with"));

  /** Marks a quoted identifier, which is never a keyword. */
  private static final String QUOTED = "`";

  private final List<String> tokens;
  private final Set<String> cteNames = new HashSet<>();
  private final List<String> references = new ArrayList<>();

  private NamedTables(String sql) {
    tokens = tokens(sql);
  }

  /** Returns each as db.table, in lower case. */
  static Set<String> in(String sql, String currentDatabase) {
    NamedTables scan = new NamedTables(sql);
    scan.findReferences();
    Set<String> tables = new HashSet<>();
    for (String reference : scan.references) {
      if (!scan.cteNames.contains(reference)) {
        tables.add(Names.qualified(reference, currentDatabase));
      }
    }
    return tables;
  }

  private void findReferences() {
    Deque<Boolean> outerInFrom = new ArrayDeque<>();
    boolean inFrom = false;
    boolean expectsTable = false;
    for (int at = 0; at < tokens.size(); at++) {
      String token = tokens.get(at);
      boolean expected = expectsTable;
      expectsTable = false;
      if (token.equals("(")) {
        outerInFrom.push(inFrom);
        inFrom = expected;
        expectsTable = expected;
      } else if (token.equals(")")) {
        inFrom = !outerInFrom.isEmpty() && outerInFrom.pop();
      } else if (startsTable(at) || (token.equals(",") && inFrom)) {
        inFrom = true;
        expectsTable = true;
      } else if (AFTER_FROM_CLAUSE.contains(token)) {
        inFrom = false;
      } else if (expected && isName(token)) {
        references.add(nameAt(at));
      } else if (definesCte(at)) {
        cteNames.add(unquoted(token));
      }
    }
  }

  private boolean startsTable(int at) {
    switch (token(at)) {
      case "join":
        return true;
      case "from":
        return !token(at - 1).equals("distinct");
      case "using":
        // MERGE's source, not a join's columns.
        return !token(at + 1).equals("(");
      case "into":
        return token(at - 1).equals("merge");
      case "update":
        return at == 0;
      case "table":
        return at == 1 && token(0).equals("analyze");
      case "on":
        // The input of a partitioned table function.
        return token(at - 1).equals("(");
      default:
        return false;
    }
  }

  /** WITH name AS (, or , name AS (, perhaps with a list of columns after the name. */
  private boolean definesCte(int at) {
    if (!isName(token(at)) || !(token(at - 1).equals("with") || token(at - 1).equals(","))) {
      return false;
    }
    int next = at + 1;
    if (token(next).equals("(")) {
      do {
        next += 2;
      } while (token(next).equals(","));
      next++;
    }
    return token(next).equals("as")
        && token(next + 1).equals("(")
        && Arrays.asList("select", "from", "with", "values", "(").contains(token(next + 2));
  }

  private String nameAt(int at) {
    return token(at + 1).equals(".")
        ? unquoted(token(at)) + "." + unquoted(token(at + 2))
        : unquoted(token(at));
  }

  private String token(int at) {
    return at >= 0 && at < tokens.size() ? tokens.get(at) : "";
  }

  private static boolean isName(String token) {
    return token.startsWith(QUOTED) || (!token.isEmpty() && isWordPart(token.charAt(0)));
  }

  private static String unquoted(String token) {
    return token.startsWith(QUOTED) ? token.substring(1) : token;
  }

  /** Words in lower case, and single characters. Comments go, and a string is only its quote. */
  private static List<String> tokens(String sql) {
    List<String> tokens = new ArrayList<>();
    int at = 0;
    while (at < sql.length()) {
      char first = sql.charAt(at);
      int end = at + 1;
      if (sql.startsWith("--", at)) {
        end = after(sql, "\n", at);
      } else if (sql.startsWith("/*", at)) {
        end = after(sql, "*/", at + 2);
      } else if (first == '`') {
        end = after(sql, QUOTED, end);
        tokens.add(Names.lowerCase(sql.substring(at, Math.max(at + 1, end - 1))));
      } else if (first == '\'' || first == '"') {
        while (end < sql.length() && sql.charAt(end) != first) {
          end += sql.charAt(end) == '\\' ? 2 : 1;
        }
        end++;
        tokens.add("'");
      } else if (!Character.isWhitespace(first)) {
        while (isWordPart(first) && end < sql.length() && isWordPart(sql.charAt(end))) {
          end++;
        }
        tokens.add(Names.lowerCase(sql.substring(at, end)));
      }
      at = end;
    }
    return tokens;
  }

  private static int after(String sql, String terminator, int from) {
    int found = sql.indexOf(terminator, from);
    return found < 0 ? sql.length() : found + terminator.length();
  }

  private static boolean isWordPart(char c) {
    return c == '_' || Character.isLetterOrDigit(c);
  }
}
