package dev.wakeline.collector.timeline;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Sets;
import dev.wakeline.collector.columns.SqlWords;
import dev.wakeline.collector.disclosure.StoredText;
import dev.wakeline.collector.store.Keys;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * SQL as words to compare.
 *
 * @param ends where each word ends in the text
 * @param keys each word without its dates, and without case unless it is a string
 */
record Wording(StoredText text, List<Integer> ends, List<String> keys) {
  private static final Pattern SMALL_NUMBER = Pattern.compile("['\"]?\\d{1,4}['\"]?");

  /** A small number is a part of a date where one of the time columns is to equal it. */
  static Wording of(StoredText text, Dates dates, Set<String> timeColumns) {
    List<Integer> ends = new ArrayList<>();
    List<String> keys = new ArrayList<>();

    for (Matcher word = SqlWords.in(text.forAnalysis()); word.find(); ) {
      if (word.group("layout") != null) {
        continue;
      }
      String key = dates.hideIn(requireNonNullElse(word.group("name"), word.group()));
      int size = keys.size();
      if (size >= 2
          && keys.get(size - 1).equals("=")
          && timeColumns.contains(keys.get(size - 2))
          && SMALL_NUMBER.matcher(key).matches()) {
        key = Dates.MARK;
      }
      keys.add(word.group("string") == null ? key.toLowerCase(Locale.ROOT) : key);
      ends.add(word.end());
    }
    return new Wording(text, ends, keys);
  }

  long fingerprint() {
    return Keys.of(keys.toArray(String[]::new));
  }

  /** From 0, for no word in common, to 1. */
  double likenessTo(Wording other) {
    Set<String> own = new HashSet<>(keys);
    Set<String> others = new HashSet<>(other.keys);
    return Sets.intersection(own, others).size() / Math.max(1.0, Sets.union(own, others).size());
  }

  /** The words, each with the layout and comments before it. */
  String shown(int from, int to) {
    return from == to ? "" : text.part(endBefore(from), endBefore(to)).shown();
  }

  private int endBefore(int word) {
    return word == 0 ? 0 : ends.get(word - 1);
  }
}
