package dev.wakeline.sql.resolve;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * An expression as people read it.
 *
 * @param alternatives one for each distinct branch that gives the value; none if it is too long
 * @param tight whether it can stand beside an operator without parentheses
 */
record Text(List<String> alternatives, boolean tight) {
  static final int LONGEST_INLINED = 1_000;
  static final int LONGEST = 4_000;
  static final Text TOO_LONG = new Text(List.of(), false);
  private static final String BETWEEN_BRANCHES = " UNION ";

  static Text ofName(String name) {
    return new Text(List.of(name), true);
  }

  /** The distinct expressions of several branches. */
  static Text union(List<Text> branches) {
    Set<String> distinct = new LinkedHashSet<>();
    int length = -BETWEEN_BRANCHES.length();
    for (Text branch : branches) {
      for (String alternative : branch.alternatives) {
        length += distinct.add(alternative) ? alternative.length() + BETWEEN_BRANCHES.length() : 0;
      }
      if (branch.alternatives.isEmpty() || length > LONGEST) {
        return TOO_LONG;
      }
    }
    return new Text(List.copyOf(distinct), distinct.size() == 1 && branches.get(0).tight);
  }

  /** Expressions with commas between them. */
  static Text list(List<Text> items) {
    StringJoiner joined = new StringJoiner(", ");
    for (Text item : items) {
      String sql = item.sql();
      if (sql == null) {
        return TOO_LONG;
      }
      joined.add(items.size() > 1 && item.alternatives.size() > 1 ? "(" + sql + ")" : sql);
      if (joined.length() > LONGEST) {
        return TOO_LONG;
      }
    }
    return new Text(List.of(joined.toString()), false);
  }

  boolean fitsInline() {
    int length = -BETWEEN_BRANCHES.length();
    for (String alternative : alternatives) {
      length += alternative.length() + BETWEEN_BRANCHES.length();
    }
    return !alternatives.isEmpty() && length <= LONGEST_INLINED;
  }

  @Nullable String sql() {
    return switch (alternatives.size()) {
      case 0 -> null;
      case 1 -> alternatives.get(0);
      default -> String.join(BETWEEN_BRANCHES, alternatives);
    };
  }
}
