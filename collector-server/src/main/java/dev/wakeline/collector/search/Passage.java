package dev.wakeline.collector.search;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is said of one thing, or of one of its columns, as a line with a tab between its fields. No
 * word of a query holds a tab, so a line can be searched as it is.
 */
public record Passage(String line) {
  /** In the order in which a line has them. */
  public enum Field {
    NAME,
    COMMENT,
    DESCRIPTION,
    /** The codes of a column, with their meanings. */
    VALUES,
    TAGS,
    /** A metric's other names, or the system that a folder's data comes from. */
    ALIASES,
    GRAIN;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  static final String BETWEEN_ITEMS = ", ";

  private static final List<Field> FIELDS = List.of(Field.values());
  private static final CharMatcher BLANK =
      CharMatcher.whitespace().or(CharMatcher.javaIsoControl()).precomputed();

  /** Takes its fields in their order. The last ones may be left out. */
  static Passage of(@Nullable String... fields) {
    return new Passage(
        Arrays.stream(fields)
            .map(field -> BLANK.trimAndCollapseFrom(Strings.nullToEmpty(field), ' '))
            .collect(joining("\t"))
            .stripTrailing());
  }

  static List<String> wordsOf(String text) {
    return Splitter.on(BLANK).omitEmptyStrings().splitToList(text);
  }

  static String write(List<Passage> passages) {
    return passages.stream().map(Passage::line).collect(joining("\n"));
  }

  static Stream<Passage> read(String text) {
    return Splitter.on('\n').splitToStream(text).map(Passage::new);
  }

  String get(Field field) {
    int start = 0;
    for (int skipped = 0; skipped < FIELDS.indexOf(field); skipped++) {
      start = line.indexOf('\t', start) + 1;
      if (start == 0) {
        return "";
      }
    }
    int end = line.indexOf('\t', start);
    return line.substring(start, end < 0 ? line.length() : end);
  }

  Field fieldAt(int position) {
    int tabs = 0;
    for (int at = line.indexOf('\t'); at >= 0 && at < position; at = line.indexOf('\t', at + 1)) {
      tabs++;
    }
    return FIELDS.get(tabs);
  }
}
