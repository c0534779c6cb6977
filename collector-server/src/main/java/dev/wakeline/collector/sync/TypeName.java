package dev.wakeline.collector.sync;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A type's spelling taken apart, as that of "decimal(10,2) unsigned". */
record TypeName(String word, @Nullable Integer size, int scale, boolean unsigned) {
  private static final Pattern PARTS =
      Pattern.compile("(\\w*)\\s*(?:\\(\\s*(\\d{1,5})\\s*(?:,\\s*(\\d{1,2})\\s*)?\\))?");

  /** The type is in lower case. */
  static TypeName of(String type) {
    Matcher matcher = PARTS.matcher(type);
    MatchResult parts = matcher.results().findFirst().orElseThrow();
    return new TypeName(
        parts.group(1),
        parts.group(2) == null ? null : Integer.valueOf(parts.group(2)),
        parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3)),
        type.contains(" unsigned"));
  }

  int sizeOr(int fallback) {
    return size == null ? fallback : size;
  }
}
