package dev.wakeline.collector.ranger;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableSortedSet;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** The databases, tables or columns that a policy is to cover. */
public record Names(List<String> values, Form form) {
  public static final Names ALL = matching("*");

  /**
   * Ranger reads braces as a macro and a backslash as its escape, and its editor splits at commas.
   */
  private static final CharMatcher SYNTAX =
      CharMatcher.anyOf("{}\\,").or(CharMatcher.javaIsoControl());

  private static final CharMatcher WILDCARD = CharMatcher.anyOf("*?");

  /** How the values are meant. */
  public enum Form {
    EXACT,
    PATTERN,
    ALL_BUT_PATTERN
  }

  public Names {
    values = ImmutableSortedSet.copyOf(values).asList();
  }

  public static Names exactly(Collection<String> names) {
    return new Names(List.copyOf(names), Form.EXACT);
  }

  public static Names matching(String pattern) {
    return new Names(List.of(pattern), Form.PATTERN);
  }

  public static Names allBut(Collection<String> patterns) {
    return new Names(List.copyOf(patterns), Form.ALL_BUT_PATTERN);
  }

  /** Whether Ranger takes this name for itself alone. It has no way to quote a wildcard. */
  public static boolean isPlain(String name) {
    return isPlainPattern(name) && WILDCARD.matchesNoneOf(name);
  }

  private static boolean isPlainPattern(String pattern) {
    return !pattern.isEmpty() && pattern.equals(pattern.strip()) && SYNTAX.matchesNoneOf(pattern);
  }

  /** A value that Ranger would read as more than is meant. No value at all means any to it. */
  Optional<String> misread() {
    return values.isEmpty()
        ? Optional.of("")
        : values.stream()
            .filter(value -> !(form == Form.EXACT ? isPlain(value) : isPlainPattern(value)))
            .findFirst();
  }

  /** Whether each of these names surely matches one of the patterns. */
  boolean lieWithin(List<String> patterns) {
    return form == Form.ALL_BUT_PATTERN
        ? patterns.contains(Patterns.ANY)
        : values.stream().allMatch(value -> anyIncludes(patterns, value));
  }

  /** Whether one of these names may match one of the patterns. */
  boolean mayMeet(List<String> patterns) {
    return patterns.stream()
        .anyMatch(
            pattern ->
                form == Form.ALL_BUT_PATTERN
                    ? !anyIncludes(values, pattern)
                    : values.stream().anyMatch(value -> Patterns.mayMeet(value, pattern)));
  }

  private static boolean anyIncludes(List<String> patterns, String narrow) {
    return patterns.stream().anyMatch(pattern -> Patterns.includes(pattern, narrow));
  }

  PolicyContent.Resource resource() {
    return new PolicyContent.Resource(
        values, form == Form.ALL_BUT_PATTERN, /* isRecursive= */ false);
  }
}
