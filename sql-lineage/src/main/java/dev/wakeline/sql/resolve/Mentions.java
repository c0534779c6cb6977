package dev.wakeline.sql.resolve;

import dev.wakeline.sql.Original;
import java.util.HashMap;
import java.util.Map;

/**
 * Numbers the ways to a table within one statement. A CTE that is named twice is resolved once, yet
 * each naming leads to its tables by a way of its own.
 */
final class Mentions {
  static final int NONE = 0;

  private record Way(Member.Place outermost, int rest) {}

  private final Map<Way, Integer> numbers = new HashMap<>();

  /** The value as it is seen from outside the member that has it. */
  Value through(Member member, Value value) {
    // Columns that a join has merged have no qualifier, and stay those of their own members.
    if (value.originals().isEmpty() || member.qualifier().isEmpty()) {
      return value;
    }
    return value.copying(
        value.originals().stream()
            .map(original -> new Original(number(member, original), original.column()))
            .toList());
  }

  private int number(Member member, Original original) {
    return numbers.computeIfAbsent(
        new Way(member.place(), original.mention()), way -> numbers.size() + 1);
  }
}
