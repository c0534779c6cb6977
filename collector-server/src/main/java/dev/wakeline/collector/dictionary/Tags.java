package dev.wakeline.collector.dictionary;

import static dev.wakeline.collector.http.Fields.check;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Tags as people type them. They are kept in lower case and in order, so that PII is pii. */
final class Tags {
  private static final int MAX_TAGS = 20;
  private static final int MAX_LENGTH = 40;
  private static final Pattern TAG = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}\\p{M} _.:/&+-]*");
  private static final Splitter BETWEEN =
      Splitter.on(CharMatcher.anyOf(",;，；、\n")).trimResults().omitEmptyStrings();

  private Tags() {}

  static List<String> read(String text) {
    return BETWEEN
        .splitToStream(text.toLowerCase(Locale.ROOT))
        .map(tag -> CharMatcher.whitespace().collapseFrom(tag, ' '))
        .distinct()
        .sorted()
        .toList();
  }

  static List<String> checked(List<String> tags) {
    check(tags.size() <= MAX_TAGS, "Give at most " + MAX_TAGS + " tags.");
    for (String tag : tags) {
      check(
          tag.length() <= MAX_LENGTH && TAG.matcher(tag).matches(),
          "“%s” is no tag. A tag starts with a letter or a digit, may also hold spaces and the marks _.:/&+- and has at most %d characters."
              .formatted(Ascii.truncate(tag, 60, "…"), MAX_LENGTH));
    }
    return tags;
  }

  static String write(List<String> tags) {
    return String.join(", ", tags);
  }
}
